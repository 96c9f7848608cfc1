learn = 学ぶ
lesson = レッスン
practice = 練習
analysis = 解析
progress = 成績
history = 履歴
which-games-yours = あなたのゲームはどれですか？
review = 振り返り
game-progress-can-continued = 途中のゲームは、あとで続けられます。
play-pasted-board = 貼り付けた盤面で遊びますか？
not-saving-cause = 保存できていません。{ $cause }
pasted-text-does-not = 貼り付けた内容を読めませんでした。
no-mistake-try-again = 今は練習するミスがありません。
link-does-not-hold = このリンクは読めませんでした。
game-open-another-window = そのゲームは別のウィンドウで開いているか、終了しています。
board-in-play-elsewhere = この盤面は別のウィンドウでプレイ中です。ここで始め直すと初挑戦になりません。そちらで続けてください。
continue = 続きから
not-begun = 未開始
share-cleared = { $share }%クリア
game-were-playing-waiting = もう一方のゲームは「続きから」にあります。
back-game-left = 前のゲームに戻る
course-nothing-puzzles-level = ゼロからのレッスンと、実力に合った問題
calendar = カレンダー
past-days-boards-streak = 過去の盤面と連続記録
paint-paste-any-position = 好きな局面を描く、または貼り付ける
records-where-time-clicks = 自己記録と、時間やクリックの使い道
review-any-game-move = どのゲームも1手ずつ振り返る
fair-guesses-how-hard = フェアな推測と、運ゲーなしの難易度
relay-marathon-blindfold-fewest = リレー、マラソン、目隠し、最少手数、セット
mines-left-left = 残りの地雷：{ $left }
try-again = もう一度
play-board-already-solved = この盤面はもう完成しています。
count-solves = { $count }回
set-name-solves = セット「{ $name }」 · { $solves }
splits = 区間タイム
flags-switched-off-settings = 旗は設定でオフになっています。
no-cell-certainly-safe-can = 確実に安全なマスがないので、確実な地雷以外ならどのマスでも開けられます。
these-odds-luck-alone = これは運だけの場合の確率で、このゲームにはルールがあります。{ $rule }
start-marked-cell = 印のマスから始めましょう。
open-any-cell-begin = 地雷のないマスをすべて開けましょう。
cells-left-open = 開けるマスはあと{ $left }個です。
open-every-cell-no =
    地雷のないマスをすべて開けましょう。数字は周りの地雷の数です。旗がそろった数字を押すと、残りの隣のマスが開きます。
    ヒント、確率、1手戻すを使ったゲームは記録になりません。
mouse-buttons = 左ボタンで開き、右ボタンで旗を立てます。中ボタンか左右同時押しで、数字の周りを開けます。
game-interrupted-while-clock = このゲームは計時中に中断されたため、タイムは記録になりません。
game-long-replay-can = このゲームは保存できる長さの上限に達しました。新しいゲームを始めてください。
board-can-shared-once = 最初のマスを開けると、盤面を共有できます。
play-assisted = 補助あり
retry = 再挑戦
play-interrupted = 中断あり
board-count = { $count }面目
rate-s = { $rate }/秒
slide-tiles-into-order-1 = 上の行が1〜{ $width }になるよう、順に並べましょう。
game-hint-solution-sets = ヒントや解答を使ったゲームは記録になりません。
game-hint-solution-undo = ヒント、解答、1手戻すを使ったゲームは記録になりません。
put-tiles-order-blank =
    タイルを順に並べ、空きマスを最後にしましょう。タイルは矢印の向きに動き、クリックでは行や列がまとめて動きます。
    もう一度ヒントを見ると、覚えられる解き方の次の手順が分かります。
    { $records }
look-start-clock = 盤面を見て計時を始める
show-numbers-no-record = 数字を表示（記録なし）
show-method-i-can = 解き方を教わる
shortest-way-inside-last = 最後の{ $corner }の中での最短手順は残り{ $left }です。
shortest-way-left = 最短手順は残り{ $left }です。
solution-left = この手順は残り{ $left }です。
make-one-move = 1手進める
numbered-step = { $number }/{ $count } { $told }
letter-at = { $letter }：{ $cell }。
join-lines =
    { $first }
    { $next }
join-spaced = { $first } { $next }
wrong-kind-of-answer = 要求に合わない応答が返ってきました。
calendar-marks = ✓ 当日クリア   ○ 後日クリア
