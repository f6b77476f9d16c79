plot-scores =
    { $games ->
        [1] { $games }ゲーム
       *[other] { $games }ゲーム。線は直近{ $window }ゲームの平均
    }
plot-scores-spoken = { $games }ゲームのスコア。最近の平均は{ $mean }。
plot-tile-spoken = 最大タイル{ $tile }：{ $games }
records-reset = 記録をリセット…
records-best = 自己ベスト
records-biggest = 最大タイル
records-games = ゲーム数
records-goals = 目標達成
records-scores = 各ゲームのスコア
records-tiles = 各ゲームの最大タイル
records-fastest = 各タイルの最速記録
records-no-milestones = 64を作ると、最少手数と最短時間がここに表示されます。
records-fewest-moves = 最少手数
records-least-time = 最短時間
records-no-games = { $shape }のゲームを補助なしで終えると、ここに表示されます。
records-days = プレイ日数
records-streak = 連続日数
records-races = 挑戦回数
records-races-finished = 完走回数
records-best-times = ベストタイム
records-no-races = この盤面でスプリントを完走すると、ベストタイムと通過タイムがここに表示されます。
races-plot = タイムと直近 { $window } 回の平均
races-best = ベスト10
races-sum = 区間ベストの合計: { $time }
races-segments = すべてのレースの中で、前のタイルから各タイルまでの最速タイムです。
records-best-game = ベストゲーム
