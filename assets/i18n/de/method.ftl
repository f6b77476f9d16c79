rule-heading = Regel { $number } · { $name }
rule-risked-losing = Bleib im Spiel
rule-left-corner = Halte die Ecke
rule-home-row = Bau die Grundreihe
rule-forced-out = Behalte einen sicheren Zug
rule-feed-chain = Füttere die Kette
rule-line-up = Bereite ein Paar vor
statement-risked-losing = Prüfe bei fast vollem Brett, ob du nach der neuen Kachel noch ziehen kannst.
statement-left-corner = Halte deine größte Kachel in einer Ecke, wo sie nicht im Weg ist.
statement-home-row = Leg Kacheln ab 16 an den Rand der Ecke, die größten zur Ecke hin.
statement-forced-out = Prüfe vor dem Zug, ob dir ein Zug zur Ecke hin bleibt.
statement-feed-chain = Deine Kette läuft von der Ecke aus, von groß nach klein. Denk zwei Züge voraus und bau an ihrem kleinen Ende.
statement-line-up = Kann die Kette noch nicht wachsen, bereite das größte Paar in drei Zügen vor.

heading-free = Ein freier Zug
heading-regain = Zuerst eine Ecke
heading-exception = Eine Ausnahme
statement-free = Bau neben jeder Kachel ihren Zwilling, dann wächst die Kette in die Ecke.
statement-grow = Sperrt eine andere Kachel deine Ecke, verdopple sie, bis sie zu deiner größten passt.
statement-return = Bring deine größte Kachel sofort in eine Ecke, bevor andere sie einschließen.
statement-exception = Folge den Regeln, außer du siehst ein paar Züge voraus etwas Besseres.

hint-plain = Schieb { $direction }
hint-only-move = Schieb { $direction }: der einzige Zug
hint-alike = Schieb { $direction } oder { $other }
slides-list = { $first }, { $second }
slides-then = { $first }, dann { $second }

claim-that = Das
claim-sliding = Der Zug { $slides }
claim-makes = { $subject } ergibt { $tile } { $place }.
claim-puts = { $subject } platziert die { $tile } { $place }.
claim-keeps = { $subject } hält die { $tile } { $place }.
claim-unsure = Eine neue Kachel kann dazwischenkommen.
claim-twin = Sie kann dann mit ihrem Zwilling verschmelzen.
place-corner = in der Ecke
place-beside = neben deiner { $neighbour }
place-marked = auf dem markierten Feld

fact-ends = Nach dem Zug { $played } kann die neue Kachel das Spiel beenden.
fact-blocks = Nach dem Zug { $played } kann eine neue Kachel die Züge { $first } und { $second } sperren und dich von der Ecke wegzwingen.
fact-avoided = Der Zug { $better } vermeidet das.
fact-rarer = Der Zug { $better } macht das seltener.
fact-leaves-corner = Der Zug { $played } holt die { $tile } aus ihrer Ecke.
fact-leaves-place = Der Zug { $played } holt die { $tile } von ihrem Platz.
fact-slower = Der Zug { $played } schafft das nicht so schnell.

corner-lost = Deine { $tile } ist nicht in deiner Ecke.
corner-none = Deine { $tile } liegt in keiner Ecke.
corner-blocked = Deine { $tile } ist nicht in der Ecke, und die { $blocker } ist im Weg.
corner-feed = Mach daraus eine { $blocker }, dann passen beide zusammen.
corner-wait = Das lässt sich noch nicht beheben, also schaff anderswo Platz.
corner-stuck = Das lässt sich noch nicht beheben, also warte mit diesem Zug ab.
corner-move = Mach diese Ecke zu deiner.
corner-moved = Deine { $tile } liegt jetzt in einer anderen Ecke.
corner-given-up = Das holt die { $tile } aus der Ecke, also bring sie bald zurück.
safe-row = Der Zug { $direction } ist hier sicher: Die { $tile } bleibt liegen, weil ihre Reihe voll ist.
safe-column = Der Zug { $direction } ist hier sicher: Die { $tile } bleibt liegen, weil ihre Spalte voll ist.

free-each = Jeder hält deine { $tile } in der Ecke.
free-one = Die Regeln lassen hier die Wahl, und dieser Zug geht am besten aus.
next-twin = Bau als Nächstes noch eine { $tile } auf dem markierten Feld.
next-grow = Mach als Nächstes aus der { $small } auf dem markierten Feld eine { $tile }.
exception-text = Die Regeln sagen { $other }, doch das geht hier schlechter aus.
exception-room = Der Zug { $direction } lässt mehr Felder frei: { $more } statt { $fewer }.
line-by-rules = Nach den Regeln: { $direction }
line-instead = Wenn { $direction }

plan-home = Deine Ecke: Zeile { $row }, Spalte { $column }
plan-locked = Die Grundreihe ist voll und rutscht nicht
plan-marked = Markiert für { $tile }: Zeile { $row }, Spalte { $column }
