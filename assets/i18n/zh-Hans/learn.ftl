tab-learn = 学习
learn-lessons = 课程
learn-endgames = 残局
learn-endgames-text = 适合已经合成2048、还想走得更远的玩家。
learn-help = 规则与按键
learn-back = 返回学习
learn-try-again = 再试一次
learn-progress = { $done }/{ $total }
learn-lesson-done = 完成

puzzles-due = 有{ $puzzles }道习题待做
puzzles-source = 来自你自己的对局。
puzzles-commonest = 来自你自己的对局。最常见：{ $habit }。
puzzles-start = 开始
puzzles-none-text = 完成一局后，其中的关键时刻会变成这里的习题。
puzzles-none-due = 暂无待做的习题
puzzles-next-due = 下一道将在{ $date }出现。
puzzles-learnt = 你已掌握{ $puzzles }道习题。
puzzle-title = 习题
puzzle-text = 这个局面来自你的对局，可能经过翻转或旋转。找出比当时更好的一步。
puzzle-round-done = 一次答对：{ $total }道中的{ $right }道。

quiz-question = 你会往哪边滑？
quiz-thinking = 正在检查这一步…
quiz-right = 对，向{ $direction }滑。
quiz-wrong = 有比向{ $direction }滑更好的走法。
quiz-all-alike = 这里怎么走都差不多。
quiz-worse = 较差：向{ $direction }
quiz-next = 继续
quiz-finish = 完成

lesson-finished = 这一课学完了。

drill-formation = { $formation }：合成{ $tile }
drill-in-play = 进行中
drill-tally = 你尝试了{ $tries }次，成功{ $successes }次（{ $rate }）。
drill-made = 你合成了{ $tile }！
drill-lost = 无路可走了。
drill-best = 第{ $number }步：向{ $played }滑是最佳走法。
drill-good = 第{ $number }步：向{ $played }滑是好棋。
drill-hopeless = 第{ $number }步：怎么滑都希望不大。
drill-inaccuracy = 第{ $number }步：向{ $played }滑欠佳。向{ $better }滑更好。
drill-mistake = 第{ $number }步：向{ $played }滑是失误。向{ $better }滑更好。
drill-blunder = 第{ $number }步：向{ $played }滑是严重失误。向{ $better }滑更好。
drill-last-error = 你最近一次走错是在第{ $number }步：
