

coach-reviewing = Идёт разбор партии…

coach-setting = Тренер в игре
coach-setting-text = После плохого хода объясняет, что не так, и предлагает его отменить. Партии с тренером не идут в зачёт рекордов.
coach-question = Включить тренера в этой партии? Тогда она не пойдёт в зачёт рекордов.
coach-question-undo = Вы видели разбор. После отмены хода партия не пойдёт в зачёт рекордов.
coach-take-back =
    { $moves ->
        [one] Отменить { $moves } ход
        [few] Отменить { $moves } хода
       *[other] Отменить { $moves } ходов
    }
heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
