

coach-reviewing = 正在查看你的对局…

coach-setting = 实时教练
coach-setting-text = 走出损失大的一步后，教练会说明原因，并让你选择撤销。有教练的对局不计入纪录。
coach-question = 本局要用教练吗？用了就不再计入纪录。
coach-question-undo = 你已经看过复盘。撤销后，本局不再计入纪录。
coach-take-back = 撤销{ $moves }步
heading-and-text = { $first }。{ $second }
two-sentences = { $first }{ $second }
