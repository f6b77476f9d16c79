plot-scores =
    { $games ->
        [1] { $games }局
       *[other] { $games }局；曲线是最近{ $window }局的平均值
    }
plot-scores-spoken = { $games }局的得分。近期平均{ $mean }。
plot-tile-spoken = 最大方块{ $tile }：{ $games }
records-reset = 重置纪录…
records-best = 个人最佳
records-biggest = 最大方块
records-games = 局数
records-goals = 达成目标
records-scores = 每局得分
records-tiles = 每局最大方块
records-fastest = 各方块最快纪录
records-no-milestones = 合成64后，你的最少步数和最短用时会显示在这里。
records-fewest-moves = 最少步数
records-least-time = 最短用时
records-no-games = 不用辅助完成一局{ $shape }，它就会显示在这里。
records-days = 游玩天数
records-streak = 连续天数
records-races = 挑战次数
records-races-finished = 完成次数
records-best-times = 最快用时
records-no-races = 在这个棋盘上完成一次竞速，你的最快用时和分段成绩就会显示在这里。
races-plot = 你的用时及最近 { $window } 次的平均值
races-best = 十佳成绩
races-sum = 最佳分段之和：{ $time }
races-segments = 在所有比赛中，从上一个方块到每个方块的最快用时。
records-best-game = 最佳对局
