progress-accuracy = Precisión por partida
progress-accuracy-spoken =
    { $games ->
        [one] Precisión de { $games } partida: { $mean }.
       *[other] Precisión de { $games } partidas. Media reciente: { $mean }.
    }
progress-habits = Hábitos
progress-habits-text = Descuidos por cada 100 jugadas, desde tu primera partida revisada hasta hoy. Menos es mejor.
