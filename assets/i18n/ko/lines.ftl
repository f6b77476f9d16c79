

promise =
    { $moves ->
        [1] { $better }으로 밀면 바로 { $tile } 타일이 생겨요.
       *[other] { $better }으로 밀면 약 { $moves }수 만에 { $tile } 타일이 생겨요.
    }
promise-usually = { $better }으로 밀면 대개 약 { $moves }수 만에 { $tile } 타일이 생겨요.


why-unlinked = { $played }으로 밀면 { $tile } 타일이 { $larger } 타일과 떨어져요. { $better }으로 밀면 나란히 놓여 연달아 합칠 수 있어요.
outcome-ends-often = { $played }으로 밀면 몇 수 안에 게임이 끝날 때가 많아요.
outcome-ends-usually = { $played }으로 밀면 대개 몇 수 안에 게임이 끝나요.
outcome-corner-often = { $played }으로 밀면 { $tile } 타일이 구석을 벗어날 때가 많아요.
outcome-corner-usually = { $played }으로 밀면 대개 { $tile } 타일이 구석을 벗어나요.
outcome-rarer = { $better }으로 밀면 그럴 위험이 적어요.
outcome-corner-back = { $played }보다 { $better }으로 밀 때 몇 수 안에 { $tile } 타일이 구석으로 더 자주 돌아와요.
outcome-missed = { $played }으로 밀면 대개 놓쳐요.
outcome-frees = { $better }으로 밀면 대개 { $behind } 타일 뒤의 { $small } 타일이 풀려나요.
outcome-room = { $better }으로 밀면 공간이 생겨요. 몇 수 뒤에 빈칸이 약 { $more }개 더 많아요.
moment-near = { $tile }까지 { $moves }수 남았어요
moment-near-another = 다음 { $tile }까지 { $moves }수 남았어요

turning-title = { $number }번째 수에서 흐름이 바뀌었어요
turning-move = { $played }으로 밀어서 { $tile } 달성 확률이 { $from }에서 { $to }로 떨어졌어요.
turning-luck = 새 타일 때문이에요. { $spawn } 타일이 그 자리에 나와 { $tile } 달성 확률이 { $from }에서 { $to }로 떨어졌어요.
turning-slim = { $tile } 달성 확률은 이미 낮았고, 한 수 때문에 놓친 것은 아니에요.
good-move-title = 잘했어요
good-move = { $tempting }으로 밀면 당장 점수는 더 났지만 { $played }으로 밀었어요. 덕분에 { $tile } 달성 확률이 { $to }가 아니라 { $from }였어요.
reckoning = { $tile } 달성 확률의 포인트로 보면 내 수는 { $worth }, 새 타일은 { $luck }만큼이었어요.
reckoning-lost = 진 게임은 거의 다 나쁜 타일로 끝나요.

evidence-share = 가장 큰 타일이 게임의 { $share } 동안 구석 밖에 있었어요.
evidence-times = 가장 손해가 컸던 것은 ‘{ $habit }’이고, { $times }번 있었어요.
evidence-example = 손해가 가장 컸던 예는 { $number }번째 수예요.

heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
