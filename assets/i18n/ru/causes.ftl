cause-not-found = такого файла или папки нет
cause-not-allowed = у вас нет прав доступа
cause-disk-full = на диске нет места
cause-read-only = диск доступен только для чтения
cause-is-folder = это папка
cause-file-in-the-way = на месте нужной папки находится файл
cause-no-memory = не хватает памяти
cause-system = система сообщает «{ $detail }»

cause-damaged = данные повреждены или обрываются
cause-other-version = версию формата { $version } эта версия twenty48 не читает
cause-newer = данные записаны более новой версией twenty48 (версия формата { $version })
cause-too-large = размер превышает предел в { $mib } МиБ
cause-too-deep =
    { $levels ->
        [one] вложенность превышает предел в { $levels } уровень
        [few] вложенность превышает предел в { $levels } уровня
       *[other] вложенность превышает предел в { $levels } уровней
    }
cause-foreign = это не файл { $expected }
cause-other-format = это файл { $found }, а не { $expected }
cause-line-damaged = строка { $line } повреждена
cause-missing-field = не хватает поля { $field }
cause-cut-short = данные обрываются
cause-inconsistent = ходы не приводят к указанным счёту и позиции
cause-misplaced = партия записана на месте партии другого поля или режима
cause-own-file = это один из служебных файлов папки данных
cause-in-use = сохранённые партии заняты другим окном
cause-cancelled = операция отменена
cause-crashed = в twenty48 произошёл сбой
cause-extension = имя должно оканчиваться на .ron или .vrs, чтобы был ясен формат
cause-starts-from-position = повтор 2048Verse не может хранить партию с заданной начальной позицией; используйте файл .ron

cause-start-unreadable = не удаётся прочитать начало
cause-move-unreadable = не удаётся прочитать ход { $number }: { $text }
cause-move-blocked = ход { $number } невозможен: ничего нельзя сдвинуть { $direction }
cause-move-odd-tile = на ходу { $number } новая плитка — не 2 и не 4
cause-move-off-board = на ходу { $number } новая плитка оказалась вне поля
cause-move-on-tile = на ходу { $number } новая плитка попала на занятую клетку

cause-empty = там пусто
cause-neither = это не партия и не позиция: { $cause }
cause-is-position = это позиция, а не партия
cause-is-game = это партия
cause-too-long = текст слишком длинный для поля
cause-no-board = twenty48 не видит здесь ни поля, ни партии, ни журнала; он читает ряды плиток, снимки экрана, повторы и журналы с позицией на каждый ход
cause-not-exponent = { $text } — не показатель степени из 0-9 или a-z
cause-not-tile = { $text } — не плитка: плитки — это 2, 4, 8 и так далее, а 0 — пустая клетка
cause-two-empties = здесь есть и { $mark }, и 0, так что 0 может быть наименьшей плиткой; запишите все пустые клетки одинаково
cause-unmarked = по рисунку не видно, какие клетки пусты; поставьте 0 в каждой из них
cause-one-row = это один ряд; укажите все ряды через косую черту, например «2 4 8/0 2 0/0 0 0»
cause-ragged =
    { $found ->
        [one] в ряду { $row } — { $found } клетка, а в ряду 1 — { $expected }
        [few] в ряду { $row } — { $found } клетки, а в ряду 1 — { $expected }
       *[other] в ряду { $row } — { $found } клеток, а в ряду 1 — { $expected }
    }
cause-square-count =
    { $squares ->
        [one] здесь { $squares } клетка, а поля бывают такие: { $boards }
        [few] здесь { $squares } клетки, а поля бывают такие: { $boards }
       *[other] здесь { $squares } клеток, а поля бывают такие: { $boards }
    }
cause-other-shape = здесь поле { $rows }×{ $columns }, а поля бывают такие: { $boards }
cause-several-positions =
    { $count ->
        [one] здесь { $count } позиция; указывайте по одной
        [few] здесь { $count } позиции; указывайте по одной
       *[other] здесь { $count } позиций; указывайте по одной
    }
cause-ambiguous = подходят два поля, { $first } и { $second }; укажите нужное
cause-damaged-save = это повреждённое сохранение другой игры 2048
cause-tiles-too-large = плитки слишком велики

cause-andstatus = это партия из 2048 от andstatus, её нельзя прочитать; укажите её поле как позицию
cause-tablebase-analysis = это анализ .rpl из 2048EndgameTablebase, его нельзя прочитать; откройте повтор, по которому он сделан
cause-tablebase-damaged = это повреждённый или неполный повтор 2048EndgameTablebase
cause-tablebase-version = это повтор 2048EndgameTablebase такой версии, которую нельзя прочитать
cause-tablebase-mismatch = это повтор 2048EndgameTablebase, в котором ход { $number } не соответствует предыдущей позиции
cause-link = это ссылка, а из сети ничего не загружается; позиция есть только в ссылках 2048verse.com/p/, поэтому скачайте повтор
cause-json = это JSON, но позиции в нём не найдено
cause-bad-json = это повреждённый JSON: { $detail }
cause-binary = это не текст; партии — это повторы .ron, .vrs, .hpr и 2048next
cause-no-header = заголовок повреждён: повтор начинается, например, с «4x4-1_» или «replay_»
cause-fibonacci = это партия с плитками Фибоначчи, а воспроизвести можно только обычную 2048
cause-several-replays =
    { $count ->
        [one] здесь { $count } повтор; указывайте по одному
        [few] здесь { $count } повтора; указывайте по одному
       *[other] здесь { $count } повторов; указывайте по одному
    }
cause-next-version = это повтор 2048next не версии 1, его нельзя прочитать; экспортируйте партию заново
cause-next-damaged = это повреждённый или неполный повтор 2048next; скопируйте его ещё раз целиком
cause-next-variant = это партия 2048next в варианте { $name }, а воспроизвести можно только обычную 2048
cause-next-diagonal = это партия 2048next с ходами по диагонали, а воспроизвести можно только обычную 2048
cause-next-edited = это партия 2048next, в которой поле изменили после хода { $number }, её нельзя воспроизвести
cause-picture-too-large = это изображение размером { $width } на { $height } пикселей, а предел равен { $millions } млн; вырежьте поле
cause-picture-damaged = это повреждённое изображение: { $detail }
cause-picture-no-board = это изображение, но поле 2048 на нём не найдено
