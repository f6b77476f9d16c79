progress-accuracy = Точность по партиям
progress-accuracy-spoken =
    { $games ->
        [1] Точность за { $games } партию: { $mean }.
        [one] Точность за { $games } партию. Среднее за последнее время: { $mean }.
        [few] Точность за { $games } партии. Среднее за последнее время: { $mean }.
       *[other] Точность за { $games } партий. Среднее за последнее время: { $mean }.
    }
progress-habits = Чаще всего нарушаемые правила
progress-habits-text = Линии показывают, как часто это случалось, от первой разобранной партии до сегодня. Чем ниже, тем лучше.
progress-lately = Сейчас: { $often }
progress-at-first = Вначале: { $often }
progress-one-in = 1 ход из { $moves }
progress-never = ни разу
plot-few = Пока: { $values }. График появится с третьей партии.
