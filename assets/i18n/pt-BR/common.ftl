tab-play = Jogar
tab-records = Recordes
tab-history = Histórico
tab-analyse = Análise
tab-help = Ajuda
tab-settings = Opções

direction-up = para cima
direction-right = para a direita
direction-down = para baixo
direction-left = para a esquerda
slide = Deslizar { $direction }

kind-ordinary = Normal
kind-assisted = Com ajuda
kind-practice = Treino
kind-imported = Importada

suits-2x4 = Dura um minuto
suits-3x3 = Para experientes
suits-3x4 = Se o 4×4 é folgado
suits-4x4 = O tamanho original
suits-5x5 = Primeira vitória
suits-6x6 = Partidas longas

count-moves =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
count-games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
count-points =
    { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
percent = { $number }%
percent-below = <{ $number }%
percent-above = >{ $number }%
labelled = { $label }: { $value }
cancel = Cancelar
undo = Desfazer
paste = Colar
board = Tabuleiro
position = Posição
not-a-position = Isso não é uma posição: { $cause }.
reading-history = Lendo o histórico…
use-help = Usar ajuda
my-game = Minha partida
review-game = Ver revisão
mode-classic = Clássico
mode-relaxed = Tranquilo
mode-daily = Jogo do dia
mode-sprint = Sprint
mode = Modo
menu = { $name }, agora { $value }
