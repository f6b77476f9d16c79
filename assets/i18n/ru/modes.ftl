count-undos =
    { $undos ->
        [one] { $undos } отмена
        [few] { $undos } отмены
       *[other] { $undos } отмен
    }

calendar = Календарь
month-before = Предыдущий месяц
month-after = Следующий месяц
daily-not-played = не сыграно
daily-is-practice = В зачёт идёт лишь первая попытка дня
daily-streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[other] { $days } дней подряд
    }
daily-shared =
    twenty48, игра дня { $date }
    { $result }
copy-result = Копировать итог
copy-result-of = Копировать итог за { $date }
result-copied = Итог скопирован в буфер обмена.

sprint-to = Спринт до { $tile }
race-waits = Время пойдёт с первого хода.
race-result = { $tile } за { $time }
moves-a-second = { $rate } хода в секунду
split-against-best = { $tile } за { $time } ({ $difference })
