path-goal = Haz del { $tile } tu ficha habitual
path-made =
    { $made ->
        [0] Sin lograr últimamente
       *[other] { $made } de tus últimas { $games } partidas
    }
path-start = Aquí cuentan tus partidas de 4×4
path-today = Hoy
path-yesterday = Ayer
path-play = Jugar
path-result = Resultado
path-lesson = Una lección breve, en cinco posiciones.
puzzles-waiting = Hay ejercicios pendientes
focus-none = Encuentra tu objetivo
focus-none-text = Termina una partida de 4×4 y tendrás una regla que trabajar.
focus-reminder = Objetivo: { $focus }
focus-next = Tu próximo objetivo:
focus-kept = Objetivo cumplido.
focus-closer = Más cerca de tu objetivo.
focus-missed = Objetivo aún sin cumplir.
challenges = Desafíos
challenge-number = Desafío { $number }
challenge-same-tiles = siempre salen las mismas fichas
challenge-make = Haz { $tile }
challenge-make-text = Fusiona hasta llegar al { $tile }.
challenge-corner = A la esquina
challenge-corner-text = Lleva el { $tile } a la esquina marcada.
challenge-dig-out = Libera el { $tile }
challenge-dig-out-text = Fusiona el { $tile } marcado.
challenge-room = Haz sitio
challenge-room-text = Consigue { $squares } casillas vacías.
challenge-stars = Estrellas: { $stars } de 3
challenge-within = en { $moves } jugadas
challenge-solved = ¡Resuelto! Se puede en { $moves } jugadas.
challenge-perfect = ¡Resuelto! No hay camino más corto.
challenge-out-of-moves = Sin jugadas
challenge-no-way = Ya no hay camino corto. Reinténtalo.
ending-see-how = Ver cómo
ending-retry = Repetir desde ahí
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
medal-at = { $medal } con { $tile }
daily-squares = Incluye tu último tablero, en cuadros de colores.
