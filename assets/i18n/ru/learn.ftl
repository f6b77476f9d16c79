tab-learn = Учёба
learn-lessons = Уроки
learn-endgames = Эндшпили
learn-endgames-text = Для тех, кто уже собрал 2048 и хочет пойти гораздо дальше.
learn-help = Правила и клавиши
learn-back = Назад к учёбе
learn-try-again = Ещё раз
learn-practise = Отработать
learn-progress = { $done } из { $total }
learn-lesson-done = Пройден

puzzles-due =
    { $puzzles ->
        [one] Вас ждёт { $puzzles } задача
        [few] Вас ждут { $puzzles } задачи
       *[other] Вас ждут { $puzzles } задач
    }
puzzles-source = Из ваших партий.
puzzles-commonest = Из ваших партий. Чаще всего: «{ $habit }».
puzzles-start = Начать
puzzles-none-text = Закончите партию, и её ключевые моменты вернутся сюда как задачи.
puzzles-none-due = Сейчас задач нет
puzzles-next-due = Следующая вернётся { $date }
puzzles-learnt =
    { $puzzles ->
        [one] Вы освоили { $puzzles } задачу.
        [few] Вы освоили { $puzzles } задачи.
       *[other] Вы освоили { $puzzles } задач.
    }
puzzle-title = Задача
puzzle-text = Это позиция из вашей партии, возможно, отражённая или повёрнутая. Найдите ход лучше, чем тогда.
puzzle-round-done = Верно с первой попытки: { $right } из { $total }.

quiz-question = Куда бы вы сдвинули плитки?
quiz-thinking = Проверка хода…
quiz-right = Да, нужен ход { $direction }.
quiz-wrong = Есть ход лучше, чем { $direction }.
quiz-all-alike = Здесь все ходы примерно равны.
quiz-worse = Хуже: { $direction }
quiz-next = Дальше
quiz-finish = Готово

lesson-finished = Урок пройден.
lesson-corner = Держите угол
lesson-corner-text = В углу старшая плитка никому не мешает. Перед ходом проверьте, что она там и останется.
lesson-directions = Ходите в две стороны
lesson-directions-text = Ходы { $first } и { $second } ведут к вашему углу: крупные плитки собираются там, а новые появляются вдали. Сначала пробуйте эти два хода, а { $third } ходите только по делу.
lesson-edge = Заполняйте крайний ряд
lesson-edge-text = Если ряд со старшей плиткой полон и в нём нет одинаковых соседей, он неподвижен, и можно свободно ходить влево и вправо. Если в нём появилась дыра, сначала закройте её.
lesson-chain = Стройте цепочку
lesson-chain-text = Выстраивайте плитки от крупных к мелким: начните с угла, а в конце ряда поверните назад змейкой. Тогда одно объединение в хвосте пройдёт по всей цепочке.
lesson-copies = Держите пары рядом
lesson-copies-text = Две одинаковые плитки вдали друг от друга занимают две клетки и не могут объединиться. Выберите ход, который поставит их рядом.
lesson-merges = Не объединяйте всё подряд
lesson-merges-text = От объединения мало толку, если крупная плитка окажется не на месте. Смотрите, куда встанут плитки. Объединение часто может подождать.
lesson-room = Берегите пустые клетки
lesson-room-text = Пустые клетки — ваше место для манёвра, и каждая новая плитка занимает одну. Когда их мало, считайте, сколько останется после каждого хода.
lesson-safe-slide = Когда можно от угла
lesson-safe-slide-text = Старшая плитка не сдвинется, если её линия заполнена и в ней нет одинаковых соседей. При полном ряде безопасен ход { $third }, а при полном столбце — даже ход { $fourth }.
lesson-recovery = Верните угол
lesson-recovery-text = Если старшая плитка ушла из угла, сразу верните её, пока место не заняла новая. Если уже заняла, стройте заново от другого угла.
lesson-larger-board = Начните с 5×5
lesson-larger-board-text = На 5×5 цель та же, а места гораздо больше, так что впервые победить проще всего там. Приёмы те же.
lesson-play-larger-board = Играть на 5×5

drill-formation = { $formation }: соберите { $tile }
drill-in-play = В игре
drill-tally = Удачных попыток: { $successes } из { $tries } ({ $rate }).
drill-made = Вы собрали { $tile }!
drill-lost = Ходов больше нет.
drill-best = Ход { $number }: { $played } — лучший ход.
drill-good = Ход { $number }: { $played } — хороший ход.
drill-hopeless = Ход { $number }: шансов было мало при любом ходе.
drill-inaccuracy = Ход { $number }: { $played } — неточность. Лучше было { $better }.
drill-mistake = Ход { $number }: { $played } — ошибка. Лучше было { $better }.
drill-blunder = Ход { $number }: { $played } — зевок. Лучше было { $better }.
drill-last-error = Ваш последний промах, ход { $number }:
