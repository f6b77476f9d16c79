story-corner-lost =
    { $moves ->
        [0] 从这里起彻底失去了角落
       *[other] { $moves }步之后彻底失去了角落
    }
story-no-corner = 大方块从未进入角落
story-slip = 损失很大的一步
good-move-title = 走得好
story-ask = 你向{ $played }滑了。另一个方向更符合规则“{ $rule }”。是哪个？
story-ask-chance = 你向{ $played }滑了。另一个方向机会更大。是哪个？
story-ask-good = 向{ $tempting }滑当时得分更多，但你找到了更好的一步。是哪个方向？
story-show-answer = 显示答案
story-as-good = 对，向{ $direction }滑也一样好。
story-not = 不是向{ $direction }。
story-chance = 向{ $better }滑比向{ $played }滑留下的机会更大。
story-left = 你向{ $played }滑了，此后最大的方块再也没有回到角落。
story-forced = 在这里，任何方向都无法让它留在角落。
story-never = 从16起，最大的方块从未位于角落。
story-next-game = 下一局请注意：{ $rule }。
story-in-corner = 在角落
story-out-of-corner = 不在角落
gist-held = { $moves }步中有{ $held }步守住角落
gist-lost = 第{ $number }步失去了角落
rule-see = 查看规则
rule-previous = 上一条规则
rule-next = 下一条规则
focus-followed = “{ $rule }”：{ $moves }次中你遵守了{ $followed }次。
