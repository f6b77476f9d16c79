

promise =
    { $moves ->
        [1] Scorrendo { $better } fai subito { $tile }.
       *[other] Scorrendo { $better } fai { $tile } in circa { $moves } mosse.
    }
promise-usually = Scorrendo { $better } di solito fai { $tile } in circa { $moves } mosse.


why-unlinked = Scorrere { $played } lascia la tessera { $tile } lontana dalla tessera { $larger }. Scorrere { $better } le affianca, così un’unione può portare alla successiva.
outcome-ends-often = Scorrendo { $played }, spesso la partita finisce in poche mosse.
outcome-ends-usually = Scorrendo { $played }, di solito la partita finisce in poche mosse.
outcome-corner-often = Scorrendo { $played }, spesso la tessera { $tile } finisce fuori dall’angolo.
outcome-corner-usually = Scorrendo { $played }, di solito la tessera { $tile } finisce fuori dall’angolo.
outcome-rarer = Scorrendo { $better } è meno probabile.
outcome-corner-back = Scorrere { $better } riporta la tessera { $tile } in un angolo in poche mosse più spesso che scorrere { $played }.
outcome-missed = Scorrere { $played } per lo più non ci riesce.
outcome-frees = Scorrere { $better } di solito libera la tessera { $small } dietro la tessera { $behind }.
outcome-room = Scorrere { $better } fa guadagnare spazio: circa { $more } caselle vuote in più dopo poche mosse.
moment-near =
    { $moves ->
        [one] Eri a una mossa da { $tile }
       *[other] Eri a { $moves } mosse da { $tile }
    }
moment-near-another =
    { $moves ->
        [one] Eri a una mossa da un altro { $tile }
       *[other] Eri a { $moves } mosse da un altro { $tile }
    }

turning-title = La svolta è stata alla mossa { $number }
turning-move = Scorrere { $played } ha portato la probabilità di fare { $tile } da { $from } a { $to }.
turning-luck = È stata la nuova tessera: comparendo lì, quel { $spawn } ha portato la probabilità di fare { $tile } da { $from } a { $to }.
turning-slim = La probabilità di fare { $tile } era già scarsa, e non è svanita per una sola mossa.
good-move-title = Ben giocato
good-move = Scorrere { $tempting } dava subito più punti, ma hai mosso { $played }. Così la probabilità di fare { $tile } è rimasta a { $from } invece di { $to }.
reckoning = In punti di probabilità di fare { $tile }, le tue mosse sono valse { $worth } e le nuove tessere { $luck }.
reckoning-lost = Quasi ogni partita persa finisce con tessere sfortunate.

evidence-share = La tua tessera più grande è stata fuori dagli angoli per { $share } della partita.
evidence-times =
    { $times ->
        [one] «{ $habit }» ti è costato di più, anche se è successo una volta sola.
       *[other] «{ $habit }» ti è costato di più: è successo { $times } volte.
    }
evidence-example = L’esempio più costoso è la mossa { $number }.

heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
