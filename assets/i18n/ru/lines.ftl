

promise =
    { $moves ->
        [1] Ход { $better } сразу даёт { $tile }.
        [few] Ход { $better } даёт { $tile } примерно за { $moves } хода.
       *[other] Ход { $better } даёт { $tile } примерно за { $moves } ходов.
    }
promise-usually =
    { $moves ->
        [few] Ход { $better } обычно даёт { $tile } примерно за { $moves } хода.
       *[other] Ход { $better } обычно даёт { $tile } примерно за { $moves } ходов.
    }


why-unlinked = Ход { $played } оставляет плитку { $tile } в стороне от плитки { $larger }. После хода { $better } они рядом, и одно объединение может вести к следующему.
outcome-ends-often = После хода { $played } партия часто заканчивается через несколько ходов.
outcome-ends-usually = После хода { $played } партия обычно заканчивается через несколько ходов.
outcome-corner-often = После хода { $played } плитка { $tile } часто оказывается вне угла.
outcome-corner-usually = После хода { $played } плитка { $tile } обычно оказывается вне угла.
outcome-rarer = После хода { $better } это менее вероятно.
outcome-corner-back = Ход { $better } чаще возвращает плитку { $tile } в угол за несколько ходов, чем ход { $played }.
outcome-missed = После хода { $played } это чаще не выходит.
outcome-frees = Ход { $better } обычно освобождает плитку { $small } за плиткой { $behind }.
outcome-room = Ход { $better } даёт простор: через несколько ходов пустых клеток примерно на { $more } больше.
moment-near =
    { $moves ->
        [one] До { $tile } оставался { $moves } ход
        [few] До { $tile } оставалось { $moves } хода
       *[other] До { $tile } оставалось { $moves } ходов
    }
moment-near-another =
    { $moves ->
        [one] До ещё одной плитки { $tile } оставался { $moves } ход
        [few] До ещё одной плитки { $tile } оставалось { $moves } хода
       *[other] До ещё одной плитки { $tile } оставалось { $moves } ходов
    }

turning-title = Перелом случился на ходу { $number }
turning-move = Ход { $played } снизил шанс собрать { $tile } с { $from } до { $to }.
turning-luck = Дело в новой плитке: появившись на этой клетке, { $spawn } снизила шанс собрать { $tile } с { $from } до { $to }.
turning-slim = Шанс собрать { $tile } к тому времени был уже мал, и дело не в одном ходе.
good-move-title = Хороший ход
good-move = Ход { $tempting } сразу принёс бы больше очков, но вы пошли { $played }. Так шанс собрать { $tile } остался { $from } вместо { $to }.
reckoning = В процентных пунктах шанса собрать { $tile } ваши ходы дали { $worth }, а новые плитки { $luck }.
reckoning-lost = Почти каждая проигранная партия кончается неудачными плитками.

evidence-share = Самая большая плитка была вне углов { $share } партии.
evidence-times =
    { $times ->
        [1] Дороже всего обошлась ошибка «{ $habit }», хотя она была всего одна.
        [few] Дороже всего обошлась ошибка «{ $habit }»: она случилась { $times } раза.
       *[other] Дороже всего обошлась ошибка «{ $habit }»: она случилась { $times } раз.
    }
evidence-example = Самый дорогой пример — ход { $number }.

heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
