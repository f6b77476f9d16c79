count-undos =
    { $undos ->
        [one] { $undos } jugada deshecha
       *[other] { $undos } jugadas deshechas
    }

calendar = Calendario
month-before = Mes anterior
month-after = Mes siguiente
daily-not-played = sin jugar
daily-is-practice = Solo cuenta el primer intento del día
daily-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
daily-shared =
    twenty48 Reto diario { $date }
    { $result }
copy-result = Copiar resultado
copy-result-of = Copiar el resultado del { $date }
result-copied = El resultado está en el portapapeles.

sprint-to = Sprint a { $tile }
race-waits = El reloj arranca con tu primera jugada.
race-result = { $tile } en { $time }
moves-a-second = { $rate } jugadas por segundo
split-against-best = { $tile } en { $time } ({ $difference })
