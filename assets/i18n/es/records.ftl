plot-scores =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas; línea: media de las últimas { $window }
    }
plot-scores-spoken =
    { $games ->
        [one] Puntuación de { $games } partida: { $mean }.
       *[other] Puntuaciones de { $games } partidas. Media reciente: { $mean }.
    }
plot-tile-spoken = Ficha mayor { $tile }: { $games }
records-reset = Restablecer récords…
records-best = Récord personal
records-biggest = Ficha mayor
records-games = Partidas
records-goals = Meta lograda
records-scores = Puntos por partida
records-tiles = Ficha mayor por partida
records-fastest = Lo más rápido hasta cada ficha
records-no-milestones = Forma un 64 y aquí verás tu mínimo de jugadas y tu mejor tiempo.
records-fewest-moves = Mín. jugadas
records-least-time = Mejor tiempo
records-no-games = Termina una partida de { $shape } sin ayuda y aparecerá aquí.
records-days = Días jugados
records-streak = Días seguidos
records-races = Sprints iniciados
records-races-finished = Sprints terminados
records-best-times = Mejores tiempos
records-no-races = Termina un Sprint en este tablero y aquí verás tu mejor tiempo y sus parciales.
races-plot = Tus tiempos y la media de los últimos { $window }
races-best = Las diez mejores carreras
races-sum = Suma de los mejores: { $time }
races-segments = Tu paso más rápido de cada ficha a la siguiente, en cualquier carrera.
records-best-game = Tu mejor partida
