progress-accuracy = Précision par partie
progress-accuracy-spoken =
    { $games ->
        [one] Précision de { $games } partie : { $mean }.
       *[other] Précision de { $games } parties. Moyenne récente : { $mean }.
    }
progress-habits = Les règles que vous enfreignez le plus
progress-habits-text = Chaque courbe montre sa fréquence, de votre premier bilan à aujourd’hui. Plus elle est basse, mieux c’est.
progress-lately = Récemment : { $often }
progress-at-first = Au début : { $often }
progress-one-in = 1 coup sur { $moves }
progress-never = jamais
plot-few = Jusqu’ici : { $values }. Le graphique commence à la troisième partie.
