rule-heading = Regola { $number } · { $name }
rule-risked-losing = Resta in gioco
rule-left-corner = Tieni l’angolo
rule-home-row = Costruisci la riga base
rule-forced-out = Tieni una mossa sicura
rule-feed-chain = Alimenta la catena
rule-line-up = Prepara un’unione
statement-risked-losing = Con la griglia quasi piena, controlla di poter muovere dopo la nuova tessera.
statement-left-corner = Tieni la tessera più grande in un angolo, dove non intralcia.
statement-home-row = Metti le tessere da 16 in su sul bordo dell’angolo, dalla più grande.
statement-forced-out = Prima di scorrere, controlla che resti una mossa verso il tuo angolo.
statement-feed-chain = La catena parte dall’angolo, dal grande al piccolo. Guarda due mosse avanti e costruisci in coda.
statement-line-up = Se la catena non può ancora crescere, prepara l’unione più grande in tre mosse.

heading-free = Mossa libera
heading-regain = Prima, un angolo
heading-exception = Un’eccezione
statement-free = Crea accanto a ogni tessera la sua gemella, e la catena si unirà verso l’angolo.
statement-grow = Se un’altra tessera blocca l’angolo, raddoppiala fino a unirla alla più grande.
statement-return = Porta subito la tessera più grande in un angolo, prima che le altre la chiudano.
statement-exception = Segui le regole, a meno che tu non veda di meglio qualche mossa avanti.

hint-plain = Scorri { $direction }
hint-only-move = Scorri { $direction }: è l’unica mossa
hint-alike = Scorri { $direction } o { $other }
slides-list = { $first }, { $second }
slides-then = { $first }, poi { $second }

claim-that = Questo
claim-sliding = Scorrere { $slides }
claim-makes = { $subject } crea una tessera { $tile } { $place }.
claim-puts = { $subject } mette la tessera { $tile } { $place }.
claim-keeps = { $subject } tiene la tessera { $tile } { $place }.
claim-unsure = Una nuova tessera può intralciare.
claim-twin = Poi potrà unirsi alla sua gemella.
place-corner = nell’angolo
place-beside = accanto alla tua { $neighbour }
place-marked = nella casella segnata

fact-ends = Dopo la mossa { $played }, la nuova tessera può chiudere la partita.
fact-blocks = Dopo la mossa { $played }, una nuova tessera può bloccare le mosse { $first } e { $second }, e allontanarti dall’angolo.
fact-avoided = Scorrere { $better } lo evita.
fact-rarer = Scorrere { $better } lo rende meno probabile.
fact-leaves-corner = Scorrere { $played } toglie la tessera { $tile } dall’angolo.
fact-leaves-place = Scorrere { $played } toglie la tessera { $tile } dal suo posto.
fact-slower = Scorrere { $played } non ci arriva così presto.

corner-lost = La tua tessera { $tile } è fuori dal tuo angolo.
corner-none = La tua tessera { $tile } non è in un angolo.
corner-blocked = La tessera { $tile } è fuori dall’angolo, occupato dalla { $blocker }.
corner-feed = Portala a { $blocker } e potranno unirsi.
corner-wait = Per ora non c’è rimedio: unisci altrove per fare spazio.
corner-stuck = Per ora non c’è rimedio: attendi con questa mossa.
corner-move = Fai tuo quell’angolo.
corner-moved = Ora la tessera { $tile } è in un altro angolo.
corner-given-up = Così la tessera { $tile } lascia l’angolo: riportala appena puoi.
safe-row = Qui scorrere { $direction } è sicuro: la tessera { $tile } non può muoversi, perché la sua riga è piena.
safe-column = Qui scorrere { $direction } è sicuro: la tessera { $tile } non può muoversi, perché la sua colonna è piena.

free-each = Ognuna tiene la tessera { $tile } nell’angolo.
free-one = Le regole lasciano scegliere, e questa mossa rende di più.
next-twin = Poi crea un’altra tessera { $tile } nella casella segnata.
next-grow = Poi porta la tessera { $small } della casella segnata a { $tile }.
exception-text = Le regole dicono { $other }, ma qui rende meno.
exception-room = Scorrere { $direction } lascia più caselle libere: { $more } contro { $fewer }.
line-by-rules = Secondo le regole: { $direction }
line-instead = Se { $direction }

plan-home = Il tuo angolo: riga { $row }, colonna { $column }
plan-locked = La riga base è piena e non scorre
plan-marked = Segnata per { $tile }: riga { $row }, colonna { $column }
