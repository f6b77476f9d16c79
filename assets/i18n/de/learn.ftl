tab-learn = Lernen
learn-lessons = Lektionen
learn-endgames = Endspiele
learn-endgames-text = Für alle, die 2048 erreicht haben und weit darüber hinaus wollen.
learn-help = Regeln und Tasten
learn-back = Zur Übersicht
learn-try-again = Noch einmal
learn-progress = { $done } von { $total }
learn-lesson-done = Fertig

puzzles-due =
    { $puzzles ->
        [one] { $puzzles } Aufgabe fällig
       *[other] { $puzzles } Aufgaben fällig
    }
puzzles-source = Aus deinen eigenen Partien.
puzzles-commonest = Aus deinen Partien. Am häufigsten: { $habit }.
puzzles-start = Start
puzzles-none-text = Beende eine Partie, dann kehren ihre Schlüsselmomente hier als Aufgaben wieder.
puzzles-none-due = Keine Aufgaben fällig
puzzles-next-due = Die nächste kommt am { $date } wieder.
puzzles-learnt =
    { $puzzles ->
        [one] Du hast { $puzzles } Aufgabe gemeistert.
       *[other] Du hast { $puzzles } Aufgaben gemeistert.
    }
puzzle-title = Aufgabe
puzzle-text = Das ist aus einer deiner Partien, vielleicht gespiegelt oder gedreht. Finde einen besseren Zug als damals.
puzzle-round-done = Auf Anhieb richtig: { $right } von { $total }.

quiz-question = Wohin würdest du schieben?
quiz-thinking = Dein Zug wird geprüft…
quiz-right = Ja, schieb { $direction }.
quiz-wrong = Es gibt einen besseren Zug als { $direction }.
quiz-all-alike = Hier sind alle Züge etwa gleich gut.
quiz-worse = Schlechter: { $direction }
quiz-next = Weiter
quiz-finish = Fertig

lesson-finished = Damit ist die Lektion geschafft.

drill-formation = { $formation }: Bilde { $tile }
drill-in-play = Läuft
drill-tally = Gelungene Versuche: { $successes } von { $tries } ({ $rate }).
drill-made = Du hast die { $tile } geschafft!
drill-lost = Kein Zug mehr möglich.
drill-best = Zug { $number } { $played } war der beste.
drill-good = Zug { $number } { $played } war gut.
drill-hopeless = Zug { $number }: Keine Richtung hatte große Chancen.
drill-inaccuracy = Zug { $number } { $played } war eine Ungenauigkeit. Besser war { $better }.
drill-mistake = Zug { $number } { $played } war ein Fehler. Besser war { $better }.
drill-blunder = Zug { $number } { $played } war ein Patzer. Besser war { $better }.
drill-last-error = Dein letzter Fehler, in Zug { $number }:
