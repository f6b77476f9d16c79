path-goal = Fai di { $tile } la tua tessera abituale
path-made =
    { $made ->
        [0] Non raggiunta di recente
       *[other] { $made } delle ultime { $games } partite
    }
path-start = Qui contano le partite 4×4
path-today = Oggi
path-yesterday = Ieri
path-play = Gioca
path-result = Risultato
path-lesson = Una breve lezione, in cinque posizioni.
puzzles-waiting = Ci sono esercizi da fare
focus-none = Trova il tuo obiettivo
focus-none-text = Finisci una partita 4×4 e avrai una regola su cui lavorare.
focus-reminder = Obiettivo: { $focus }
focus-next = Il prossimo obiettivo:
focus-kept = Obiettivo rispettato.
focus-closer = Più vicino all’obiettivo.
focus-missed = Obiettivo non ancora rispettato.
challenges = Sfide
challenge-number = Sfida { $number }
challenge-same-tiles = escono sempre le stesse tessere
challenge-make = Fai { $tile }
challenge-make-text = Unisci fino ad arrivare a { $tile }.
challenge-corner = All’angolo
challenge-corner-text = Porta la tessera { $tile } nell’angolo segnato.
challenge-dig-out = Libera il { $tile }
challenge-dig-out-text = Unisci la tessera { $tile } segnata.
challenge-room = Fai spazio
challenge-room-text = Ottieni { $squares } caselle vuote.
challenge-stars = Stelle: { $stars } su 3
challenge-within = in { $moves } mosse
challenge-solved = Risolta! Si può fare in { $moves } mosse.
challenge-perfect = Risolta! Non c’è via più breve.
challenge-out-of-moves = Mosse finite
challenge-no-way = Da qui non c’è una via breve. Riprova.
ending-see-how = Guarda come
ending-retry = Riprova da lì
medal-bronze = Bronzo
medal-silver = Argento
medal-gold = Oro
medal-at = { $medal } a { $tile }
daily-squares = Include l’ultima griglia, a quadrati colorati.
