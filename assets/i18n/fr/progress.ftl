progress-accuracy = Précision par partie
progress-accuracy-spoken =
    { $games ->
        [one] Précision de { $games } partie : { $mean }.
       *[other] Précision de { $games } parties. Moyenne récente : { $mean }.
    }
progress-habits = Habitudes
progress-habits-text = Faux pas pour 100 coups, de votre premier bilan à aujourd’hui. Moins il y en a, mieux c’est.
