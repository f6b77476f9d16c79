

coach-reviewing = Revisando tu partida…

coach-setting = Entrenador en vivo
coach-setting-text = Tras una jugada que sale cara, explica por qué y ofrece deshacerla. Las partidas con entrenador no cuentan para tus récords.
coach-question = ¿Usar el entrenador en esta partida? Dejará de contar para tus récords.
coach-question-undo = Ya viste la revisión. Si deshaces, esta partida dejará de contar para tus récords.
coach-take-back =
    { $moves ->
        [one] Deshacer { $moves } jugada
       *[other] Deshacer { $moves } jugadas
    }
heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
