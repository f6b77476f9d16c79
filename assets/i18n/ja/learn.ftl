tab-learn = 学習
learn-lessons = レッスン
learn-endgames = 終盤
learn-endgames-text = 2048を作れて、さらにずっと先を目指す人向けです。
learn-help = ルールとキー
learn-back = 学習に戻る
learn-try-again = もう一度
learn-progress = { $done }/{ $total }
learn-lesson-done = 完了

puzzles-due = 復習する練習問題が{ $puzzles }問
puzzles-source = あなたのゲームから出題します。
puzzles-commonest = あなたのゲームから出題します。最も多いミス：{ $habit }。
puzzles-start = 開始
puzzles-none-text = ゲームを終えると、その重要局面がここに練習問題として出ます。
puzzles-none-due = 今は復習する練習問題はありません
puzzles-next-due = 次の出題は{ $date }です。
puzzles-learnt = { $puzzles }問を習得しました。
puzzle-title = 練習問題
puzzle-text = あなたのゲームに出た局面です（反転や回転をしていることがあります）。そのときより良い手を見つけましょう。
puzzle-round-done = 1回で正解：{ $total }問中{ $right }問。

quiz-question = どちらにスライドしますか？
quiz-thinking = 手を確認しています…
quiz-right = 正解です。{ $direction }にスライドします。
quiz-wrong = { $direction }よりも良い手があります。
quiz-all-alike = ここではどの手もほぼ同じです。
quiz-worse = 劣る手：{ $direction }
quiz-next = 次へ
quiz-finish = 終了

lesson-finished = これでレッスンは終わりです。

drill-formation = { $formation }：{ $tile }を作る
drill-in-play = 挑戦中
drill-tally = { $tries }回中{ $successes }回成功しました（{ $rate }）。
drill-made = { $tile }ができました！
drill-lost = もう動かせません。
drill-best = { $number }手目：{ $played }は最善手でした。
drill-good = { $number }手目：{ $played }は好手でした。
drill-hopeless = { $number }手目：どの方向も見込みは薄い局面でした。
drill-inaccuracy = { $number }手目：{ $played }は疑問手でした。{ $better }のほうが良い手でした。
drill-mistake = { $number }手目：{ $played }は悪手でした。{ $better }のほうが良い手でした。
drill-blunder = { $number }手目：{ $played }は大悪手でした。{ $better }のほうが良い手でした。
drill-last-error = 直近のミス（{ $number }手目）：
