restore-title = Restaurar este backup?
restore = Restaurar
values-title = Mostrar os valores?
values-text = Esta é a partida que você está jogando. Com ajuda, ela deixa de contar para seus recordes.
reset-text = Eles voltam a zero. Seu histórico é mantido.
reset = Zerar
delete-title = Excluir esta partida?
delete = Excluir
export-title = Exportar a partida
replace-title = Substituir este arquivo?
replace = Substituir
export-needs-ron = Um replay do 2048Verse não aceita partidas que começam de uma posição montada. Nosso formato aceita.
export-verse = Replay do 2048Verse (.vrs)…
export-ron = Partida do twenty48 (.ron)…
export-copy = Copiar para a área de transferência
export-copied = A partida está na área de transferência.
reset-title = Zerar os recordes de { $shape } { $mode }?
delete-text = { $shape }, { $points } pontos. Seus recordes não mudam.
replace-text = { $path } já existe.
restore-text =
    { $games ->
        [one] O backup de { $date } passou na verificação. As partidas, os recordes e as opções dele substituirão os seus, e seu histórico receberá { $games } partida anterior.
       *[other] O backup de { $date } passou na verificação. As partidas, os recordes e as opções dele substituirão os seus, e seu histórico receberá { $games } partidas anteriores.
    }
import-title = Importar uma partida
back-up-title = Fazer backup
path-text = Este ambiente não tem seletor de arquivos (o zenity forneceria um). Digite o caminho do arquivo.
path = Caminho
path-open = Abrir
path-replace = Substituir arquivo
path-save = Salvar

work-back-up = Fazendo backup…
work-check-backup = Verificando o backup…
work-restore = Restaurando…
work-open = Abrindo a partida…
work-export = Exportando…
work-delete = Excluindo…
closing-waits = Terminando antes de fechar
closing-waits-text = A janela fechará sozinha assim que tudo for gravado.
closing-stay = Não fechar
closing-cancel-work = Interromper e fechar
closing-unsaved = Suas últimas jogadas não foram salvas
closing-unsaved-text = Não foi possível salvar { $path }: { $cause }. Você pode fazer um backup em outro lugar e restaurá-lo depois nas opções.
closing-elsewhere = Salvar em outro lugar…
closing-unsaved-anyway = Fechar e perdê-las
