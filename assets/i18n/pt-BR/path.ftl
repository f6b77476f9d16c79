path-goal = Faça do { $tile } sua peça habitual
path-made =
    { $made ->
        [0] Não alcançada ultimamente
       *[other] { $made } das últimas { $games } partidas
    }
path-start = Suas partidas 4×4 contam aqui
path-today = Hoje
path-yesterday = Ontem
path-play = Jogar
path-result = Resultado
path-lesson = Uma lição curta, em cinco posições.
puzzles-waiting = Há desafios pendentes
focus-none = Descubra seu foco
focus-none-text = Termine uma partida 4×4 e você ganha uma regra para treinar.
focus-reminder = Foco: { $focus }
focus-next = Seu próximo foco:
focus-kept = Foco mantido.
focus-closer = Mais perto do seu foco.
focus-missed = Foco ainda não mantido.
challenges = Missões
challenge-number = Missão { $number }
challenge-same-tiles = sempre vêm as mesmas peças
challenge-make = Faça { $tile }
challenge-make-text = Junte peças até chegar ao { $tile }.
challenge-corner = Volte ao canto
challenge-corner-text = Leve o { $tile } ao canto marcado.
challenge-dig-out = Liberte o { $tile }
challenge-dig-out-text = Junte o { $tile } marcado.
challenge-room = Abra espaço
challenge-room-text = Consiga { $squares } casas vazias.
challenge-stars = Estrelas: { $stars } de 3
challenge-within = em { $moves } jogadas
challenge-solved = Resolvida! Dá para fazer em { $moves } jogadas.
challenge-perfect = Resolvida! Não há caminho mais curto.
challenge-out-of-moves = Acabaram as jogadas
challenge-no-way = Sem caminho curto daqui. Tente de novo.
ending-see-how = Ver como
ending-retry = Refazer dali
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
medal-at = { $medal } com { $tile }
daily-squares = Seu último tabuleiro vai junto, em quadrados coloridos.
