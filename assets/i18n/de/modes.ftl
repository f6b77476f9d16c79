count-undos = { $undos }-mal zurückgenommen

calendar = Kalender
month-before = Voriger Monat
month-after = Nächster Monat
daily-not-played = nicht gespielt
daily-is-practice = Nur der erste Versuch des Tages zählt
daily-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-shared =
    twenty48 Tagespartie { $date }
    { $result }
copy-result = Ergebnis kopieren
copy-result-of = Ergebnis vom { $date } kopieren
result-copied = Das Ergebnis ist in der Zwischenablage.

sprint-to = Sprint bis { $tile }
race-waits = Die Uhr startet mit deinem ersten Zug.
race-result = { $tile } in { $time }
moves-a-second = { $rate } Züge pro Sekunde
split-against-best = { $tile } in { $time } ({ $difference })
