

promise =
    { $moves ->
        [1] Deslizar { $better } hace { $tile } de inmediato.
       *[other] Deslizar { $better } hace { $tile } en unas { $moves } jugadas.
    }
promise-usually = Deslizar { $better } suele hacer { $tile } en unas { $moves } jugadas.


why-unlinked = Deslizar { $played } deja el { $tile } apartado del { $larger }. Deslizar { $better } los deja juntos, para que una fusión lleve a la siguiente.
outcome-ends-often = Tras deslizar { $played }, la partida termina a menudo en pocas jugadas.
outcome-ends-usually = Tras deslizar { $played }, la partida casi siempre termina en pocas jugadas.
outcome-corner-often = Tras deslizar { $played }, el { $tile } acaba a menudo fuera de la esquina.
outcome-corner-usually = Tras deslizar { $played }, el { $tile } casi siempre acaba fuera de la esquina.
outcome-rarer = Si deslizas { $better }, eso es menos probable.
outcome-corner-back = Deslizar { $better } devuelve el { $tile } a una esquina en pocas jugadas más a menudo que deslizar { $played }.
outcome-missed = Deslizar { $played } no suele lograrlo.
outcome-frees = Deslizar { $better } suele liberar el { $small } que está detrás del { $behind }.
outcome-room = Deslizar { $better } gana espacio: unas { $more } casillas vacías más pocas jugadas después.
moment-near =
    { $moves ->
        [one] Estabas a una jugada del { $tile }
       *[other] Estabas a { $moves } jugadas del { $tile }
    }
moment-near-another =
    { $moves ->
        [one] Estabas a una jugada de otro { $tile }
       *[other] Estabas a { $moves } jugadas de otro { $tile }
    }

turning-title = La partida se torció en la jugada { $number }
turning-move = Deslizar { $played } bajó la probabilidad de llegar a { $tile } de { $from } a { $to }.
turning-luck = Fue la ficha nueva: al caer ahí, ese { $spawn } bajó la probabilidad de llegar a { $tile } de { $from } a { $to }.
turning-slim = La probabilidad de llegar a { $tile } ya era escasa, y no se perdió en una sola jugada.
good-move-title = Bien jugado
good-move = Deslizar { $tempting } daba más puntos al momento, pero deslizaste { $played }. Así la probabilidad de llegar a { $tile } quedó en { $from } en vez de { $to }.
reckoning = En puntos de probabilidad de llegar a { $tile }, tus jugadas valieron { $worth } y las fichas nuevas { $luck }.
reckoning-lost = Casi toda partida perdida termina con malas fichas.

evidence-share = Tu ficha mayor estuvo fuera de las esquinas durante el { $share } de la partida.
evidence-times =
    { $times ->
        [one] «{ $habit }» es lo que más te costó, aunque solo pasó una vez.
       *[other] «{ $habit }» es lo que más te costó: pasó { $times } veces.
    }
evidence-example = El ejemplo más caro es la jugada { $number }.

heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
