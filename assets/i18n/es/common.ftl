tab-play = Jugar
tab-records = Récords
tab-history = Historial
tab-analyse = Análisis
tab-help = Ayuda
tab-settings = Ajustes

direction-up = hacia arriba
direction-right = a la derecha
direction-down = hacia abajo
direction-left = a la izquierda
slide = Deslizar { $direction }

kind-ordinary = Normal
kind-assisted = Asistida
kind-practice = Práctica
kind-imported = Importada

suits-2x4 = Dura un minuto
suits-3x3 = Para expertos
suits-3x4 = Si 4×4 te sobra
suits-4x4 = El tamaño original
suits-5x5 = Primera victoria
suits-6x6 = Partidas largas

count-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
count-games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
count-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
percent = { $number } %
percent-below = <{ $number } %
percent-above = >{ $number } %
labelled = { $label }: { $value }
cancel = Cancelar
undo = Deshacer
paste = Pegar
board = Tablero
position = Posición
not-a-position = Eso no es una posición: { $cause }.
reading-history = Leyendo el historial…
use-help = Usar ayuda
my-game = Mi partida
review-game = Ver revisión
mode-classic = Clásico
mode-relaxed = Relajado
mode-daily = Reto diario
mode-sprint = Sprint
mode = Modo
menu = { $name }, ahora { $value }
