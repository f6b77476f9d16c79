count-undos =
    { $undos ->
        [one] { $undos } jogada desfeita
       *[other] { $undos } jogadas desfeitas
    }

calendar = Calendário
month-before = Mês anterior
month-after = Próximo mês
daily-not-played = não jogado
daily-is-practice = Só conta a primeira tentativa do dia
daily-streak =
    { $days ->
        [one] Série de { $days } dia
       *[other] Série de { $days } dias
    }
daily-shared =
    twenty48 Jogo do dia { $date }
    { $result }
copy-result = Copiar resultado
copy-result-of = Copiar o resultado de { $date }
result-copied = O resultado está na área de transferência.

sprint-to = Sprint até { $tile }
race-waits = O relógio começa na primeira jogada.
race-result = { $tile } em { $time }
moves-a-second = { $rate } jogadas/s
split-against-best = { $tile } em { $time } ({ $difference })
