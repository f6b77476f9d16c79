tab-learn = Aprender
learn-lessons = Lições
learn-endgames = Finais
learn-endgames-text = Para quem já fez 2048 e quer ir muito além.
learn-help = Regras e teclas
learn-back = Voltar a Aprender
learn-try-again = Tentar de novo
learn-progress = { $done } de { $total }
learn-lesson-done = Feita

puzzles-due =
    { $puzzles ->
        [one] { $puzzles } desafio pendente
       *[other] { $puzzles } desafios pendentes
    }
puzzles-source = Das suas próprias partidas.
puzzles-commonest = Das suas próprias partidas. Mais comum: “{ $habit }”.
puzzles-start = Começar
puzzles-none-text = Termine uma partida, e os momentos-chave dela voltam aqui como desafios.
puzzles-none-due = Nenhum desafio pendente
puzzles-next-due = O próximo volta em { $date }.
puzzles-learnt =
    { $puzzles ->
        [one] Você já domina { $puzzles } desafio.
       *[other] Você já domina { $puzzles } desafios.
    }
puzzle-title = Desafio
puzzle-text = Esta posição é de uma partida sua, talvez espelhada ou girada. Ache uma jogada melhor do que a que você fez.
puzzle-round-done = Acertos de primeira: { $right } de { $total }.

quiz-question = Para onde você deslizaria?
quiz-thinking = Conferindo sua jogada…
quiz-right = Isso, deslize { $direction }.
quiz-wrong = Há uma jogada melhor que deslizar { $direction }.
quiz-all-alike = Aqui todas as jogadas dão quase no mesmo.
quiz-worse = Pior: { $direction }
quiz-next = Próximo
quiz-finish = Concluir

lesson-finished = Lição concluída.

drill-formation = { $formation }: faça { $tile }
drill-in-play = Em jogo
drill-tally = Tentativas com sucesso: { $successes } de { $tries } ({ $rate }).
drill-made = Você fez o { $tile }!
drill-lost = Não há mais jogadas.
drill-best = Jogada { $number }: deslizar { $played } foi o melhor.
drill-good = Jogada { $number }: deslizar { $played } foi uma boa jogada.
drill-hopeless = Jogada { $number }: nenhuma tinha muita chance.
drill-inaccuracy = Jogada { $number }: deslizar { $played } foi uma imprecisão. Era melhor deslizar { $better }.
drill-mistake = Jogada { $number }: deslizar { $played } foi um erro. Era melhor deslizar { $better }.
drill-blunder = Jogada { $number }: deslizar { $played } foi um erro grave. Era melhor deslizar { $better }.
drill-last-error = Seu último descuido, na jogada { $number }:
