tab-play = Gioca
tab-records = Record
tab-history = Storico
tab-analyse = Analisi
tab-help = Guida
tab-settings = Opzioni

direction-up = verso l’alto
direction-right = a destra
direction-down = verso il basso
direction-left = a sinistra
slide = Scorri { $direction }

kind-ordinary = Normale
kind-assisted = Assistita
kind-practice = Pratica
kind-imported = Importata

suits-2x4 = Dura un minuto
suits-3x3 = Per esperti
suits-3x4 = Se 4×4 ti sta larga
suits-4x4 = Il formato originale
suits-5x5 = Prima vittoria
suits-6x6 = Partite lunghe

count-moves =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
count-games =
    { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    }
count-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
percent = { $number }%
percent-below = <{ $number }%
percent-above = >{ $number }%
labelled = { $label }: { $value }
cancel = Annulla
undo = Annulla
paste = Incolla
board = Griglia
position = Posizione
not-a-position = Non è una posizione: { $cause }.
reading-history = Lettura dello storico…
use-help = Usa l’aiuto
my-game = La mia partita
review-game = Revisione
mode-classic = Classica
mode-relaxed = Relax
mode-daily = Del giorno
mode-sprint = Sprint
mode = Modalità
menu = { $name }, ora { $value }
