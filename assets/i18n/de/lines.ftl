

promise =
    { $moves ->
        [1] Der Zug { $better } ergibt sofort { $tile }.
       *[other] Der Zug { $better } ergibt in etwa { $moves } Zügen { $tile }.
    }
promise-usually = Der Zug { $better } ergibt meist in etwa { $moves } Zügen { $tile }.


why-unlinked = Nach dem Zug { $played } liegt die { $tile } abseits der { $larger }. Nach dem Zug { $better } liegen sie nebeneinander, sodass eine Verschmelzung zur nächsten führen kann.
outcome-ends-often = Nach dem Zug { $played } endet die Partie oft in wenigen Zügen.
outcome-ends-usually = Nach dem Zug { $played } endet die Partie meist in wenigen Zügen.
outcome-corner-often = Nach dem Zug { $played } landet die { $tile } oft außerhalb der Ecke.
outcome-corner-usually = Nach dem Zug { $played } landet die { $tile } meist außerhalb der Ecke.
outcome-rarer = Nach dem Zug { $better } passiert das seltener.
outcome-corner-back = Der Zug { $better } bringt die { $tile } eher in wenigen Zügen zurück in eine Ecke als der Zug { $played }.
outcome-missed = Der Zug { $played } verfehlt das meist.
outcome-frees = Der Zug { $better } befreit meist die { $small } hinter der { $behind }.
outcome-room = Der Zug { $better } gewinnt Platz: wenige Züge später etwa { $more } freie Felder mehr.
moment-near =
    { $moves ->
        [one] Nur ein Zug fehlte bis { $tile }
       *[other] Nur { $moves } Züge fehlten bis { $tile }
    }
moment-near-another =
    { $moves ->
        [one] Nur ein Zug fehlte bis zur nächsten { $tile }
       *[other] Nur { $moves } Züge fehlten bis zur nächsten { $tile }
    }

turning-title = Die Partie kippte in Zug { $number }
turning-move = Der Zug { $played } senkte die Chance auf { $tile } von { $from } auf { $to }.
turning-luck = Es lag an der neuen Kachel: An dieser Stelle senkte die { $spawn } die Chance auf { $tile } von { $from } auf { $to }.
turning-slim = Die Chance auf { $tile } war da schon gering, und kein einzelner Zug hat sie verspielt.
good-move-title = Gut gespielt
good-move = Der Zug { $tempting } hätte sofort mehr Punkte gebracht, aber du hast { $played } geschoben. So lag die Chance auf { $tile } bei { $from } statt bei { $to }.
reckoning = In Prozentpunkten der Chance auf { $tile } brachten deine Züge { $worth } und die neuen Kacheln { $luck }.
reckoning-lost = Fast jede verlorene Partie endet mit ungünstigen Kacheln.

evidence-share = Deine größte Kachel lag während { $share } der Partie in keiner Ecke.
evidence-times =
    { $times ->
        [one] „{ $habit }“ hat dich am meisten gekostet, obwohl es nur einmal vorkam.
       *[other] „{ $habit }“ hat dich am meisten gekostet: Es kam { $times }-mal vor.
    }
evidence-example = Das teuerste Beispiel ist Zug { $number }.

heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
