path-goal = Faites du { $tile } votre tuile habituelle
path-made =
    { $made ->
        [0] Pas atteint récemment
       *[other] { $made } de vos { $games } dernières parties
    }
path-start = Vos parties en 4×4 comptent ici
path-today = Aujourd’hui
path-yesterday = Hier
path-play = Jouer
path-result = Résultat
path-lesson = Une courte leçon, en cinq positions.
puzzles-waiting = Des exercices vous attendent
focus-none = Trouvez votre objectif
focus-none-text = Terminez une partie en 4×4, et vous aurez une règle à travailler.
focus-reminder = Objectif : { $focus }
focus-next = Votre prochain objectif :
focus-kept = Objectif tenu.
focus-closer = Plus près de votre objectif.
focus-missed = Objectif pas encore tenu.
challenges = Défis
challenge-number = Défi { $number }
challenge-same-tiles = toujours les mêmes tuiles
challenge-make = Faites { $tile }
challenge-make-text = Fusionnez jusqu’au { $tile }.
challenge-corner = Retour au coin
challenge-corner-text = Ramenez le { $tile } dans le coin marqué.
challenge-dig-out = Dégagez le { $tile }
challenge-dig-out-text = Fusionnez le { $tile } marqué.
challenge-room = De la place
challenge-room-text = Obtenez { $squares } cases vides.
challenge-stars = Étoiles : { $stars } sur 3
challenge-within = en { $moves } coups
challenge-solved = Résolu ! C’est faisable en { $moves } coups.
challenge-perfect = Résolu ! Il n’y a pas plus court.
challenge-out-of-moves = Plus de coups
challenge-no-way = Plus de chemin court. Réessayez.
ending-see-how = Voir comment
ending-retry = Reprendre de là
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
medal-at = { $medal } à { $tile }
daily-squares = Votre dernière grille suit, en carrés de couleur.
