

promise =
    { $moves ->
        [1] Deslizar { $better } faz { $tile } na hora.
       *[other] Deslizar { $better } faz { $tile } em cerca de { $moves } jogadas.
    }
promise-usually = Deslizar { $better } costuma fazer { $tile } em cerca de { $moves } jogadas.


why-unlinked = Deslizar { $played } deixa o { $tile } longe do { $larger }. Deslizar { $better } deixa os dois lado a lado, para que uma junção leve à próxima.
outcome-ends-often = Depois de deslizar { $played }, muitas vezes a partida acaba em poucas jogadas.
outcome-ends-usually = Depois de deslizar { $played }, a partida quase sempre acaba em poucas jogadas.
outcome-corner-often = Depois de deslizar { $played }, muitas vezes o { $tile } acaba fora do canto.
outcome-corner-usually = Depois de deslizar { $played }, o { $tile } quase sempre acaba fora do canto.
outcome-rarer = Deslizar { $better } torna isso menos provável.
outcome-corner-back = Deslizar { $better } leva o { $tile } de volta a um canto em poucas jogadas mais vezes do que deslizar { $played }.
outcome-missed = Deslizar { $played } em geral não consegue.
outcome-frees = Deslizar { $better } costuma soltar o { $small } que está atrás do { $behind }.
outcome-room = Deslizar { $better } ganha espaço: cerca de { $more } casas vazias a mais poucas jogadas depois.
moment-near =
    { $moves ->
        [one] Você estava a uma jogada do { $tile }
       *[other] Você estava a { $moves } jogadas do { $tile }
    }
moment-near-another =
    { $moves ->
        [one] Você estava a uma jogada de outro { $tile }
       *[other] Você estava a { $moves } jogadas de outro { $tile }
    }

turning-title = A partida virou na jogada { $number }
turning-move = Deslizar { $played } levou a chance de fazer { $tile } de { $from } para { $to }.
turning-luck = Foi a peça nova: ao cair ali, esse { $spawn } levou a chance de fazer { $tile } de { $from } para { $to }.
turning-slim = A chance de fazer { $tile } já era pequena, e não se perdeu em uma só jogada.
good-move-title = Boa jogada
good-move = Deslizar { $tempting } dava mais pontos na hora, mas você deslizou { $played }. Assim a chance de fazer { $tile } ficou em { $from } em vez de { $to }.
reckoning = Em pontos da chance de fazer { $tile }, suas jogadas valeram { $worth } e as peças novas { $luck }.
reckoning-lost = Quase toda partida perdida termina com peças ruins.

evidence-share = Sua maior peça ficou fora dos cantos em { $share } da partida.
evidence-times =
    { $times ->
        [one] “{ $habit }” foi o que mais custou, embora tenha acontecido só uma vez.
       *[other] “{ $habit }” foi o que mais custou: aconteceu { $times } vezes.
    }
evidence-example = O exemplo mais caro é a jogada { $number }.

heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
