story-corner-lost =
    { $moves ->
        [0] Здесь угол был потерян окончательно
        [one] Через { $moves } ход угол был потерян окончательно
        [few] Через { $moves } хода угол был потерян окончательно
       *[other] Через { $moves } ходов угол был потерян окончательно
    }
story-no-corner = Крупные плитки так и не заняли угол
story-slip = Дорогой ход
good-move-title = Хороший ход
story-ask = Вы пошли { $played }. Другой ход лучше следует правилу «{ $rule }». Какой?
story-ask-chance = Вы пошли { $played }. У другого хода шанс был выше. У какого?
story-ask-good = Ход { $tempting } сразу даёт больше очков, но вы нашли ход лучше. Какой?
story-show-answer = Показать ответ
story-as-good = Да, ход { $direction } не хуже.
story-not = Не { $direction }.
story-chance = Ход { $better } оставляет больше шансов, чем ход { $played }.
story-left = Вы пошли { $played }, и старшая плитка больше не стояла в углу.
story-forced = Здесь ни один ход не оставил бы её в углу.
story-never = Начиная с 16, старшая плитка ни разу не стояла в углу.
story-next-game = На следующую партию: { $rule }.
story-in-corner = В углу
story-out-of-corner = Вне угла
gist-held = Угол удержан: ходов { $held } из { $moves }
gist-lost = Угол потерян на ходу { $number }
rule-see = К правилу
rule-previous = Предыдущее правило
rule-next = Следующее правило
focus-followed = Правило «{ $rule }» соблюдено: { $followed } из { $moves }.
