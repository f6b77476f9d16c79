rule-heading = Regla { $number } · { $name }
rule-risked-losing = Sigue en juego
rule-left-corner = Conserva la esquina
rule-home-row = Forma la fila base
rule-forced-out = Guarda una jugada segura
rule-feed-chain = Alimenta la cadena
rule-line-up = Prepara una unión
statement-risked-losing = Con el tablero casi lleno, comprueba que podrás mover tras la ficha nueva.
statement-left-corner = Mantén tu ficha mayor en una esquina, donde no estorba.
statement-home-row = Pon las fichas de 16 o más en el borde de la esquina, de mayor a menor.
statement-forced-out = Antes de deslizar, comprueba que te quedará una jugada hacia tu esquina.
statement-feed-chain = Tu cadena sale de la esquina, de mayor a menor. Mira dos jugadas adelante y construye en su extremo menor.
statement-line-up = Si la cadena aún no puede crecer, prepara la mayor unión en tres jugadas.

heading-free = Jugada libre
heading-regain = Primero, una esquina
heading-exception = Una excepción
statement-free = Forma junto a cada ficha su gemela, y la cadena se unirá hacia la esquina.
statement-grow = Si otra ficha ocupa tu esquina, duplícala hasta que pueda unirse con la mayor.
statement-return = Lleva tu ficha mayor a una esquina enseguida, antes de que otras la encierren.
statement-exception = Sigue las reglas, salvo que veas algo mejor unas jugadas después.

hint-plain = Desliza { $direction }
hint-only-move = Desliza { $direction }: es la única jugada
hint-alike = Desliza { $direction } o { $other }
slides-list = { $first }, { $second }
slides-then = { $first }, luego { $second }

claim-that = Eso
claim-sliding = Deslizar { $slides }
claim-makes = { $subject } forma un { $tile } { $place }.
claim-puts = { $subject } deja el { $tile } { $place }.
claim-keeps = { $subject } mantiene el { $tile } { $place }.
claim-unsure = Una ficha nueva puede estorbar.
claim-twin = Luego podrá unirse con su gemela.
place-corner = en la esquina
place-beside = junto a tu { $neighbour }
place-marked = en la casilla marcada

fact-ends = Tras deslizar { $played }, la ficha nueva puede acabar la partida.
fact-blocks = Tras deslizar { $played }, una ficha nueva puede impedir ir { $first } y { $second }, y alejarte de tu esquina.
fact-avoided = Deslizar { $better } lo evita.
fact-rarer = Deslizar { $better } lo hace menos probable.
fact-leaves-corner = Deslizar { $played } saca el { $tile } de su esquina.
fact-leaves-place = Deslizar { $played } saca el { $tile } de su sitio.
fact-slower = Deslizar { $played } no lo logra tan pronto.

corner-lost = Tu { $tile } está fuera de tu esquina.
corner-none = Tu { $tile } no está en ninguna esquina.
corner-blocked = Tu { $tile } está fuera de la esquina, y el { $blocker } le estorba.
corner-feed = Hazlo crecer hasta { $blocker } y podrán unirse.
corner-wait = Aún no tiene arreglo, así que une otras fichas para hacer sitio.
corner-stuck = Aún no tiene arreglo, así que espera con esta jugada.
corner-move = Haz tuya esa esquina.
corner-moved = Tu { $tile } está ahora en otra esquina.
corner-given-up = Esto saca el { $tile } de su esquina: devuélvelo cuanto antes.
safe-row = Aquí es seguro deslizar { $direction }: el { $tile } no puede moverse, porque su fila está llena.
safe-column = Aquí es seguro deslizar { $direction }: el { $tile } no puede moverse, porque su columna está llena.

free-each = Cada una mantiene tu { $tile } en su esquina.
free-one = Las reglas dejan elegir, y esta jugada sale mejor.
next-twin = Después, forma otro { $tile } en la casilla marcada.
next-grow = Después, convierte el { $small } de la casilla marcada en { $tile }.
exception-text = Las reglas dicen { $other }, pero aquí sale peor.
exception-room = Deslizar { $direction } deja más casillas libres: { $more } frente a { $fewer }.
line-by-rules = Según las reglas: { $direction }
line-instead = Si vas { $direction }

plan-home = Tu esquina: fila { $row }, columna { $column }
plan-locked = La fila base está llena y no se desliza
plan-marked = Marcada para { $tile }: fila { $row }, columna { $column }
