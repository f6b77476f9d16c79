replay-previous = Coup précédent
replay-next = Coup suivant
replay-pause-spoken = Mettre le replay en pause
replay-play-spoken = Lire le replay
replay-pause = Pause
replay-play = Lire
replay-move = Coup
replay-start = Début
replay-from-here = Jouer d’ici
replay-analyse = Analyser
replay-analyse-spoken = Analyser cette position
replay-export = Exporter…
replay-end = Fin
replay-place =
    { $made ->
        [one] Après { $made } coup sur { $moves }
       *[other] Après { $made } coups sur { $moves }
    }
replay-milestone = { $tile } au coup { $moves }, après { $time }

review-clean = Aucun faux pas notable
review-progress = Bilan en cours : coup { $judged } sur { $moves }
review-rest = Bilan de toute la partie
review-not-allowed = Cette partie est en cours et n’autorise aucune aide. Son bilan sera possible une fois la partie terminée.
graph-chance-onward = Chances de faire { $tile }, puis les tuiles suivantes
graph-no-tile = Pas de plus grande tuile à viser

review-move = Coup { $number }
review-moment-spoken = Moment clé { $number } : { $title }. { $place }
review-back = Retour au bilan

retry-next = Suivant
retry-done = Terminé

review-at-end = C’est la fin de la partie. Reculez, ou choisissez un coup sur le graphique.
review-not-yet = Ce coup n’a pas été évalué.
review-played = joué
review-costliest = Coups les plus coûteux
review-no-errors = Aucun : pas un coup n’a coûté assez pour être une erreur.
