tab-learn = Aprender
learn-lessons = Lições
learn-endgames = Finais
learn-endgames-text = Para quem já fez 2048 e quer ir muito além.
learn-help = Regras e teclas
learn-back = Voltar a Aprender
learn-try-again = Tentar de novo
learn-practise = Treinar isso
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
lesson-corner = Mantenha o canto
lesson-corner-text = Em um canto, sua maior peça não atrapalha. Antes de deslizar, confira se ela vai continuar lá.
lesson-directions = Use duas direções
lesson-directions-text = Deslizar { $first } e { $second } empurra para o seu canto: as peças grandes se reúnem ali e as novas surgem longe. Tente essas duas primeiro e só deslize { $third } se tiver um motivo.
lesson-edge = Mantenha a borda cheia
lesson-edge-text = Cheia e sem vizinhas iguais, a linha da sua maior peça não se move, e você pode deslizar para os lados à vontade. Quando abrir um buraco nela, preencha-o primeiro.
lesson-chain = Monte uma sequência
lesson-chain-text = Alinhe suas peças da maior à menor, começando no canto e fazendo a volta no fim da linha, como uma cobra. Assim, uma junção na cauda sobe pela sequência toda.
lesson-copies = Aproxime as peças iguais
lesson-copies-text = Duas peças iguais distantes ocupam duas casas e não podem se juntar. Escolha a jogada que as deixa lado a lado.
lesson-merges = Não junte tudo
lesson-merges-text = Juntar vale pouco se deixa uma peça grande no lugar errado. Veja onde as peças vão parar. Muitas vezes dá para juntar depois.
lesson-room = Proteja as casas vazias
lesson-room-text = As casas vazias são seu espaço de manobra, e cada peça nova ocupa uma. Quando restarem poucas, conte quantas cada jogada deixaria.
lesson-safe-slide = Quando é seguro se afastar
lesson-safe-slide-text = Sua maior peça não se move se a fileira dela estiver cheia e sem vizinhas iguais. Com a linha cheia, é seguro deslizar { $third }; com a coluna cheia, até { $fourth }.
lesson-recovery = Recupere o canto
lesson-recovery-text = Se sua maior peça sair do canto, leve-a logo de volta, antes que uma peça nova tome o lugar. Se já tomou, reconstrua a partir de outro canto.
lesson-larger-board = Comece no 5×5
lesson-larger-board-text = O 5×5 tem a mesma meta e muito mais espaço, por isso é o melhor lugar para a primeira vitória. Os mesmos hábitos funcionam nele.
lesson-play-larger-board = Jogar 5×5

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
