story-corner-lost =
    { $moves ->
        [0] 여기서 구석을 완전히 잃었어요
       *[other] { $moves }수 뒤에 구석을 완전히 잃었어요
    }
story-no-corner = 큰 타일이 한 번도 구석에 없었어요
story-slip = 손해가 큰 수
good-move-title = 잘했어요
story-ask = { $played }으로 밀었어요. ‘{ $rule }’ 규칙에 더 맞는 수가 있어요. 어느 쪽일까요?
story-ask-chance = { $played }으로 밀었어요. 확률이 더 높은 수가 있어요. 어느 쪽일까요?
story-ask-good = { $tempting }으로 밀면 당장 점수가 더 나지만, 더 좋은 수를 찾았어요. 어느 쪽일까요?
story-show-answer = 정답 보기
story-as-good = 맞아요, { $direction }으로 밀어도 똑같이 좋아요.
story-not = { $direction }은 아니에요.
story-chance = { $played }보다 { $better }으로 밀어야 확률이 더 높아요.
story-left = { $played }으로 민 뒤로 가장 큰 타일이 다시는 구석에 오지 않았어요.
story-forced = 여기서는 어느 쪽으로 밀어도 구석에 둘 수 없었어요.
story-never = 16부터는 가장 큰 타일이 한 번도 구석에 없었어요.
story-next-game = 다음 게임에서는: { $rule }.
story-in-corner = 구석 안
story-out-of-corner = 구석 밖
gist-held = { $moves }수 중 { $held }수 동안 구석 유지
gist-lost = { $number }번째 수에서 구석을 잃었어요
rule-see = 규칙 보기
rule-previous = 이전 규칙
rule-next = 다음 규칙
focus-followed = ‘{ $rule }’ 규칙을 { $moves }번 중 { $followed }번 지켰어요.
