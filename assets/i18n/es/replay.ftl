replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-pause-spoken = Pausar la repetición
replay-play-spoken = Ver la repetición
replay-pause = Pausa
replay-play = Reproducir
replay-move = Jugada
replay-start = Inicio
replay-from-here = Jugar desde aquí
replay-analyse = Analizar
replay-analyse-spoken = Analizar esta posición
replay-export = Exportar…
replay-end = Final
replay-place =
    { $moves ->
        [one] Jugada { $made } de { $moves }
       *[other] Tras { $made } de { $moves } jugadas
    }
replay-milestone = { $tile } en la jugada { $moves }, tras { $time }

review-clean = Ningún descuido destaca
review-progress = Revisando: { $judged } de { $moves } jugadas
review-rest = Revisar toda la partida
review-not-allowed = Aún estás jugando esta partida, que no admite ayuda. Podrás revisarla cuando termine.
graph-chance-onward = Probabilidad de llegar a { $tile } y a cada ficha siguiente
graph-no-tile = No hay ficha mayor que buscar

review-move = Jugada { $number }
review-moment-spoken = Momento clave { $number }: { $title }. { $place }
review-back = Volver a la revisión

retry-next = Siguiente
retry-done = Listo

review-at-end = Este es el final de la partida. Retrocede o elige una jugada en el gráfico.
review-not-yet = Esta jugada no se ha revisado.
review-played = elegida
review-costliest = Jugadas más costosas
review-no-errors = Ninguna: no hubo jugadas que perdieran tanto como para ser un error.
