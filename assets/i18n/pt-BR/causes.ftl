cause-not-found = esse arquivo ou pasta não existe
cause-not-allowed = você não tem permissão
cause-disk-full = o disco está cheio
cause-read-only = o disco é somente leitura
cause-is-folder = é uma pasta
cause-file-in-the-way = há um arquivo onde deveria haver uma pasta
cause-no-memory = não há memória suficiente
cause-system = o sistema diz “{ $detail }”

cause-damaged = está danificado ou incompleto
cause-other-version = usa a versão { $version } do formato, que este twenty48 não lê
cause-newer = foi gravado por um twenty48 mais novo (versão { $version } do formato)
cause-too-large = passa do limite de { $mib } MiB
cause-too-deep = passa do limite de { $levels } níveis de aninhamento
cause-foreign = não é um arquivo { $expected }
cause-other-format = é um arquivo { $found }, não um arquivo { $expected }
cause-line-damaged = a linha { $line } está danificada
cause-missing-field = falta o campo { $field }
cause-cut-short = está incompleto
cause-inconsistent = as jogadas não levam à pontuação e à posição informadas
cause-misplaced = tem uma partida no lugar da de outro tabuleiro ou modo
cause-own-file = é um dos arquivos da própria pasta de dados
cause-in-use = outra janela está usando as partidas salvas
cause-cancelled = a tarefa foi cancelada
cause-crashed = o twenty48 tem uma falha
cause-extension = o nome deve terminar em .ron ou .vrs, para indicar o formato
cause-starts-from-position = um replay do 2048Verse não aceita partidas que começam de uma posição montada; use um arquivo .ron

cause-start-unreadable = o início está ilegível
cause-move-unreadable = a jogada { $number } está ilegível: { $text }
cause-move-blocked = a jogada { $number } é inválida: nada pode deslizar { $direction }
cause-move-odd-tile = a peça nova da jogada { $number } não é um 2 nem um 4
cause-move-off-board = a peça nova da jogada { $number } cai fora do tabuleiro
cause-move-on-tile = a peça nova da jogada { $number } cai em uma casa ocupada

cause-empty = está vazio
cause-neither = não é uma partida nem uma posição: { $cause }
cause-is-position = é uma posição, não uma partida
cause-is-game = é uma partida
cause-too-long = é longo demais para um tabuleiro
cause-no-board = não é um tabuleiro, uma partida nem um registro que o twenty48 conheça; ele lê linhas de peças, capturas de tela, replays e registros com um tabuleiro por jogada
cause-not-exponent = { $text } não é um expoente de 0-9 ou a-z
cause-not-tile = { $text } não é uma peça: as peças são 2, 4, 8 etc., e 0 é uma casa vazia
cause-two-empties = tem { $mark } e também 0, então 0 pode ser a menor peça; escreva todas as casas vazias do mesmo jeito
cause-unmarked = o desenho não mostra quais casas estão vazias; escreva 0 em cada uma
cause-one-row = é uma linha só; informe todas, separadas por barras, como em “2 4 8/0 2 0/0 0 0”
cause-ragged =
    { $found ->
        [one] a linha { $row } tem { $found } casa, mas a linha 1 tem { $expected }
       *[other] a linha { $row } tem { $found } casas, mas a linha 1 tem { $expected }
    }
cause-square-count =
    { $squares ->
        [one] tem { $squares } casa, mas os tabuleiros são { $boards }
       *[other] tem { $squares } casas, mas os tabuleiros são { $boards }
    }
cause-other-shape = o tabuleiro é { $rows }×{ $columns }, mas os tabuleiros aceitos são { $boards }
cause-several-positions =
    { $count ->
       *[other] contém { $count } posições; informe uma por vez
    }
cause-ambiguous = podem ser dois tabuleiros, { $first } ou { $second }; informe o que você quer
cause-damaged-save = é uma partida salva de outro jogo 2048 e está danificada
cause-tiles-too-large = as peças são grandes demais

cause-andstatus = é uma partida do 2048 de andstatus, que não pode ser lida; informe o tabuleiro como posição
cause-tablebase-analysis = é uma análise .rpl do 2048EndgameTablebase, que não pode ser lida; abra o replay que deu origem a ela
cause-tablebase-damaged = é um replay do 2048EndgameTablebase danificado ou incompleto
cause-tablebase-version = é um replay do 2048EndgameTablebase de uma versão que não pode ser lida
cause-tablebase-mismatch = é um replay do 2048EndgameTablebase em que a jogada { $number } não corresponde à posição anterior
cause-link = é um link, e nada é baixado; só um link 2048verse.com/p/ contém a posição, então baixe o replay
cause-json = é JSON, mas nenhuma posição foi encontrada nele
cause-bad-json = é JSON danificado: { $detail }
cause-binary = não é texto; as partidas são replays .ron, .vrs, .hpr e do 2048next
cause-no-header = o cabeçalho está danificado: um replay começa com algo como “4x4-1_” ou “replay_”
cause-fibonacci = é uma partida com peças de Fibonacci, e só o 2048 comum pode ser reproduzido
cause-several-replays =
    { $count ->
       *[other] contém { $count } replays; informe um por vez
    }
cause-next-version = é um replay do 2048next de versão diferente da 1, que não pode ser lido; exporte a partida de novo
cause-next-damaged = é um replay do 2048next danificado ou incompleto; copie-o de novo, inteiro
cause-next-variant = é uma partida do 2048next da variante { $name }, e só o 2048 comum pode ser reproduzido
cause-next-diagonal = é uma partida do 2048next com jogadas na diagonal, e só o 2048 comum pode ser reproduzido
cause-next-edited = é uma partida do 2048next cujo tabuleiro foi alterado após a jogada { $number }, e não pode ser reproduzida
cause-picture-too-large = é uma imagem de { $width } por { $height } pixels, e o limite é de { $millions } milhões; recorte o tabuleiro
cause-picture-damaged = é uma imagem danificada: { $detail }
cause-picture-no-board = é uma imagem, mas nenhum tabuleiro de 2048 foi encontrado nela
