tab-play = 游戏
tab-records = 纪录
tab-history = 历史
tab-analyse = 分析
tab-help = 帮助
tab-settings = 设置

direction-up = 上
direction-right = 右
direction-down = 下
direction-left = 左
slide = 向{ $direction }滑动

kind-ordinary = 普通
kind-assisted = 有辅助
kind-practice = 练习
kind-imported = 导入

suits-2x4 = 一分钟一局
suits-3x3 = 适合高手
suits-3x4 = 嫌4×4太宽松
suits-4x4 = 标准大小
suits-5x5 = 适合拿首胜
suits-6x6 = 适合长局

count-moves = { $moves }步
count-games = { $games }局
count-points = { $points }分
percent = { $number }%
percent-below = <{ $number }%
percent-above = >{ $number }%
labelled = { $label }：{ $value }
cancel = 取消
undo = 撤销
paste = 粘贴
board = 棋盘
position = 局面
not-a-position = 这不是局面：{ $cause }。
reading-history = 正在读取历史…
use-help = 使用辅助
my-game = 我的对局
review-game = 复盘本局
mode-classic = 经典
mode-relaxed = 休闲
mode-daily = 每日挑战
mode-sprint = 竞速
mode = 模式
menu = { $name }，当前为{ $value }
