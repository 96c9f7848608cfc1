open-cell-type-row = 输入行号和列号来打开格子，如 2, 3。
flag-2-3-place =
    flag 2, 3：插旗或拔旗。
    chord 2, 3：旗数与数字相符时，打开周围其余的格子。
    ruler：显示或隐藏行列号。
not-cell-command-type = 这既不是格子也不是命令。请输入行号和列号，如 2, 3，或输入 help。
type-help-list-commands = 输入 help 可列出命令。
hint-get-help-ask =
    hint：获得提示。再问一次会说得更多。
    undo：撤销上一步。
    help：显示本列表。
    quit：退出游戏。
minesweeper-game-start = 扫雷游戏开始
how-many-mines = 要几颗雷？
more-mines-cells-board-needs =
    雷比格子还多。盘面至少需要{ $mines }格。
    {""}
too-small-enter-number = 太小了。请输入1到{ $most }的数。
too-large-enter-number = 太大了。请输入1到{ $most }的数。
enter-the-height = 请输入高度。
enter-the-width = 请输入宽度。
not-whole-number-enter = 这不是整数。请输入1到{ $most }的整数。
no-move-undo = 没有可撤销的操作。
press-enter-try-again = 按Enter重试，或输入 quit 不保存直接退出：{" "}
type-number-tile-slide = 输入要滑进空格的方块上的数字。
simple-number-puzzle =
    简单的数字华容道
    {""}
enter-a-number = 输入数字>{" "}
not-valid-move-please = 这一步无效，请重新输入。
count-turns = { $count }回合
congratulations-solved-puzzle =
    {""}
    恭喜！你用{ $turns }完成了还原！
    {""}
console-board-count = （第{ $count }盘）
