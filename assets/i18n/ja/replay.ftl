replay-previous = 前の手
replay-next = 次の手
replay-pause-spoken = リプレイを一時停止
replay-play-spoken = リプレイを再生
replay-pause = 一時停止
replay-play = 再生
replay-move = 手数
replay-start = 最初
replay-from-here = ここから遊ぶ
replay-analyse = 分析
replay-analyse-spoken = この局面を分析
replay-export = 書き出す…
replay-end = 最後
replay-place = { $moves }手中{ $made }手まで
replay-milestone = { $tile }：{ $moves }手目、{ $time }

review-clean = 目立つミスはありません
review-progress = 振り返り中：{ $judged }/{ $moves }手
review-rest = ゲーム全体を振り返る
review-not-allowed = このゲームはプレイ中で、補助は使えません。終了後に振り返りができます。
graph-chance-onward = { $tile }と、その先の各タイルを作る確率
graph-no-tile = これ以上の目標タイルなし

review-move = { $number }手目
review-moment-spoken = 重要局面{ $number }：{ $title }。{ $place }
review-back = 振り返りに戻る

retry-next = 次の局面
retry-done = 完了

review-at-end = ここでゲームは終わりです。前の手に戻るか、グラフで手を選んでください。
review-not-yet = この手はまだ振り返っていません。
review-played = 実戦
review-costliest = 損の大きかった手
review-no-errors = なし：ミスと言えるほど損をした手はありません。
