tab-play = Игра
tab-records = Рекорды
tab-history = История
tab-analyse = Анализ
tab-help = Справка
tab-settings = Настройки

direction-up = вверх
direction-right = вправо
direction-down = вниз
direction-left = влево
slide = Сдвинуть { $direction }

kind-ordinary = Обычная
kind-assisted = С подсказками
kind-practice = Тренировка
kind-imported = Импорт

suits-2x4 = На одну минуту
suits-3x3 = Для знатоков
suits-3x4 = Теснее, чем 4×4
suits-4x4 = Обычный размер
suits-5x5 = Первая победа
suits-6x6 = Долгие партии

count-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
count-games =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[other] { $games } партий
    }
count-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
percent = { $number } %
percent-below = <{ $number } %
percent-above = >{ $number } %
labelled = { $label }: { $value }
cancel = Отмена
undo = Отменить
paste = Вставить
board = Поле
position = Позиция
not-a-position = Это не позиция: { $cause }.
reading-history = Чтение истории…
use-help = Принять помощь
my-game = Моя партия
review-game = Разбор
mode-classic = Классика
mode-relaxed = Отдых
mode-daily = Игра дня
mode-sprint = Спринт
mode = Режим
menu = { $name }, сейчас: { $value }
