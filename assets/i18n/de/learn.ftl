tab-learn = Lernen
learn-lessons = Lektionen
learn-endgames = Endspiele
learn-endgames-text = Für alle, die 2048 erreicht haben und weit darüber hinaus wollen.
learn-help = Regeln und Tasten
learn-back = Zur Übersicht
learn-try-again = Noch einmal
learn-practise = Das üben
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
lesson-corner = Halte die Ecke
lesson-corner-text = In einer Ecke ist deine größte Kachel nicht im Weg. Prüfe vor dem Schieben, ob sie dort bleibt.
lesson-directions = Nutze zwei Richtungen
lesson-directions-text = Die Züge { $first } und { $second } führen zu deiner Ecke: Große Kacheln sammeln sich dort, neue erscheinen weit weg. Probier zuerst diese zwei, und schieb nur mit gutem Grund { $third }.
lesson-edge = Halte die Randreihe voll
lesson-edge-text = Ist die Reihe deiner größten Kachel voll und ohne gleiche Nachbarn, bewegt sie sich nicht: Du kannst frei nach links und rechts schieben. Entsteht darin eine Lücke, fülle sie zuerst.
lesson-chain = Bau eine Kette
lesson-chain-text = Reihe deine Kacheln von groß nach klein auf: Beginne in der Ecke und kehre am Ende der Reihe um wie eine Schlange. Eine Verschmelzung am Ende läuft dann durch die ganze Kette.
lesson-copies = Halte Paare zusammen
lesson-copies-text = Zwei gleiche Kacheln weit auseinander belegen zwei Felder und können nicht verschmelzen. Wähle den Zug, der sie nebeneinanderlegt.
lesson-merges = Verschmilz nicht alles
lesson-merges-text = Verschmelzen bringt wenig, wenn danach eine große Kachel am falschen Platz liegt. Schau, wo die Kacheln landen. Oft kann das Verschmelzen warten.
lesson-room = Schütze die freien Felder
lesson-room-text = Freie Felder sind dein Spielraum, und jede neue Kachel belegt eines. Wird es eng, zähle, wie viele jeder Zug frei lassen würde.
lesson-safe-slide = Wann weg von der Ecke?
lesson-safe-slide-text = Deine größte Kachel bleibt liegen, wenn ihre Linie voll ist und keine gleichen Nachbarn hat. Bei voller Reihe ist der Zug { $third } sicher, bei voller Spalte sogar der Zug { $fourth }.
lesson-recovery = Hol die Ecke zurück
lesson-recovery-text = Rutscht deine größte Kachel heraus, schieb sie sofort zurück, bevor eine neue ihren Platz einnimmt. Ist das schon passiert, bau von einer anderen Ecke aus neu auf.
lesson-larger-board = Beginne auf 5×5
lesson-larger-board-text = 5×5 hat dasselbe Ziel und viel mehr Platz, ideal für den ersten Sieg. Dieselben Gewohnheiten helfen auch dort.
lesson-play-larger-board = 5×5 spielen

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
