history-empty = Toda partida que você termina ou abandona aparece aqui. Você também pode soltar um arquivo de replay na janela.
history-no-match = Nenhuma partida corresponde a estes filtros.
history-all = Todos
history-kind = Tipo
history-import = Importar…
history-paste-tip = Importar um replay da área de transferência
history-date = Data
history-score = Pontos
history-tile = Peça
history-moves = Jogadas
history-time = Tempo
history-accuracy = Precisão
history-sort = Ordenar por: { $column }
history-game = { $shape }, { $points } pontos, { $kind }, { $date }
history-open = Abrir { $game }
history-delete = Excluir { $game }
history-unreadable =
    { $games ->
        [one] Não foi possível ler { $file }: { $cause }.
       *[other] Não foi possível ler { $games } partidas, como { $file }: { $cause }.
    }
graph-ends = O gráfico termina em { $tile }, porque as chances de peças maiores não são conhecidas.
replay-milestone-untimed = { $tile } na jogada { $moves }
kind-claimed = Importada, minha
history-folder = Pasta…
history-folder-tip = Importar todas as partidas de uma pasta
claim-text = Suas partidas geram desafios, um foco e gráficos.
claim-one = Esta partida é minha
claim-many = Estas partidas são minhas
work-claim = Marcando partidas
failed-claim = Não foi possível marcar a partida: { $cause }.
notice-not-imported = Arquivos sem uma partida legível: { $files }.
notice-no-games = Não há nenhuma partida nessa pasta.
claim-progress = Revisadas: { $done } de { $all }
history-file = Arquivo…
history-order = Ordem
history-near = A uma junção de { $tile }
