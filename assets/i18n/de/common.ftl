tab-play = Spiel
tab-records = Rekorde
tab-history = Verlauf
tab-analyse = Analyse
tab-help = Hilfe
tab-settings = Optionen

direction-up = nach oben
direction-right = nach rechts
direction-down = nach unten
direction-left = nach links
slide = Schieb { $direction }

kind-ordinary = Normal
kind-assisted = Mit Hilfe
kind-practice = Übung
kind-imported = Importiert

suits-2x4 = Für eine Minute
suits-3x3 = Für Profis
suits-3x4 = Enger als 4×4
suits-4x4 = Die Originalgröße
suits-5x5 = Zum ersten Sieg
suits-6x6 = Für lange Partien

count-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
count-games =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
count-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
percent = { $number } %
percent-below = <{ $number } %
percent-above = >{ $number } %
labelled = { $label }: { $value }
cancel = Abbrechen
undo = Zurück
paste = Einfügen
board = Brett
position = Stellung
not-a-position = Das ist keine Stellung: { $cause }.
reading-history = Verlauf wird gelesen…
use-help = Hilfe nutzen
my-game = Meine Partie
review-game = Auswertung
mode-classic = Klassisch
mode-relaxed = Locker
mode-daily = Tagespartie
mode-sprint = Sprint
mode = Modus
menu = { $name }, zurzeit { $value }
