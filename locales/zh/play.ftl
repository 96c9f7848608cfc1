learn = 学习
lesson = 课程
practice = 练习
analysis = 分析
progress = 成绩
history = 历史
which-games-yours = 哪些对局是你的？
review = 复盘
game-progress-can-continued = 进行中的对局以后可以继续。
play-pasted-board = 玩粘贴的盘面吗？
not-saving-cause = 没有在保存。{ $cause }
pasted-text-does-not = 无法读取你粘贴的内容。
no-mistake-try-again = 现在没有要练的错题。
link-does-not-hold = 无法读取这个链接。
game-open-another-window = 那一局已在另一个窗口打开，或已经结束。
board-in-play-elsewhere = 你正在另一个窗口玩这个盘面。请回那里继续，在这里重新开始就不算首次尝试了。
continue = 继续
not-begun = 未开始
share-cleared = 已完成{ $share }%
game-were-playing-waiting = 你的另一局在“继续”里等着你。
back-game-left = 回到上一局
course-nothing-puzzles-level = 从零开始的课程，和适合你水平的习题
calendar = 日历
past-days-boards-streak = 往日的盘面和你的连续天数
paint-paste-any-position = 画出或粘贴任意局面
records-where-time-clicks = 你的纪录，以及时间和点击花在哪里
review-any-game-move = 逐步复盘任意一局
fair-guesses-how-hard = 公平猜雷，以及无猜盘面的难度
relay-marathon-blindfold-fewest = 接力、马拉松、盲拼、最少步和分组
mines-left-left = 剩余雷数：{ $left }
try-again = 再试一次
play-board-already-solved = 这个盘面已经还原了。
count-solves = { $count }次还原
set-name-solves = 分组“{ $name }” · { $solves }
splits = 分段
flags-switched-off-settings = 设置中已关闭插旗。
no-cell-certainly-safe-can = 没有一定安全的格子，所以只要不是确定的雷，哪一格都能打开。
these-odds-luck-alone = 这是纯靠运气时的概率，而这一局另有规则。{ $rule }
start-marked-cell = 从标出的格子开始。
open-any-cell-begin = 打开所有没有雷的格子。
cells-left-open = 还要打开{ $left }格。
open-every-cell-no =
    打开所有没有雷的格子。数字表示周围的雷数。点一个旗已插齐的数字，会打开它周围其余的格子。
    用过提示、概率或撤销的对局不计纪录。
mouse-buttons = 左键打开，右键插旗。中键或左右键同按，打开数字的周围。
game-interrupted-while-clock = 这一局在计时中被中断过，所以用时不计纪录。
game-long-replay-can = 这一局已达到能保存的最大长度。请开新局。
board-can-shared-once = 打开第一格后才能分享盘面。
play-assisted = 有辅助
retry = 重开
play-interrupted = 有中断
board-count = 第{ $count }盘
rate-s = { $rate }/秒
slide-tiles-into-order-1 = 把方块按顺序排好，第一行是1到{ $width }。
game-hint-solution-sets = 用过提示或解法的对局不计纪录。
game-hint-solution-undo = 用过提示、解法或撤销的对局不计纪录。
put-tiles-order-blank =
    把方块按顺序排好，空格在最后。方块朝方向键的方向移动，点击可以滑动整行或整列。
    再要一次提示，就能听到一种学得会的方法的下一步。
    { $records }
look-start-clock = 看盘面并开始计时
show-numbers-no-record = 显示数字（不计纪录）
show-method-i-can = 教我一种方法
shortest-way-inside-last = 最后{ $corner }内的最短解法还剩{ $left }。
shortest-way-left = 最短解法还剩{ $left }。
solution-left = 这个解法还剩{ $left }。
make-one-move = 走一步
numbered-step = { $number }/{ $count } { $told }
letter-at = { $letter }：{ $cell }。
join-lines =
    { $first }
    { $next }
join-spaced = { $first } { $next }
wrong-kind-of-answer = 收到的回答与请求不符。
calendar-marks = ✓ 当天完成   ○ 之后完成
