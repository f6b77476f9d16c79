

promise =
    { $moves ->
        [1] Jouer { $better } fait { $tile } tout de suite.
       *[other] Jouer { $better } fait { $tile } en { $moves } coups environ.
    }
promise-usually = En général, jouer { $better } fait { $tile } en { $moves } coups environ.


why-unlinked = Jouer { $played } laisse le { $tile } à l’écart du { $larger }. Jouer { $better } les met côte à côte, pour qu’une fusion mène à la suivante.
outcome-ends-often = Si vous jouez { $played }, la partie finit souvent en quelques coups.
outcome-ends-usually = Si vous jouez { $played }, la partie finit presque toujours en quelques coups.
outcome-corner-often = Si vous jouez { $played }, le { $tile } se retrouve souvent hors du coin.
outcome-corner-usually = Si vous jouez { $played }, le { $tile } se retrouve presque toujours hors du coin.
outcome-rarer = Si vous jouez { $better }, c’est moins probable.
outcome-corner-back = Jouer { $better } ramène plus souvent le { $tile } dans un coin en quelques coups que jouer { $played }.
outcome-missed = Jouer { $played } le manque le plus souvent.
outcome-frees = En général, jouer { $better } libère le { $small } coincé derrière le { $behind }.
outcome-room = Jouer { $better } fait gagner de la place : environ { $more } cases vides de plus quelques coups après.
moment-near =
    { $moves ->
        [one] Vous étiez à un coup de { $tile }
       *[other] Vous étiez à { $moves } coups de { $tile }
    }
moment-near-another =
    { $moves ->
        [one] Vous étiez à un coup d’un autre { $tile }
       *[other] Vous étiez à { $moves } coups d’un autre { $tile }
    }

turning-title = La partie a basculé au coup { $number }
turning-move = Jouer { $played } a fait passer les chances d’atteindre { $tile } de { $from } à { $to }.
turning-luck = C’est la nouvelle tuile : en tombant là, ce { $spawn } a fait passer les chances d’atteindre { $tile } de { $from } à { $to }.
turning-slim = Les chances d’atteindre { $tile } étaient déjà minces, et aucun coup ne les a perdues à lui seul.
good-move-title = Bien joué
good-move = Jouer { $tempting } rapportait plus sur le moment, mais vous avez joué { $played }. Les chances d’atteindre { $tile } sont ainsi restées à { $from } au lieu de { $to }.
reckoning = En points de chances d’atteindre { $tile }, vos coups ont valu { $worth } et les nouvelles tuiles { $luck }.
reckoning-lost = Presque toute partie perdue finit sur de mauvaises tuiles.

evidence-share = Votre plus grande tuile est restée hors des coins pendant { $share } de la partie.
evidence-times =
    { $times ->
        [one] « { $habit } » vous a coûté le plus, en une seule fois.
       *[other] « { $habit } » vous a coûté le plus : c’est arrivé { $times } fois.
    }
evidence-example = L’exemple le plus coûteux est le coup { $number }.

heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
