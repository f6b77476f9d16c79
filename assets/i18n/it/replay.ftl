replay-previous = Mossa precedente
replay-next = Mossa successiva
replay-pause-spoken = Metti in pausa il replay
replay-play-spoken = Avvia il replay
replay-pause = Pausa
replay-play = Avvia
replay-move = Mossa
replay-start = Inizio
replay-from-here = Gioca da qui
replay-analyse = Analizza
replay-analyse-spoken = Analizza questa posizione
replay-export = Esporta…
replay-end = Fine
replay-place = Dopo la mossa { $made } di { $moves }
replay-milestone = { $tile } alla mossa { $moves }, dopo { $time }

review-clean = Nessuna svista di rilievo
review-progress = Revisione: mossa { $judged } di { $moves }
review-rest = Rivedi tutta la partita
review-not-allowed = Stai ancora giocando questa partita, che non ammette aiuti. Potrai rivederla quando sarà finita.
graph-chance-onward = Probabilità di fare { $tile }, poi le successive
graph-no-tile = Nessuna tessera più alta a cui puntare

review-move = Mossa { $number }
review-moment-spoken = Momento chiave { $number }: { $title }. { $place }
review-back = Torna alla revisione

retry-next = Prossimo
retry-done = Fatto

review-at-end = Qui finisce la partita. Torna indietro o scegli una mossa nel grafico.
review-not-yet = Questa mossa non è stata rivista.
review-played = giocata
review-costliest = Mosse più costose
review-no-errors = Nessuna mossa è costata tanto da essere un errore.
