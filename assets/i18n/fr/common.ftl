tab-play = Jouer
tab-records = Records
tab-history = Historique
tab-analyse = Analyse
tab-help = Aide
tab-settings = Options

direction-up = vers le haut
direction-right = à droite
direction-down = vers le bas
direction-left = à gauche
slide = Jouer { $direction }

kind-ordinary = Normale
kind-assisted = Assistée
kind-practice = Entraînement
kind-imported = Importée

suits-2x4 = En une minute
suits-3x3 = Pour experts
suits-3x4 = Plus serré que 4×4
suits-4x4 = La taille d’origine
suits-5x5 = Première victoire
suits-6x6 = Parties longues

count-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
count-games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
count-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
percent = { $number } %
percent-below = <{ $number } %
percent-above = >{ $number } %
labelled = { $label } : { $value }
cancel = Annuler
undo = Annuler
paste = Coller
board = Grille
position = Position
not-a-position = Ce n’est pas une position : { $cause }.
reading-history = Lecture de l’historique…
use-help = Utiliser l’aide
my-game = Ma partie
review-game = Voir le bilan
mode-classic = Classique
mode-relaxed = Détente
mode-daily = Défi du jour
mode-sprint = Sprint
mode = Mode
menu = { $name }, actuellement { $value }
