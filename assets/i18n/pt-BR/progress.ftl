progress-accuracy = Precisão por partida
progress-accuracy-spoken =
    { $games ->
        [one] Precisão de { $games } partida: { $mean }.
       *[other] Precisão de { $games } partidas. Média recente: { $mean }.
    }
progress-habits = As regras que você mais quebra
progress-habits-text = Cada linha mostra a frequência, da sua primeira partida revisada até hoje. Quanto mais baixa, melhor.
progress-lately = Ultimamente: { $often }
progress-at-first = No início: { $often }
progress-one-in = 1 jogada a cada { $moves }
progress-never = nunca
plot-few = Até agora: { $values }. O gráfico começa na terceira partida.
