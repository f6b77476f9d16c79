language-name = 简体中文
language-heading = 语言
language-system = 跟随系统
language-machine-made = 译文由机器生成。

package-generic-name = 2048益智游戏
package-comment = 滑动并合并方块，内置引擎提供提示和复盘
package-keywords = 2048;益智;方块;数字;
package-summary = 带提示和对局复盘的2048益智游戏
