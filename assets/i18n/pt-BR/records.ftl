plot-scores =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas; a linha é a média das últimas { $window }
    }
plot-scores-spoken =
    { $games ->
        [one] Pontuação de { $games } partida: { $mean }.
       *[other] Pontuações de { $games } partidas. Média recente: { $mean }.
    }
plot-tile-spoken = Maior peça { $tile }: { $games }
records-reset = Zerar recordes…
records-best = Recorde pessoal
records-biggest = Maior peça
records-games = Partidas
records-goals = Meta atingida
records-scores = Pontos por partida
records-tiles = Maior peça por partida
records-fastest = Mais rápido até cada peça
records-no-milestones = Faça um 64, e seu mínimo de jogadas e seu melhor tempo aparecem aqui.
records-fewest-moves = Menos jogadas
records-least-time = Menor tempo
records-no-games = Termine uma partida no { $shape } sem ajuda, e ela aparece aqui.
records-days = Dias jogados
records-streak = Dias seguidos
records-races = Sprints iniciados
records-races-finished = Sprints concluídos
records-best-times = Melhores tempos
records-no-races = Termine um Sprint neste tabuleiro, e seu melhor tempo e as parciais aparecem aqui.
races-plot = Seus tempos e a média dos últimos { $window }
races-best = As dez melhores corridas
races-sum = Soma dos melhores: { $time }
races-segments = Sua passagem mais rápida de cada peça à seguinte, em qualquer corrida.
records-best-game = Sua melhor partida
