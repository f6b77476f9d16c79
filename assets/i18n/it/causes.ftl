cause-not-found = il file o la cartella non esiste
cause-not-allowed = non hai i permessi
cause-disk-full = il disco è pieno
cause-read-only = il disco è in sola lettura
cause-is-folder = è una cartella
cause-file-in-the-way = c’è un file dove dovrebbe esserci una cartella
cause-no-memory = la memoria non basta
cause-system = il sistema dice «{ $detail }»

cause-damaged = il contenuto è danneggiato o incompleto
cause-other-version = ha la versione di formato { $version }, che questo twenty48 non legge
cause-newer = viene da un twenty48 più recente (versione di formato { $version })
cause-too-large = supera il limite di { $mib } MiB
cause-too-deep = supera il limite di { $levels } livelli di annidamento
cause-foreign = non è un file { $expected }
cause-other-format = è un file { $found }, non un file { $expected }
cause-line-damaged = la riga { $line } è danneggiata
cause-missing-field = manca il campo { $field }
cause-cut-short = il contenuto è incompleto
cause-inconsistent = le mosse non portano al punteggio e alla posizione indicati
cause-misplaced = ha una partita al posto di quella di un’altra griglia o modalità
cause-own-file = è uno dei file interni della cartella dei dati
cause-in-use = un’altra finestra sta usando le partite salvate
cause-cancelled = l’operazione è stata annullata
cause-crashed = twenty48 ha un difetto
cause-extension = il nome deve finire in .ron o .vrs, per indicare il formato da scrivere
cause-starts-from-position = un replay di 2048Verse non può contenere una partita che inizia da una posizione impostata; usa un file .ron

cause-start-unreadable = l’inizio è illeggibile
cause-move-unreadable = la mossa { $number } è illeggibile: { $text }
cause-move-blocked = la mossa { $number } non è valida: niente può scorrere { $direction }
cause-move-odd-tile = alla mossa { $number } la nuova tessera non è né un 2 né un 4
cause-move-off-board = alla mossa { $number } la nuova tessera è fuori dalla griglia
cause-move-on-tile = alla mossa { $number } la nuova tessera è su una casella occupata

cause-empty = non contiene nulla
cause-neither = non è né una partita né una posizione: { $cause }
cause-is-position = è una posizione, non una partita
cause-is-game = è una partita
cause-too-long = il testo è troppo lungo per una griglia
cause-no-board = non è una griglia, una partita o un registro che twenty48 conosca; legge righe di tessere, schermate, replay e registri con una griglia per mossa
cause-not-exponent = { $text } non è un esponente tra 0-9 o a-z
cause-not-tile = { $text } non è una tessera: le tessere sono 2, 4, 8 e così via, e 0 è una casella vuota
cause-two-empties = contiene sia { $mark } sia 0, quindi 0 potrebbe essere la tessera più piccola; scrivi tutte le caselle vuote allo stesso modo
cause-unmarked = il disegno non mostra quali caselle sono vuote; scrivi 0 per ognuna
cause-one-row = è una sola riga; indicale tutte, separate da barre, come in «2 4 8/0 2 0/0 0 0»
cause-ragged =
    { $found ->
        [one] la riga { $row } ha { $found } casella, ma la riga 1 ne ha { $expected }
       *[other] la riga { $row } ha { $found } caselle, ma la riga 1 ne ha { $expected }
    }
cause-square-count =
    { $squares ->
        [one] ha { $squares } casella, ma le griglie sono { $boards }
       *[other] ha { $squares } caselle, ma le griglie sono { $boards }
    }
cause-other-shape = la sua griglia è { $rows }×{ $columns }, ma le griglie sono { $boards }
cause-several-positions = contiene { $count } posizioni; indicane una alla volta
cause-ambiguous = le griglie possibili sono due, { $first } o { $second }; indica quella che intendi
cause-damaged-save = è un salvataggio danneggiato di un altro gioco 2048
cause-tiles-too-large = le tessere sono troppo grandi

cause-andstatus = è una partita del 2048 di andstatus, che non si può leggere; indica invece la sua griglia come posizione
cause-tablebase-analysis = è un’analisi .rpl di 2048EndgameTablebase, che non si può leggere; apri il replay da cui è stata ricavata
cause-tablebase-damaged = è un replay di 2048EndgameTablebase danneggiato o incompleto
cause-tablebase-version = è un replay di 2048EndgameTablebase di una versione che non si può leggere
cause-tablebase-mismatch = è un replay di 2048EndgameTablebase in cui la mossa { $number } non corrisponde alla posizione precedente
cause-link = è un link, e non viene scaricato nulla; solo un link 2048verse.com/p/ contiene la posizione, quindi scarica il replay
cause-json = è JSON, ma non vi è stata trovata nessuna posizione
cause-bad-json = è JSON danneggiato: { $detail }
cause-binary = non è testo; le partite sono replay .ron, .vrs, .hpr e 2048next
cause-no-header = l’intestazione è danneggiata: un replay inizia per esempio con «4x4-1_» o «replay_»
cause-fibonacci = è una partita con tessere di Fibonacci, e si può riprodurre solo il 2048 normale
cause-several-replays = contiene { $count } replay; indicane uno alla volta
cause-next-version = è un replay di 2048next di una versione diversa dalla 1, che non si può leggere; esporta di nuovo la partita
cause-next-damaged = è un replay di 2048next danneggiato o incompleto; copialo di nuovo per intero
cause-next-variant = è una partita di 2048next della variante { $name }, e si può riprodurre solo il 2048 normale
cause-next-diagonal = è una partita di 2048next con mosse in diagonale, e si può riprodurre solo il 2048 normale
cause-next-edited = è una partita di 2048next la cui griglia è stata modificata dopo la mossa { $number }, e non si può riprodurre
cause-picture-too-large = è un’immagine di { $width } per { $height } pixel, e il limite è di { $millions } milioni; ritaglia la griglia
cause-picture-damaged = è un’immagine danneggiata: { $detail }
cause-picture-no-board = è un’immagine, ma non vi è stata trovata nessuna griglia di 2048
