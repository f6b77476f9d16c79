count-undos = 撤销{ $undos }次

calendar = 日历
month-before = 上个月
month-after = 下个月
daily-not-played = 未玩
daily-is-practice = 只有当天第一次挑战计入纪录
daily-streak = 连续{ $days }天
daily-shared =
    twenty48 每日挑战 { $date }
    { $result }
copy-result = 复制成绩
copy-result-of = 复制{ $date }的成绩
result-copied = 成绩已复制到剪贴板。

sprint-to = 竞速到{ $tile }
race-waits = 走出第一步时开始计时。
race-result = { $tile }，用时{ $time }
moves-a-second = 每秒{ $rate }步
split-against-best = { $tile }，用时{ $time }（{ $difference }）
