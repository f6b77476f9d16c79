cause-not-found = no existe ese archivo o carpeta
cause-not-allowed = no tienes permiso
cause-disk-full = el disco está lleno
cause-read-only = el disco es de solo lectura
cause-is-folder = es una carpeta
cause-file-in-the-way = hay un archivo donde debería haber una carpeta
cause-no-memory = no hay suficiente memoria
cause-system = el sistema dice «{ $detail }»

cause-damaged = está dañado o incompleto
cause-other-version = usa la versión { $version } del formato, que este twenty48 no lee
cause-newer = lo escribió un twenty48 más reciente (versión { $version } del formato)
cause-too-large = supera el límite de { $mib } MiB
cause-too-deep = supera el límite de { $levels } niveles de anidamiento
cause-foreign = no es un archivo { $expected }
cause-other-format = es un archivo { $found }, no un archivo { $expected }
cause-line-damaged = la línea { $line } está dañada
cause-missing-field = falta el campo { $field }
cause-cut-short = está incompleto
cause-inconsistent = sus jugadas no llevan a la puntuación y la posición que indica
cause-misplaced = tiene una partida en el lugar de la de otro tablero o modo
cause-own-file = es uno de los archivos propios de la carpeta de datos
cause-in-use = otra ventana está usando las partidas guardadas
cause-cancelled = se canceló la tarea
cause-crashed = twenty48 tiene un fallo
cause-extension = su nombre debe terminar en .ron o .vrs, para indicar el formato
cause-starts-from-position = una repetición de 2048Verse no admite partidas que empiezan en una posición preparada; usa un archivo .ron

cause-start-unreadable = su inicio es ilegible
cause-move-unreadable = la jugada { $number } es ilegible: { $text }
cause-move-blocked = la jugada { $number } no es válida: nada puede deslizarse { $direction }
cause-move-odd-tile = la ficha nueva de la jugada { $number } no es un 2 ni un 4
cause-move-off-board = la ficha nueva de la jugada { $number } cae fuera del tablero
cause-move-on-tile = la ficha nueva de la jugada { $number } cae en una casilla ocupada

cause-empty = está vacío
cause-neither = no es una partida ni una posición: { $cause }
cause-is-position = es una posición, no una partida
cause-is-game = es una partida
cause-too-long = es demasiado largo para un tablero
cause-no-board = no es un tablero, una partida ni un registro que twenty48 conozca; lee filas de fichas, capturas de pantalla, repeticiones y registros con un tablero por jugada
cause-not-exponent = { $text } no es un exponente de 0-9 o a-z
cause-not-tile = { $text } no es una ficha: las fichas son 2, 4, 8, etc., y 0 es una casilla vacía
cause-two-empties = tiene { $mark } y también 0, así que 0 podría ser la ficha más pequeña; escribe igual todas las casillas vacías
cause-unmarked = el dibujo no muestra qué casillas están vacías; escribe un 0 en cada una
cause-one-row = es una sola fila; escríbelas todas, separadas por barras, como en «2 4 8/0 2 0/0 0 0»
cause-ragged =
    { $found ->
        [one] la fila { $row } tiene { $found } casilla, pero la fila 1 tiene { $expected }
       *[other] la fila { $row } tiene { $found } casillas, pero la fila 1 tiene { $expected }
    }
cause-square-count =
    { $squares ->
        [one] tiene { $squares } casilla, pero los tableros son de { $boards }
       *[other] tiene { $squares } casillas, pero los tableros son de { $boards }
    }
cause-other-shape = su tablero es de { $rows }×{ $columns }, pero los tableros son de { $boards }
cause-several-positions =
    { $count ->
       *[other] contiene { $count } posiciones; usa una cada vez
    }
cause-ambiguous = podrían ser dos tableros, { $first } o { $second }; indica el que quieres
cause-damaged-save = es una partida guardada de otro juego de 2048 y está dañada
cause-tiles-too-large = sus fichas son demasiado grandes

cause-andstatus = es una partida del 2048 de andstatus, que no se puede leer; introduce su tablero como posición
cause-tablebase-analysis = es un análisis .rpl de 2048EndgameTablebase, que no se puede leer; abre la repetición de la que salió
cause-tablebase-damaged = es una repetición de 2048EndgameTablebase dañada o incompleta
cause-tablebase-version = es una repetición de 2048EndgameTablebase de una versión que no se puede leer
cause-tablebase-mismatch = es una repetición de 2048EndgameTablebase en la que la jugada { $number } no encaja con la posición anterior
cause-link = es un enlace, y no se descarga nada; solo los enlaces 2048verse.com/p/ contienen su posición, así que descarga la repetición
cause-json = es JSON, pero no se encontró ninguna posición en él
cause-bad-json = es JSON dañado: { $detail }
cause-binary = no es texto; las partidas son repeticiones .ron, .vrs, .hpr y de 2048next
cause-no-header = su encabezado está dañado: una repetición empieza con algo como «4x4-1_» o «replay_»
cause-fibonacci = es una partida con fichas de Fibonacci, y solo se puede reproducir el 2048 normal
cause-several-replays =
    { $count ->
       *[other] contiene { $count } repeticiones; usa una cada vez
    }
cause-next-version = es una repetición de 2048next de una versión distinta de la 1, que no se puede leer; vuelve a exportar la partida
cause-next-damaged = es una repetición de 2048next dañada o incompleta; vuelve a copiarla entera
cause-next-variant = es una partida de 2048next de la variante { $name }, y solo se puede reproducir el 2048 normal
cause-next-diagonal = es una partida de 2048next con jugadas en diagonal, y solo se puede reproducir el 2048 normal
cause-next-edited = es una partida de 2048next cuyo tablero se modificó tras la jugada { $number }, y no se puede reproducir
cause-picture-too-large = es una imagen de { $width } por { $height } píxeles, y el límite es de { $millions } millones; recorta el tablero
cause-picture-damaged = es una imagen dañada: { $detail }
cause-picture-no-board = es una imagen, pero no se encontró en ella ningún tablero de 2048
