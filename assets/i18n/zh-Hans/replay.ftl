replay-previous = 上一步
replay-next = 下一步
replay-pause-spoken = 暂停回放
replay-play-spoken = 播放回放
replay-pause = 暂停
replay-play = 播放
replay-move = 步数
replay-start = 开头
replay-from-here = 从这里开始玩
replay-analyse = 分析
replay-analyse-spoken = 分析这个局面
replay-export = 导出…
replay-end = 结尾
replay-place = 已走{ $made }步，共{ $moves }步
replay-milestone = 第{ $moves }步合成{ $tile }，用时{ $time }

review-clean = 没有明显的问题
review-progress = 正在复盘：{ $judged }/{ $moves }步
review-rest = 复盘整局
review-not-allowed = 这一局还在进行，且不允许使用辅助。结束后才能复盘。
graph-chance-onward = 合成{ $tile }及后续各方块的概率
graph-no-tile = 没有更大的目标方块

review-move = 第{ $number }步
review-moment-spoken = 关键时刻{ $number }：{ $title }。{ $place }
review-back = 返回复盘

retry-next = 下一处
retry-done = 完成

review-at-end = 对局到此结束。可以后退，或在图表中选一步。
review-not-yet = 这一步还没有复盘。
review-played = 实走
review-costliest = 损失最大的几步
review-no-errors = 没有：每一步的损失都算不上走错。
