

coach-reviewing = Revisando sua partida…

coach-setting = Treinador ao vivo
coach-setting-text = Após uma jogada que custa caro, ele explica o motivo e oferece desfazê-la. Partidas com treinador não contam para seus recordes.
coach-question = Usar o treinador nesta partida? Ela deixa de contar para seus recordes.
coach-question-undo = Você já viu a revisão. Se desfizer, esta partida deixa de contar para seus recordes.
coach-take-back =
    { $moves ->
        [one] Desfazer { $moves } jogada
       *[other] Desfazer { $moves } jogadas
    }
heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
