tab-learn = Учёба
learn-lessons = Уроки
learn-endgames = Эндшпили
learn-endgames-text = Для тех, кто уже собрал 2048 и хочет пойти гораздо дальше.
learn-help = Правила и клавиши
learn-back = Назад к учёбе
learn-try-again = Ещё раз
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
