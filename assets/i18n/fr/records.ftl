plot-scores =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties ; courbe : moyenne des { $window } dernières
    }
plot-scores-spoken =
    { $games ->
        [one] Score de { $games } partie. Moyenne récente : { $mean }.
       *[other] Scores de { $games } parties. Moyenne récente : { $mean }.
    }
plot-tile-spoken = Plus grande tuile { $tile } : { $games }
records-reset = Effacer les records…
records-best = Meilleur score
records-biggest = Tuile max.
records-games = Parties
records-goals = But atteint
records-scores = Score par partie
records-tiles = Plus grande tuile par partie
records-fastest = Au plus vite vers chaque tuile
records-no-milestones = Formez un 64, et votre minimum de coups et votre meilleur temps apparaîtront ici.
records-fewest-moves = Coups min.
records-least-time = Temps min.
records-no-games = Terminez une partie en { $shape } sans aide, et elle apparaîtra ici.
records-days = Jours joués
records-streak = Jours de suite
records-races = Sprints lancés
records-races-finished = Sprints finis
records-best-times = Meilleurs temps
records-no-races = Terminez un Sprint sur cette grille, et votre meilleur temps apparaîtra ici avec ses temps de passage.
races-plot = Vos temps, et la moyenne des { $window } derniers
races-best = Les dix meilleures courses
races-sum = Somme des meilleurs : { $time }
races-segments = Votre passage le plus rapide d’une tuile à la suivante, toutes courses confondues.
records-best-game = Votre meilleure partie
