history-empty = Здесь появляются все законченные и оставленные партии. Можно также перетащить в окно файл повтора.
history-no-match = Под эти фильтры не подходит ни одна партия.
history-all = Все
history-kind = Тип
history-import = Импорт…
history-paste-tip = Импортировать повтор из буфера обмена
history-date = Дата
history-score = Счёт
history-tile = Плитка
history-moves = Ходы
history-time = Время
history-accuracy = Точность
history-sort = Сортировка: { $column }
history-game =
    { $points ->
        [one] { $shape }, { $points } очко, { $kind }, { $date }
        [few] { $shape }, { $points } очка, { $kind }, { $date }
       *[other] { $shape }, { $points } очков, { $kind }, { $date }
    }
history-open = Открыть: { $game }
history-delete = Удалить: { $game }
history-unreadable =
    { $games ->
        [1] Не удаётся прочитать { $file }: { $cause }.
        [one] Не удаётся прочитать { $games } партию, например { $file }: { $cause }.
        [few] Не удаётся прочитать { $games } партии, например { $file }: { $cause }.
       *[other] Не удаётся прочитать { $games } партий, например { $file }: { $cause }.
    }
graph-ends = График кончается на плитке { $tile }: шансы собрать плитки крупнее неизвестны.
replay-milestone-untimed = { $tile } на ходу { $moves }
kind-claimed = Импорт, моя
history-folder = Папка…
history-folder-tip = Импортировать все партии из папки
claim-text = Из ваших партий берутся задачи, цель и графики.
claim-one = Это моя партия
claim-many = Это мои партии
work-claim = Отметка партий
failed-claim = Не удалось отметить партию: { $cause }.
notice-not-imported = Файлов без читаемой партии: { $files }.
notice-no-games = В этой папке нет партий.
claim-progress = Разобрано: { $done } из { $all }
history-file = Файл…
history-order = Порядок
history-near = Одно слияние до { $tile }
