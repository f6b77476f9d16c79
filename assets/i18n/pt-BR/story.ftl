story-corner-lost =
    { $moves ->
        [0] Aqui o canto foi perdido de vez
        [one] { $moves } jogada depois, o canto foi perdido de vez
       *[other] { $moves } jogadas depois, o canto foi perdido de vez
    }
story-no-corner = Suas peças grandes nunca tiveram um canto
story-slip = Uma jogada cara
good-move-title = Boa jogada
story-ask = Você moveu { $played }. Outra jogada segue melhor a regra “{ $rule }”. Qual?
story-ask-chance = Você moveu { $played }. Outra jogada tinha mais chance. Qual?
story-ask-good = Deslizar { $tempting } dá mais pontos na hora, mas você achou uma jogada melhor. Qual?
story-show-answer = Ver a resposta
story-as-good = Isso, deslizar { $direction } é igualmente bom.
story-not = Não é { $direction }.
story-chance = Deslizar { $better } deixa mais chance do que deslizar { $played }.
story-left = Você moveu { $played }, e sua maior peça nunca mais ficou em um canto.
story-forced = Aqui nenhuma jogada a deixaria em um canto.
story-never = A partir do 16, sua maior peça nunca ficou em um canto.
story-next-game = Para a próxima partida: { $rule }.
story-in-corner = No canto
story-out-of-corner = Fora
gist-held = Canto mantido em { $held } de { $moves } jogadas
gist-lost = O canto foi perdido na jogada { $number }
rule-see = Ver a regra
rule-previous = Regra anterior
rule-next = Próxima regra
focus-followed = Você seguiu “{ $rule }” em { $followed } de { $moves } vezes.
