plot-scores =
    { $games ->
        [one] { $games } partita
       *[other] { $games } partite; la linea è la media delle ultime { $window }
    }
plot-scores-spoken =
    { $games ->
        [one] Punteggi di { $games } partita. Media recente { $mean }.
       *[other] Punteggi di { $games } partite. Media recente { $mean }.
    }
plot-tile-spoken = Tessera massima { $tile }: { $games }
records-reset = Azzera i record…
records-best = Record
records-biggest = Tessera max
records-games = Partite
records-goals = Meta raggiunta
records-scores = Punteggio per partita
records-tiles = Tessera massima per partita
records-fastest = Primati per ogni tessera
records-no-milestones = Fai un 64, e qui appariranno i tuoi record di mosse e di tempo.
records-fewest-moves = Meno mosse
records-least-time = Meno tempo
records-no-games = Finisci una partita su { $shape } senza aiuti, e apparirà qui.
records-days = Giorni giocati
records-streak = Giorni di fila
records-races = Sprint iniziati
records-races-finished = Sprint finiti
records-best-times = Tempi migliori
records-no-races = Finisci uno Sprint su questa griglia, e qui appariranno il tuo miglior tempo e i suoi intertempi.
races-plot = I tuoi tempi e la media degli ultimi { $window }
races-best = Le dieci corse migliori
races-sum = Somma dei migliori: { $time }
races-segments = Il tuo passaggio più veloce da ogni tessera alla successiva, in qualsiasi corsa.
records-best-game = La tua partita migliore
