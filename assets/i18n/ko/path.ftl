path-goal = { $tile } 타일을 평소 실력으로
path-made =
    { $made ->
        [0] 최근에는 못 만들었어요
       *[other] 최근 { $games }게임 중 { $made }번
    }
path-start = 4×4 게임이 반영돼요
path-today = 오늘
path-yesterday = 어제
path-play = 플레이
path-result = 결과
path-lesson = 배치 다섯 개로 된 짧은 레슨이에요.
puzzles-waiting = 풀 퍼즐이 있어요
focus-none = 나의 목표 찾기
focus-none-text = 4×4 게임을 끝내면 연습할 규칙 하나가 정해져요.
focus-reminder = 목표: { $focus }
focus-next = 다음 목표:
focus-kept = 목표를 지켰어요.
focus-closer = 목표에 가까워졌어요.
focus-missed = 아직 목표를 지키지 못했어요.
challenges = 도전 과제
challenge-number = 도전 { $number }
challenge-same-tiles = 매번 같은 타일이 나와요
challenge-make = { $tile } 만들기
challenge-make-text = 합쳐서 { $tile } 타일을 만드세요.
challenge-corner = 구석 되찾기
challenge-corner-text = { $tile } 타일을 표시된 구석으로 옮기세요.
challenge-dig-out = { $tile } 꺼내기
challenge-dig-out-text = 표시된 { $tile } 타일을 합치세요.
challenge-room = 공간 만들기
challenge-room-text = 빈칸을 { $squares }개 만드세요.
challenge-stars = 별: 3개 중 { $stars }개
challenge-within = { $moves }수 안에
challenge-solved = 성공! { $moves }수로도 할 수 있어요.
challenge-perfect = 성공! 이보다 짧은 길은 없어요.
challenge-out-of-moves = 남은 수가 없어요
challenge-no-way = 여기서는 짧은 길이 없어요. 다시 해 보세요.
ending-see-how = 살펴보기
ending-retry = 거기서 다시
medal-bronze = 동메달
medal-silver = 은메달
medal-gold = 금메달
medal-at = { $tile }에 { $medal }
daily-squares = 마지막 보드도 색 네모로 함께 복사돼요.
