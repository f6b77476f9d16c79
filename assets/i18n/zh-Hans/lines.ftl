

promise =
    { $moves ->
        [1] 向{ $better }滑能马上合成{ $tile }。
       *[other] 向{ $better }滑，大约{ $moves }步就能合成{ $tile }。
    }
promise-usually = 向{ $better }滑，通常大约{ $moves }步就能合成{ $tile }。


why-unlinked = 向{ $played }滑会让{ $tile }和{ $larger }分开。向{ $better }滑能让它们挨在一起，方便接连合并。
outcome-ends-often = 向{ $played }滑之后，对局常常在几步内结束。
outcome-ends-usually = 向{ $played }滑之后，对局多半在几步内结束。
outcome-corner-often = 向{ $played }滑之后，{ $tile }常常会离开角落。
outcome-corner-usually = 向{ $played }滑之后，{ $tile }多半会离开角落。
outcome-rarer = 向{ $better }滑就不容易这样。
outcome-corner-back = 比起向{ $played }滑，向{ $better }滑更常在几步内让{ $tile }回到角落。
outcome-missed = 向{ $played }滑多半做不到。
outcome-frees = 向{ $better }滑通常能救出{ $behind }后面的{ $small }。
outcome-room = 向{ $better }滑能赢得空间：几步之后大约多出{ $more }个空格。
moment-near = 离{ $tile }只差{ $moves }步
moment-near-another = 离下一个{ $tile }只差{ $moves }步

turning-title = 转折点在第{ $number }步
turning-move = 向{ $played }滑使合成{ $tile }的概率从{ $from }降到{ $to }。
turning-luck = 原因是新方块：{ $spawn }落在那里，使合成{ $tile }的概率从{ $from }降到{ $to }。
turning-slim = 那时合成{ $tile }的概率已经很小，并不是哪一步造成的。
good-move-title = 走得好
good-move = 向{ $tempting }滑能马上多得分，但你选择了向{ $played }滑。这让合成{ $tile }的概率保持在{ $from }，而不是{ $to }。
reckoning = 按合成{ $tile }的概率的百分点算，你的走法是{ $worth }，新方块是{ $luck }。
reckoning-lost = 输掉的对局几乎都以不利的方块收场。

evidence-share = 你最大的方块在{ $share }的时间里不在角落。
evidence-times = 损失最大的是“{ $habit }”，出现了{ $times }次。
evidence-example = 代价最大的一次是第{ $number }步。

heading-and-text = { $first }。{ $second }
two-sentences = { $first }{ $second }
