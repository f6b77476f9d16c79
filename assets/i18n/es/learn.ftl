tab-learn = Aprender
learn-lessons = Lecciones
learn-endgames = Finales
learn-endgames-text = Para quienes ya llegaron a 2048 y quieren ir mucho más lejos.
learn-help = Reglas y teclas
learn-back = Volver a Aprender
learn-try-again = Reintentar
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
