replay-previous = Предыдущий ход
replay-next = Следующий ход
replay-pause-spoken = Приостановить повтор
replay-play-spoken = Запустить повтор
replay-pause = Пауза
replay-play = Пуск
replay-move = Ход
replay-start = Начало
replay-from-here = Играть отсюда
replay-analyse = Анализ
replay-analyse-spoken = Анализировать эту позицию
replay-export = Экспорт…
replay-end = Конец
replay-place = После хода { $made } из { $moves }
replay-milestone = { $tile } на ходу { $moves }, за { $time }

review-clean = Заметных промахов нет
review-progress = Разбор: ход { $judged } из { $moves }
review-rest = Разобрать всю партию
review-not-allowed = Вы ещё играете эту партию, а помощь в ней запрещена. Разобрать её можно после окончания.
graph-chance-onward = Шанс собрать { $tile }, затем каждую следующую
graph-no-tile = Плитки крупнее не собрать

review-move = Ход { $number }
review-moment-spoken = Ключевой момент { $number }: { $title }. { $place }
review-back = Назад к разбору

retry-next = Дальше
retry-done = Готово

review-at-end = Это конец партии. Вернитесь назад или выберите ход на графике.
review-not-yet = Этот ход не разобран.
review-played = ваш ход
review-costliest = Худшие ходы
review-no-errors = Их нет: ни один ход не был так плох, чтобы считаться ошибкой.
