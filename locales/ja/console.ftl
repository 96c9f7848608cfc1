open-cell-type-row = マスを開けるには、2, 3 のように行と列を入力してください。
flag-2-3-place =
    flag 2, 3：旗を立てる、または外す。
    chord 2, 3：旗の数が数字と同じなら、周りの残りのマスを開ける。
    ruler：行と列の番号を表示する、または隠す。
not-cell-command-type = マスでもコマンドでもありません。2, 3 のように行と列を入力するか、help と入力してください。
type-help-list-commands = help と入力すると、コマンドの一覧が出ます。
hint-get-help-ask =
    hint：ヒントを見る。もう一度聞くと、さらに詳しくなる。
    undo：1手戻す。
    help：この一覧を表示する。
    quit：ゲームをやめる。
minesweeper-game-start = マインスイーパーを始めます
how-many-mines = 地雷はいくつにしますか？
more-mines-cells-board-needs =
    地雷がマスより多くなっています。盤面には{ $mines }マス以上必要です。
    {""}
too-small-enter-number = 小さすぎます。1〜{ $most }の数を入力してください。
too-large-enter-number = 大きすぎます。1〜{ $most }の数を入力してください。
enter-the-height = 高さを入力してください。
enter-the-width = 幅を入力してください。
not-whole-number-enter = 整数ではありません。1〜{ $most }の数を入力してください。
no-move-undo = 戻せる手がありません。
press-enter-try-again = Enterでもう一度試します。保存せずに終えるには quit と入力してください：{" "}
type-number-tile-slide = 空きマスへ動かすタイルの数字を入力してください。
simple-number-puzzle =
    かんたんな数字パズル
    {""}
enter-a-number = 数字を入力>{" "}
not-valid-move-please = その手は指せません。もう一度入力してください。
count-turns = { $count }ターン
congratulations-solved-puzzle =
    {""}
    おめでとうございます！{ $turns }で完成しました！
    {""}
console-board-count = （{ $count }面目）
