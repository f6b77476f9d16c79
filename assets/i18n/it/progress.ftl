progress-accuracy = Precisione per partita
progress-accuracy-spoken =
    { $games ->
        [one] Precisione di { $games } partita: { $mean }.
       *[other] Precisione di { $games } partite. Media recente { $mean }.
    }
progress-habits = Le regole che infrangi di più
progress-habits-text = Ogni linea mostra quanto spesso è successo, dalla prima partita rivista a oggi. Più è bassa, meglio è.
progress-lately = Di recente: { $often }
progress-at-first = All’inizio: { $often }
progress-one-in = 1 mossa su { $moves }
progress-never = mai
plot-few = Finora: { $values }. Il grafico inizia con la terza partita.
