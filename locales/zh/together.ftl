challenge-cut-short = 这个挑战不完整，可能被聊天软件截断了。请对方重发完整的链接。
challenge-damaged = 这个挑战已损坏。请对方重发链接。
challenge-of-later-version = 这个挑战出自更新版本的Binkan。
challenge-too-long = 挑战中的对局最大4 MiB。
challenge-too-many = 一次最多读取1,000个挑战。
challenge-illegal-move = 这个挑战里有一步走不了。
challenge-against-rule = 这个挑战里有一次猜雷是它的规则不允许的。
challenge-too-large-to-rule = 在公平或严格规则下，挑战最多2,500格。
challenge-no-first-move = 用来挑战的对局必须走过第一步。
name-length = 名字为1到{ $most }个字符。
you = 你
entry-lost-at = { $percent }%时踩雷
entry-stopped-at = 停在{ $percent }%
entry-second-try = 重开
entry-unconfirmed = 未确认
with-marks = { $said }（{ $name }：{ $marks }）
rival-won = { $name }用{ $score }完成了这个盘面。你能超过吗？
rival-did-not-win = { $name }在这个盘面完成了{ $percent }%。你能走得更远吗？
versus-tie = 你和{ $name }打平了。
versus-marked = { $ahead ->
        [1] 你排在{ $name }前面，因为对方不是没有辅助的首次尝试。
       *[0] { $name }排在你前面，因为你不是没有辅助的首次尝试。
    }
versus-margin = { $ahead ->
        [1] 你赢了{ $name }，领先{ $margin }。
       *[0] { $name }赢了你，领先{ $margin }。
    }
versus-further = { $ahead ->
        [1] 你比{ $name }走得更远：{ $own }%对{ $theirs }%。
       *[0] { $name }比你走得更远：{ $theirs }%对{ $own }%。
    }
versus-one-cleared = { $ahead ->
        [1] 你赢了{ $name }，对方完成了{ $percent }%。
       *[0] { $name }赢了你。你完成了{ $percent }%。
    }
never-behind = { $own ->
        [1] 你从未落后。
       *[0] { $name }从未落后。
    }
took-the-lead = { $own ->
        [1] 你
       *[0] { $name }
    }在{ $time }、完成{ $percent }%时取得领先。
stretch-gain = { $part }：{ $own ->
        [1] 你
       *[0] { $name }
    }赚了{ $gain }。
stretch-wait = { $own ->
        [1] 你
       *[0] { $name }
    }在那里停了{ $wait }。
stretch-moves = { $own ->
        [1] 你
       *[0] { $name }
    }在那里用了{ $moves }，对方是{ $others }步。
challenges = 挑战
challenge = 挑战
side-by-side = 并排对比
your-name = 你的名字
name-is-shown = 和你一起玩的人会看到它。只问这一次。
count-entries = { $count }个成绩
add-links = 添加链接
add-links-detail = 粘贴挑战或回复。整段聊天记录也可以。
links = 链接
add = 添加
challenges-help = 一局结束后，用“分享”生成挑战。同一盘面的链接会汇成一张成绩表。走法和结果会被核对；用时和是否有辅助，则以发送者所说为准。
entries-removed = 已删除{ $count }个成绩。
no-challenges-yet = 还没有挑战。完成一局，再按“分享”发给朋友。
challenges-detail = 你和朋友玩过的盘面的成绩表
name-of-own = { $name }（你）
some-links-unread = { $all }个链接中有{ $count }个无法读取。{ $cause }
no-link-in-text = 这里面没有挑战链接。
only-board-shared = 所以只分享了盘面。
share-board-alone = 只分享盘面
share-board-alone-detail = 不含你的名字和对局
challenge-a-friend = 挑战朋友
challenge-a-friend-detail = 对方会在这个盘面上和你的对局比赛
share-title = 分享
change-name = 修改名字
send-this-link = 发送这个链接
open-their-reply = 打开对方回复的链接，看看谁赢了。
send-my-result = 发送我的成绩
play-this-board = 玩这个盘面
export-csv = 导出为CSV
remove-challenge = 删除这张成绩表
review-with-coach = 和教练一起复盘
remove-entry = 从成绩表中删除
watching-is-help = 先看再玩的话，你的对局会算作有辅助。
next-stretch = 下一段
side-by-side-help = 两局按同一个时钟播放，图中是各自的进度。“下一段”会依次跳到某一方赚到时间的地方。
place-in-table = 你在{ $count }人中排第{ $rank }。
rematch = 再比一局
name-done = 确定
race-other-version = 服务器上的Binkan版本不同。请刷新页面，或使用与它相同的版本。
race-no-room = 没有这个房间，或它已关闭。请对方重发链接。
race-room-full = 房间已满。它能容纳{ $players }名玩家和{ $watchers }名观众。
race-too-many-rooms = 这台服务器的房间已满。空房间会在10分钟后关闭。
race-not-understood = 服务器无法接受一条消息，已断开连接。
race-connection-slow = 连接太慢，已被断开。
race-move-refused = 服务器拒绝了某一步或它的时间。
race-too-many-moves = 比赛中一局最多{ $most }步。
race-removed = 房主已把你移出房间。
race-elsewhere = 你的座位已在另一个窗口打开。
race-idle = 长时间没有人比赛，房间已关闭。
race-shutdown = 服务器已停止。
live-race = 实时比赛
live-race-detail = 大家同时玩同一个盘面。
back-to-room = 回到比赛
server-out-of-reach = 连不上服务器，正在重试。
finish-all-the-same = 你仍然可以玩完这一盘，它会被保存。
rounds = 轮数
board-and-rounds = 盘面和轮数
remove-from-room = 移出房间
race-help = 倒计时结束时，大家同时开始同一个盘面。没有提示、撤销和暂停。每轮得一分，每胜过一名玩家再加一分。
race-needs-server = 实时比赛需要 binkan serve 给出的地址。
connecting = 连接中…
join-race = 加入比赛
watch-race = 只观战
make-room = 创建房间
make-room-to-watch = 创建房间并观战
watch-race-detail = 适合投影
round-results = 成绩和复盘
count-rounds = { $count }轮
round-of = 第{ $number }轮，共{ $rounds }轮
still-playing = 还有{ $count }人在玩。
take-game-home = 保存你的对局
host-will-start = 房主会开始下一轮。
invite-then-start = 用链接邀请其他人，到齐后就开始。
end-round = 结束本轮
next-round = 下一轮
back-to-board = 回到盘面
leave-room = 离开房间
race-winner = { $names }赢得了比赛！
round-winner = { $name }以{ $time }赢得本轮。
host = 房主
offline = 离线
count-points = { $count }分
points-in-all = 共{ $points }
reply = 回复
board-cleared = 已完成
first-result-counts = 只计你的第一次成绩。
named-host-will-start = { $name }会开始下一轮。
