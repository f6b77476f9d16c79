replay-previous = 이전 수
replay-next = 다음 수
replay-pause-spoken = 리플레이 일시 정지
replay-play-spoken = 리플레이 재생
replay-pause = 일시 정지
replay-play = 재생
replay-move = 수
replay-start = 처음
replay-from-here = 여기부터 하기
replay-analyse = 분석
replay-analyse-spoken = 이 배치 분석
replay-export = 내보내기…
replay-end = 끝
replay-place = { $moves }수 중 { $made }수까지
replay-milestone = { $tile }: { $moves }번째 수, { $time }

review-clean = 눈에 띄는 실수가 없어요
review-progress = 복기 중: { $judged }/{ $moves }수
review-rest = 게임 전체 복기
review-not-allowed = 아직 진행 중이고 도움을 받을 수 없는 게임이에요. 끝나면 복기할 수 있어요.
graph-chance-onward = { $tile } 달성 확률, 이후는 다음 타일의 달성 확률
graph-no-tile = 더 큰 목표 타일이 없어요

review-move = { $number }번째 수
review-moment-spoken = 주요 장면 { $number }: { $title }. { $place }
review-back = 복기로 돌아가기

retry-next = 다음 장면
retry-done = 완료

review-at-end = 게임의 끝이에요. 뒤로 가거나 그래프에서 수를 고르세요.
review-not-yet = 이 수는 아직 복기하지 않았어요.
review-played = 둔 수
review-costliest = 손해가 컸던 수
review-no-errors = 없어요. 실수라고 할 만큼 손해 본 수가 없어요.
