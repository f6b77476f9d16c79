plot-scores =
    { $games ->
        [1] { $games } партия
        [one] { $games } партия; линия — среднее последних { $window }
        [few] { $games } партии; линия — среднее последних { $window }
       *[other] { $games } партий; линия — среднее последних { $window }
    }
plot-scores-spoken =
    { $games ->
        [one] Счёт за { $games } партию. Среднее за последнее время: { $mean }.
        [few] Счёт за { $games } партии. Среднее за последнее время: { $mean }.
       *[other] Счёт за { $games } партий. Среднее за последнее время: { $mean }.
    }
plot-tile-spoken = Старшая плитка { $tile }: { $games }
records-reset = Сбросить рекорды…
records-best = Личный рекорд
records-biggest = Старшая плитка
records-games = Партии
records-goals = Цель взята
records-scores = Счёт по партиям
records-tiles = Старшая плитка по партиям
records-fastest = Быстрее всего до каждой плитки
records-no-milestones = Соберите 64, и здесь появятся ваши рекорды по ходам и времени.
records-fewest-moves = Мин. ходов
records-least-time = Мин. время
records-no-games = Закончите партию на { $shape } без помощи, и она появится здесь.
records-days = Дней сыграно
records-streak = Дней подряд
records-races = Стартов
records-races-finished = Финишей
records-best-times = Лучшее время
records-no-races = Пройдите спринт на этом поле, и здесь появится ваше лучшее время с отсечками.
races-plot = Ваше время и среднее за последние { $window }
races-best = Десять лучших забегов
races-sum = Сумма лучших: { $time }
races-segments = Самый быстрый путь от каждой плитки к следующей во всех забегах.
records-best-game = Ваша лучшая партия
