count-undos =
    { $undos ->
        [one] { $undos } annullamento
       *[other] { $undos } annullamenti
    }

calendar = Calendario
month-before = Mese precedente
month-after = Mese successivo
daily-not-played = non giocata
daily-is-practice = Conta solo il primo tentativo del giorno
daily-streak =
    { $days ->
        [one] { $days } giorno di fila
       *[other] { $days } giorni di fila
    }
daily-shared =
    twenty48, partita del giorno { $date }
    { $result }
copy-result = Copia risultato
copy-result-of = Copia il risultato del giorno { $date }
result-copied = Il risultato è negli appunti.

sprint-to = Sprint a { $tile }
race-waits = Il tempo parte alla prima mossa.
race-result = { $tile } in { $time }
moves-a-second = { $rate } mosse al secondo
split-against-best = { $tile } in { $time } ({ $difference })
