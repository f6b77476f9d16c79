story-corner-lost =
    { $moves ->
        [0] Qui l’angolo è stato perso per sempre
        [one] { $moves } mossa dopo, l’angolo è stato perso per sempre
       *[other] { $moves } mosse dopo, l’angolo è stato perso per sempre
    }
story-no-corner = Le tue tessere grandi non hanno mai avuto un angolo
story-slip = Una mossa costosa
good-move-title = Ben giocato
story-ask = Hai mosso { $played }. Un’altra mossa segue meglio la regola «{ $rule }». Quale?
story-ask-chance = Hai mosso { $played }. Un’altra mossa aveva più probabilità. Quale?
story-ask-good = Scorrere { $tempting } dà subito più punti, ma hai trovato una mossa migliore. Quale?
story-show-answer = Mostra la risposta
story-as-good = Sì, scorrere { $direction } va altrettanto bene.
story-not = Non { $direction }.
story-chance = Scorrere { $better } lascia più probabilità che scorrere { $played }.
story-left = Hai mosso { $played }, e la tessera più grande non è più stata in un angolo.
story-forced = Qui nessuna mossa l’avrebbe lasciata in un angolo.
story-never = Dal 16 in poi, la tessera più grande non è mai stata in un angolo.
story-next-game = Per la prossima partita: { $rule }.
story-in-corner = Nell’angolo
story-out-of-corner = Fuori
gist-held = Angolo tenuto per { $held } mosse su { $moves }
gist-lost = Angolo perso alla mossa { $number }
rule-see = Vedi la regola
rule-previous = Regola precedente
rule-next = Regola successiva
focus-followed = Hai seguito «{ $rule }» in { $followed } casi su { $moves }.
