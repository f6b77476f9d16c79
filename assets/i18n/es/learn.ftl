tab-learn = Aprender
learn-lessons = Lecciones
learn-endgames = Finales
learn-endgames-text = Para quienes ya llegaron a 2048 y quieren ir mucho más lejos.
learn-help = Reglas y teclas
learn-back = Volver a Aprender
learn-try-again = Reintentar
learn-practise = Practicarlo
learn-progress = { $done } de { $total }
learn-lesson-done = Hecha

puzzles-due =
    { $puzzles ->
        [one] { $puzzles } ejercicio pendiente
       *[other] { $puzzles } ejercicios pendientes
    }
puzzles-source = De tus propias partidas.
puzzles-commonest = De tus propias partidas. Lo más común: «{ $habit }».
puzzles-start = Empezar
puzzles-none-text = Termina una partida y sus momentos clave volverán aquí como ejercicios.
puzzles-none-due = No hay ejercicios pendientes
puzzles-next-due = El próximo vuelve el { $date }.
puzzles-learnt =
    { $puzzles ->
        [one] Ya dominas { $puzzles } ejercicio.
       *[other] Ya dominas { $puzzles } ejercicios.
    }
puzzle-title = Ejercicio
puzzle-text = Viene de una de tus partidas, quizá reflejada o girada. Busca una jugada mejor que la que hiciste.
puzzle-round-done = Aciertos al primer intento: { $right } de { $total }.

quiz-question = ¿Hacia dónde deslizarías?
quiz-thinking = Comprobando tu jugada…
quiz-right = Sí, desliza { $direction }.
quiz-wrong = Hay una jugada mejor que deslizar { $direction }.
quiz-all-alike = Aquí todas las jugadas valen casi lo mismo.
quiz-worse = Peor: { $direction }
quiz-next = Siguiente
quiz-finish = Terminar

lesson-finished = Lección completada.
lesson-corner = Conserva la esquina
lesson-corner-text = En una esquina, tu ficha mayor no estorba. Antes de deslizar, comprueba que seguirá ahí.
lesson-directions = Usa dos direcciones
lesson-directions-text = Deslizar { $first } y { $second } empuja hacia tu esquina: las fichas grandes se reúnen ahí y las nuevas salen lejos. Prueba primero esas dos, y desliza { $third } solo con un motivo.
lesson-edge = Mantén lleno el borde
lesson-edge-text = Llena y sin vecinas iguales, la fila de tu ficha mayor no se mueve, así que puedes deslizar a izquierda y derecha sin miedo. Si se abre un hueco en ella, llénalo primero.
lesson-chain = Forma una cadena
lesson-chain-text = Ordena tus fichas de mayor a menor desde la esquina y gira al final de la fila, como una serpiente. Así, una fusión en la cola sube por toda la cadena.
lesson-copies = Junta las fichas iguales
lesson-copies-text = Dos fichas iguales alejadas ocupan dos casillas y no pueden fusionarse. Elige la jugada que las deje juntas.
lesson-merges = No lo fusiones todo
lesson-merges-text = Una fusión vale poco si deja una ficha grande en mal lugar. Fíjate dónde acaban las fichas. A menudo, la fusión puede esperar.
lesson-room = Cuida las casillas vacías
lesson-room-text = Las casillas vacías son tu espacio para moverte, y cada ficha nueva ocupa una. Si quedan pocas, cuenta cuántas dejaría cada jugada.
lesson-safe-slide = Cuándo alejarse es seguro
lesson-safe-slide-text = Tu ficha mayor no se mueve si su línea está llena y sin vecinas iguales. Con su fila llena es seguro deslizar { $third }, y con su columna llena, incluso { $fourth }.
lesson-recovery = Recupera la esquina
lesson-recovery-text = Si tu ficha mayor sale de la esquina, devuélvela enseguida, antes de que la ocupe una ficha nueva. Si ya la ocupó, reconstruye desde otra esquina.
lesson-larger-board = Empieza en 5×5
lesson-larger-board-text = El 5×5 tiene la misma meta y mucho más espacio, así que es ideal para una primera victoria. Ahí sirven los mismos hábitos.
lesson-play-larger-board = Jugar 5×5

drill-formation = { $formation }: forma { $tile }
drill-in-play = En juego
drill-tally = Intentos logrados: { $successes } de { $tries } ({ $rate }).
drill-made = ¡Formaste el { $tile }!
drill-lost = No quedan jugadas.
drill-best = Jugada { $number }: deslizar { $played } fue lo mejor.
drill-good = Jugada { $number }: deslizar { $played } fue una buena jugada.
drill-hopeless = Jugada { $number }: ninguna tenía muchas posibilidades.
drill-inaccuracy = Jugada { $number }: deslizar { $played } fue una imprecisión. Era mejor { $better }.
drill-mistake = Jugada { $number }: deslizar { $played } fue un error. Era mejor { $better }.
drill-blunder = Jugada { $number }: deslizar { $played } fue un error grave. Era mejor { $better }.
drill-last-error = Tu último descuido, en la jugada { $number }:
