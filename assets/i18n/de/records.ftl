plot-scores =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien; Linie: Schnitt der letzten { $window }
    }
plot-scores-spoken =
    { $games ->
        [one] Punkte aus { $games } Partie. Zuletzt im Schnitt { $mean }.
       *[other] Punkte aus { $games } Partien. Zuletzt im Schnitt { $mean }.
    }
plot-tile-spoken = Größte Kachel { $tile }: { $games }
records-reset = Rekorde zurücksetzen…
records-best = Rekord
records-biggest = Größte Kachel
records-games = Partien
records-goals = Ziel erreicht
records-scores = Punkte pro Partie
records-tiles = Größte Kachel pro Partie
records-fastest = Am schnellsten zu jeder Kachel
records-no-milestones = Erreiche eine 64, dann stehen hier deine wenigsten Züge und deine Bestzeit.
records-fewest-moves = Wenigste Züge
records-least-time = Bestzeit
records-no-games = Beende eine Partie auf { $shape } ohne Hilfe, dann erscheint sie hier.
records-days = Gespielte Tage
records-streak = Tage in Folge
records-races = Sprints begonnen
records-races-finished = Sprints geschafft
records-best-times = Bestzeiten
records-no-races = Schaffe einen Sprint auf diesem Brett, dann stehen hier deine Bestzeit und ihre Zwischenzeiten.
races-plot = Deine Zeiten und das Mittel der letzten { $window }
races-best = Die zehn besten Läufe
races-sum = Summe der Besten: { $time }
races-segments = Dein schnellster Weg von jeder Kachel zur nächsten, aus allen Läufen.
records-best-game = Deine beste Partie
