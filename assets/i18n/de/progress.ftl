progress-accuracy = Genauigkeit pro Partie
progress-accuracy-spoken =
    { $games ->
        [one] Genauigkeit von { $games } Partie: { $mean }.
       *[other] Genauigkeit von { $games } Partien. Zuletzt im Schnitt { $mean }.
    }
progress-habits = Gewohnheiten
progress-habits-text = Fehler pro 100 Züge, von deiner ersten ausgewerteten Partie bis heute. Weniger ist besser.
