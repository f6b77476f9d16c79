rule-heading = 规则{ $number } · { $name }
rule-risked-losing = 先活下来
rule-left-corner = 守住角落
rule-home-row = 建好底线
rule-forced-out = 留一步安全棋
rule-feed-chain = 壮大数字链
rule-line-up = 准备合并
statement-risked-losing = 棋盘快满时，先确认新方块出现后还能移动。
statement-left-corner = 把最大的方块留在一个角落，它就不会挡路。
statement-home-row = 把16及以上的方块沿角落所在的边排好，越大越靠近角落。
statement-forced-out = 滑动前，先确认还留有朝角落的一步。
statement-feed-chain = 数字链从角落起由大到小。多看两步，在小的一端合成。
statement-line-up = 数字链暂时长不了时，就准备三步内最大的合并。

heading-free = 自由的一步
heading-regain = 先占住角落
heading-exception = 规则的例外
statement-free = 在每个方块旁合成相同的方块，数字链就会并入角落。
statement-grow = 别的方块占了角落时，不断把它翻倍，直到能与最大的方块合并。
statement-return = 趁还没被围住，立刻把最大的方块移到角落。
statement-exception = 除非看到几步之后有更好的走法，否则就按规则走。

hint-plain = 向{ $direction }滑
hint-only-move = 向{ $direction }滑：只有这一步可走
hint-alike = 向{ $direction }或向{ $other }滑
slides-list = { $first }、{ $second }
slides-then = { $first }，再向{ $second }

claim-that = 这样
claim-sliding = 向{ $slides }滑
claim-makes = { $subject }能{ $place }合成{ $tile }。
claim-puts = { $subject }能让{ $tile }落{ $place }。
claim-keeps = { $subject }能让{ $tile }留{ $place }。
claim-unsure = 新方块可能会挡路。
claim-twin = 之后就能与相同的方块合并。
place-corner = 在角落
place-beside = 在{ $neighbour }旁边
place-marked = 在标记的格子

fact-ends = 向{ $played }滑后，新方块可能结束游戏。
fact-blocks = 向{ $played }滑后，新方块可能同时堵住向{ $first }和向{ $second }，逼你离开角落。
fact-avoided = 向{ $better }滑可以避免。
fact-rarer = 向{ $better }滑风险更小。
fact-leaves-corner = 向{ $played }滑会让{ $tile }离开角落。
fact-leaves-place = 向{ $played }滑会让{ $tile }离开原位。
fact-slower = 向{ $played }滑没这么快。

corner-lost = 你的{ $tile }不在自己的角落。
corner-none = 你的{ $tile }不在任何角落。
corner-blocked = 你的{ $tile }不在角落，{ $blocker }挡住了它。
corner-feed = 把它养到{ $blocker }，两者就能合并。
corner-wait = 暂时无法补救，先在别处合并腾出空间。
corner-stuck = 暂时无法补救，先走这步等待。
corner-move = 就把那个角落当作你的角落。
corner-moved = 你的{ $tile }现在在另一个角落。
corner-given-up = 这会让{ $tile }离开角落，请尽快把它移回去。
safe-row = 这里向{ $direction }滑是安全的：{ $tile }所在的行已满，它不会移动。
safe-column = 这里向{ $direction }滑是安全的：{ $tile }所在的列已满，它不会移动。

free-each = 每一种都能让{ $tile }留在角落。
free-one = 规则在这里留有选择，而这一步结果最好。
next-twin = 接下来，在标记的格子再合成一个{ $tile }。
next-grow = 接下来，把标记格子里的{ $small }养成{ $tile }。
exception-text = 按规则应向{ $other }，但在这里结果更差。
exception-room = 向{ $direction }滑留下的空格更多：{ $more }比{ $fewer }。
line-by-rules = 按规则：{ $direction }
line-instead = 若向{ $direction }

plan-home = 你的角落：第{ $row }行第{ $column }列
plan-locked = 底线已满，不会滑动
plan-marked = { $tile }的标记：第{ $row }行第{ $column }列
