rule-heading = Regra { $number } · { $name }
rule-risked-losing = Continue no jogo
rule-left-corner = Mantenha o canto
rule-home-row = Monte a linha base
rule-forced-out = Guarde uma jogada segura
rule-feed-chain = Alimente a corrente
rule-line-up = Prepare uma junção
statement-risked-losing = Com o tabuleiro quase cheio, veja se ainda haverá jogada após a peça nova.
statement-left-corner = Mantenha a maior peça em um canto, onde ela não atrapalha.
statement-home-row = Ponha as peças de 16 ou mais na borda do canto, da maior para a menor.
statement-forced-out = Antes de deslizar, veja se sobrará uma jogada rumo ao seu canto.
statement-feed-chain = Sua corrente sai do canto, da maior à menor. Pense duas jogadas à frente e construa na ponta menor.
statement-line-up = Se a corrente ainda não pode crescer, prepare a maior junção em três jogadas.

heading-free = Jogada livre
heading-regain = Primeiro, um canto
heading-exception = Uma exceção
statement-free = Forme ao lado de cada peça a sua gêmea, e a corrente se junta rumo ao canto.
statement-grow = Se outra peça bloquear o canto, dobre-a até poder juntar com a maior.
statement-return = Leve logo a maior peça a um canto, antes que outras a cerquem.
statement-exception = Siga as regras, a menos que veja algo melhor algumas jogadas à frente.

hint-plain = Deslize { $direction }
hint-only-move = Deslize { $direction }: é a única jogada
hint-alike = Deslize { $direction } ou { $other }
slides-list = { $first }, { $second }
slides-then = { $first }, depois { $second }

claim-that = Isso
claim-sliding = Deslizar { $slides }
claim-makes = { $subject } forma um { $tile } { $place }.
claim-puts = { $subject } deixa o { $tile } { $place }.
claim-keeps = { $subject } mantém o { $tile } { $place }.
claim-unsure = Uma peça nova pode atrapalhar.
claim-twin = Depois ele pode se juntar ao gêmeo.
place-corner = no canto
place-beside = ao lado do seu { $neighbour }
place-marked = na casa marcada

fact-ends = Após deslizar { $played }, a peça nova pode encerrar o jogo.
fact-blocks = Após deslizar { $played }, uma peça nova pode impedir ir { $first } e { $second }, e afastar você do canto.
fact-avoided = Deslizar { $better } evita isso.
fact-rarer = Deslizar { $better } torna isso menos provável.
fact-leaves-corner = Deslizar { $played } tira o { $tile } do canto.
fact-leaves-place = Deslizar { $played } tira o { $tile } do lugar.
fact-slower = Deslizar { $played } não faz isso tão cedo.

corner-lost = Seu { $tile } está fora do seu canto.
corner-none = Seu { $tile } não está em nenhum canto.
corner-blocked = Seu { $tile } está fora do canto, e o { $blocker } está no caminho.
corner-feed = Faça-o chegar a { $blocker }, e os dois poderão se juntar.
corner-wait = Ainda não há conserto, então junte outras peças para abrir espaço.
corner-stuck = Ainda não há conserto, então espere com esta jogada.
corner-move = Adote esse canto.
corner-moved = Seu { $tile } agora está em outro canto.
corner-given-up = Isso tira o { $tile } do canto: traga-o de volta assim que puder.
safe-row = Aqui é seguro deslizar { $direction }: o { $tile } não se move, porque a linha dele está cheia.
safe-column = Aqui é seguro deslizar { $direction }: o { $tile } não se move, porque a coluna dele está cheia.

free-each = Cada uma mantém seu { $tile } no canto.
free-one = As regras deixam escolher, e esta jogada sai melhor.
next-twin = Depois, forme outro { $tile } na casa marcada.
next-grow = Depois, faça o { $small } da casa marcada virar { $tile }.
exception-text = As regras dizem { $other }, mas aqui isso sai pior.
exception-room = Deslizar { $direction } deixa mais casas vazias: { $more } contra { $fewer }.
line-by-rules = Pelas regras: { $direction }
line-instead = Se for { $direction }

plan-home = Seu canto: linha { $row }, coluna { $column }
plan-locked = A linha base está cheia e não desliza
plan-marked = Marcada para { $tile }: linha { $row }, coluna { $column }
