progress-accuracy = Precisão por partida
progress-accuracy-spoken =
    { $games ->
        [one] Precisão de { $games } partida: { $mean }.
       *[other] Precisão de { $games } partidas. Média recente: { $mean }.
    }
progress-habits = Hábitos
progress-habits-text = Descuidos a cada 100 jogadas, da sua primeira partida revisada até hoje. Quanto menos, melhor.
