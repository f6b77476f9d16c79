plot-scores =
    { $games ->
        [1] { $games }게임
       *[other] { $games }게임, 선은 최근 { $window }게임의 평균
    }
plot-scores-spoken = { $games }게임의 점수. 최근 평균 { $mean }.
plot-tile-spoken = 최대 타일 { $tile }: { $games }
records-reset = 기록 초기화…
records-best = 최고 점수
records-biggest = 최대 타일
records-games = 게임 수
records-goals = 목표 달성
records-scores = 게임별 점수
records-tiles = 게임별 최대 타일
records-fastest = 타일별 최단 기록
records-no-milestones = 64 타일을 만들면 최소 수와 최단 시간이 여기에 나와요.
records-fewest-moves = 최소 수
records-least-time = 최단 시간
records-no-games = { $shape } 게임을 도움 없이 끝내면 여기에 나와요.
records-days = 플레이 일수
records-streak = 연속 일수
records-races = 도전 횟수
records-races-finished = 완주 횟수
records-best-times = 최단 시간
records-no-races = 이 보드에서 스프린트를 완주하면 최단 시간과 구간 기록이 여기에 나와요.
races-plot = 내 기록과 최근 { $window } 회 평균
races-best = 상위 10개 기록
races-sum = 구간 최고 합계: { $time }
races-segments = 모든 경주를 통틀어 이전 타일에서 각 타일까지 가장 빨랐던 기록이에요.
records-best-game = 최고의 게임
