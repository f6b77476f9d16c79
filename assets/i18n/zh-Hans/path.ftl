path-goal = 让{ $tile }成为你的常规水平
path-made =
    { $made ->
        [0] 最近没有合成过
       *[other] 最近{ $games }局中有{ $made }局
    }
path-start = 这里统计你的4×4对局
path-today = 今天
path-yesterday = 昨天
path-play = 开玩
path-result = 结果
path-lesson = 一节短课，共五个局面。
puzzles-waiting = 有习题待做
focus-none = 找到你的练习重点
focus-none-text = 玩完一局4×4，就会得到一条要练的规则。
focus-reminder = 重点：{ $focus }
focus-next = 下一个重点：
focus-kept = 重点做到了。
focus-closer = 离重点更近了。
focus-missed = 重点还没做到。
challenges = 闯关
challenge-number = 第{ $number }关
challenge-same-tiles = 每次出现的方块都相同
challenge-make = 合成{ $tile }
challenge-make-text = 一路合并到{ $tile }。
challenge-corner = 夺回角落
challenge-corner-text = 把{ $tile }送进标出的角落。
challenge-dig-out = 挖出{ $tile }
challenge-dig-out-text = 合并标出的{ $tile }。
challenge-room = 腾出空间
challenge-room-text = 腾出{ $squares }个空格。
challenge-stars = 星数：{ $stars }/3
challenge-within = { $moves }步以内
challenge-solved = 过关！最少只需{ $moves }步。
challenge-perfect = 过关！没有更短的走法了。
challenge-out-of-moves = 步数用完了
challenge-no-way = 从这里没有近路了，再试一次吧。
ending-see-how = 看看经过
ending-retry = 从那里重来
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-at = { $tile }得{ $medal }
daily-squares = 最后的棋盘会以彩色方格附上。
