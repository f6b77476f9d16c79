rule-heading = Правило { $number } · { $name }
rule-risked-losing = Останьтесь в игре
rule-left-corner = Держите угол
rule-home-row = Стройте опорный ряд
rule-forced-out = Берегите безопасный ход
rule-feed-chain = Растите цепочку
rule-line-up = Готовьте слияние
statement-risked-losing = На почти полном поле проверьте, останется ли ход после новой плитки.
statement-left-corner = Держите самую большую плитку в одном углу, где она не мешает.
statement-home-row = Ставьте плитки от 16 вдоль края, самые большие ближе к углу.
statement-forced-out = Перед ходом проверьте, останется ли ход в сторону угла.
statement-feed-chain = Цепочка идёт от угла по убыванию. Смотрите на два хода вперёд и стройте у её малого конца.
statement-line-up = Если цепочка пока не растёт, готовьте самое большое слияние за три хода.

heading-free = Свободный ход
heading-regain = Сначала угол
heading-exception = Исключение из правил
statement-free = Стройте рядом с плиткой такую же, и цепочка сольётся к углу.
statement-grow = Если угол заняла другая плитка, удваивайте её, пока она не сольётся с самой большой.
statement-return = Сразу ведите самую большую плитку в угол, пока её не заперли.
statement-exception = Следуйте правилам, если не видите лучшего на несколько ходов вперёд.

hint-plain = Ход { $direction }
hint-only-move = Ход { $direction }: других ходов нет
hint-alike = Ход { $direction } или { $other }
slides-list = { $first }, { $second }
slides-then = { $first }, затем { $second }

claim-that = Это
claim-sliding = Ход { $slides }
claim-makes = { $subject } даёт { $tile } { $place }.
claim-puts = { $subject } размещает { $tile } { $place }.
claim-keeps = { $subject } оставляет { $tile } { $place }.
claim-unsure = Новая плитка может помешать.
claim-twin = Потом её можно слить с такой же.
place-corner = в углу
place-beside = рядом с { $neighbour }
place-marked = на отмеченной клетке

fact-ends = После хода { $played } новая плитка может закончить игру.
fact-blocks = После хода { $played } новая плитка может закрыть ходы { $first } и { $second } и увести вас от угла.
fact-avoided = Ход { $better } это исключает.
fact-rarer = После хода { $better } это менее вероятно.
fact-leaves-corner = Ход { $played } уводит { $tile } из угла.
fact-leaves-place = Ход { $played } уводит { $tile } с её места.
fact-slower = Ход { $played } так быстро этого не даст.

corner-lost = Плитка { $tile } не в вашем углу.
corner-none = Плитка { $tile } не стоит в углу.
corner-blocked = Плитка { $tile } не в углу: его заняла { $blocker }.
corner-feed = Дорастите её до { $blocker }, и их можно будет слить.
corner-wait = Пока это не исправить, так что сливайте другие плитки ради места.
corner-stuck = Пока это не исправить, так что сделайте выжидательный ход.
corner-move = Сделайте этот угол своим.
corner-moved = Плитка { $tile } теперь в другом углу.
corner-given-up = Плитка { $tile } уйдёт из угла, верните её поскорее.
safe-row = Ход { $direction } здесь безопасен: плитка { $tile } не сдвинется, потому что её ряд заполнен.
safe-column = Ход { $direction } здесь безопасен: плитка { $tile } не сдвинется, потому что её столбец заполнен.

free-each = Любой оставляет { $tile } в углу.
free-one = Правила оставляют выбор, и этот ход выходит лучше.
next-twin = Затем соберите ещё одну { $tile } на отмеченной клетке.
next-grow = Затем дорастите { $small } на отмеченной клетке до { $tile }.
exception-text = По правилам надо { $other }, но здесь это хуже.
exception-room = Ход { $direction } оставляет больше пустых клеток: { $more } против { $fewer }.
line-by-rules = По правилам: { $direction }
line-instead = Если { $direction }

plan-home = Ваш угол: строка { $row }, столбец { $column }
plan-locked = Опорный ряд заполнен и не сдвинется
plan-marked = Отмечено для { $tile }: строка { $row }, столбец { $column }
