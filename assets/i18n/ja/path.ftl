path-goal = { $tile }をいつものタイルにしよう
path-made =
    { $made ->
        [0] 最近は未達成
       *[other] 直近{ $games }ゲーム中{ $made }回
    }
path-start = 4×4のゲームが対象です
path-today = 今日
path-yesterday = 昨日
path-play = プレイ
path-result = 結果
path-lesson = 5つの局面の短いレッスンです。
puzzles-waiting = 練習問題があります
focus-none = 課題を見つけよう
focus-none-text = 4×4を最後まで遊ぶと、取り組むルールが1つ決まります。
focus-reminder = 課題：{ $focus }
focus-next = 次の課題：
focus-kept = 課題を守れました。
focus-closer = 課題に近づきました。
focus-missed = 課題はまだ守れていません。
challenges = チャレンジ
challenge-number = チャレンジ{ $number }
challenge-same-tiles = 毎回同じタイルが出ます
challenge-make = { $tile }を作る
challenge-make-text = 合体を重ねて{ $tile }を作りましょう。
challenge-corner = 角に戻す
challenge-corner-text = { $tile }を印の角に入れましょう。
challenge-dig-out = { $tile }を掘り出す
challenge-dig-out-text = 印の{ $tile }を合体させましょう。
challenge-room = 空きを作る
challenge-room-text = 空きマスを{ $squares }個にしましょう。
challenge-stars = 星：3つ中{ $stars }つ
challenge-within = { $moves }手以内
challenge-solved = クリア！最短は{ $moves }手です。
challenge-perfect = クリア！これが最短です。
challenge-out-of-moves = 手数切れです
challenge-no-way = ここから近道はありません。もう一度どうぞ。
ending-see-how = 見てみる
ending-retry = そこから再挑戦
medal-bronze = 銅メダル
medal-silver = 銀メダル
medal-gold = 金メダル
medal-at = { $tile }で{ $medal }
daily-squares = 最後の盤面も色付きの四角で付きます。
