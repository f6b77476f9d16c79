progress-accuracy = Precisione per partita
progress-accuracy-spoken =
    { $games ->
        [one] Precisione di { $games } partita: { $mean }.
       *[other] Precisione di { $games } partite. Media recente { $mean }.
    }
progress-habits = Abitudini
progress-habits-text = Sviste ogni 100 mosse, dalla prima partita rivista a oggi. Meno sono, meglio è.
