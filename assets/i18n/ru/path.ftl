path-goal = Сделайте { $tile } своей обычной плиткой
path-made =
    { $made ->
        [0] В последних партиях не было
       *[other] { $made } из последних { $games } партий
    }
path-start = Здесь учитываются партии 4×4
path-today = Сегодня
path-yesterday = Вчера
path-play = Играть
path-result = Итог
path-lesson = Короткий урок из пяти позиций.
puzzles-waiting = Вас ждут задачи
focus-none = Найдите свою цель
focus-none-text = Доиграйте партию 4×4, и вы получите одно правило для отработки.
focus-reminder = Цель: { $focus }
focus-next = Ваша следующая цель:
focus-kept = Цель выполнена.
focus-closer = Уже ближе к цели.
focus-missed = Цель пока не выполнена.
challenges = Испытания
challenge-number = Испытание { $number }
challenge-same-tiles = плитки всегда одни и те же
challenge-make = Соберите { $tile }
challenge-make-text = Объединяйте плитки до { $tile }.
challenge-corner = Назад в угол
challenge-corner-text = Верните плитку { $tile } в отмеченный угол.
challenge-dig-out = Достаньте { $tile }
challenge-dig-out-text = Объедините отмеченную плитку { $tile }.
challenge-room = Больше места
challenge-room-text = Освободите { $squares } клеток.
challenge-stars = Звёзд: { $stars } из 3
challenge-within =
    { $moves ->
        [one] за { $moves } ход
        [few] за { $moves } хода
       *[other] за { $moves } ходов
    }
challenge-solved =
    { $moves ->
        [one] Решено! Можно и за { $moves } ход.
        [few] Решено! Можно и за { $moves } хода.
       *[other] Решено! Можно и за { $moves } ходов.
    }
challenge-perfect = Решено! Короче не бывает.
challenge-out-of-moves = Ходы закончились
challenge-no-way = Короткого пути нет. Начните заново.
ending-see-how = Посмотреть
ending-retry = Переиграть оттуда
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
medal-at = { $medal } за { $tile }
daily-squares = К нему прилагается поле из цветных квадратов.
