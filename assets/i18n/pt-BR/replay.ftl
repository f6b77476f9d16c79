replay-previous = Jogada anterior
replay-next = Próxima jogada
replay-pause-spoken = Pausar o replay
replay-play-spoken = Reproduzir o replay
replay-pause = Pausar
replay-play = Reproduzir
replay-move = Jogada
replay-start = Início
replay-from-here = Jogar daqui
replay-analyse = Analisar
replay-analyse-spoken = Analisar esta posição
replay-export = Exportar…
replay-end = Fim
replay-place =
    { $moves ->
        [one] Jogada { $made } de { $moves }
       *[other] Após { $made } de { $moves } jogadas
    }
replay-milestone = { $tile } na jogada { $moves }, após { $time }

review-clean = Nenhum descuido se destaca
review-progress = Revisando: { $judged } de { $moves } jogadas
review-rest = Revisar a partida toda
review-not-allowed = Você ainda está jogando esta partida, e ela não permite ajuda. Ela poderá ser revisada quando terminar.
graph-chance-onward = Chance de fazer { $tile }, depois cada peça seguinte
graph-no-tile = Não há peça maior a buscar

review-move = Jogada { $number }
review-moment-spoken = Momento-chave { $number }: { $title }. { $place }
review-back = Voltar à revisão

retry-next = Próximo
retry-done = Pronto

review-at-end = Este é o fim da partida. Volte ou escolha uma jogada no gráfico.
review-not-yet = Esta jogada não foi revisada.
review-played = feita
review-costliest = Jogadas mais custosas
review-no-errors = Nenhuma: não houve jogada que perdesse o bastante para ser um erro.
