count-undos = { $undos }回戻した

calendar = カレンダー
month-before = 前の月
month-after = 次の月
daily-not-played = 未プレイ
daily-is-practice = 記録はその日の初回だけです
daily-streak = { $days }日連続
daily-shared =
    twenty48 デイリー { $date }
    { $result }
copy-result = 結果をコピー
copy-result-of = { $date }の結果をコピー
result-copied = 結果をクリップボードにコピーしました。

sprint-to = スプリント { $tile }
race-waits = 最初の1手で計測が始まります。
race-result = { $tile }まで{ $time }
moves-a-second = 毎秒{ $rate }手
split-against-best = { $tile }まで{ $time }（{ $difference }）
