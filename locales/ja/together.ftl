challenge-cut-short = このチャレンジは途中で切れています。チャットアプリのせいかもしれません。リンク全体を送り直してもらってください。
challenge-damaged = このチャレンジは壊れています。リンクを送り直してもらってください。
challenge-of-later-version = このチャレンジは新しいバージョンのBinkanで作られています。
challenge-too-long = チャレンジに入るゲームは4 MiBまでです。
challenge-too-many = 一度に読めるチャレンジは1,000件までです。
challenge-illegal-move = このチャレンジには、指せない手が含まれています。
challenge-against-rule = このチャレンジには、ルール上ありえない推測が含まれています。
challenge-too-large-to-rule = フェアと厳格のルールでは、チャレンジは2,500マスまでです。
challenge-no-first-move = チャレンジには、最初の1手より先へ進んだゲームが必要です。
name-length = 名前は1〜{ $most }文字です。
you = あなた
entry-lost-at = { $percent }%で負け
entry-stopped-at = { $percent }%で中止
entry-second-try = 再挑戦
entry-unconfirmed = 未確認
with-marks = { $said }（{ $name }：{ $marks }）
rival-won = { $name }さんはこの盤面を{ $score }でクリアしました。勝てますか？
rival-did-not-win = { $name }さんはこの盤面を{ $percent }%まで進めました。もっと先へ行けますか？
versus-tie = { $name }さんと引き分けです。
versus-marked = { $ahead ->
        [1] { $name }さんのゲームは補助なしの初挑戦ではないため、あなたが上位です。
       *[0] あなたのゲームは補助なしの初挑戦ではないため、{ $name }さんが上位です。
    }
versus-margin = { $ahead ->
        [1] { $name }さんに{ $margin }差で勝ちました。
       *[0] { $name }さんに{ $margin }差で負けました。
    }
versus-further = { $ahead ->
        [1] { $name }さんより先へ進みました（{ $own }%対{ $theirs }%）。
       *[0] { $name }さんのほうが先へ進みました（{ $theirs }%対{ $own }%）。
    }
versus-one-cleared = { $ahead ->
        [1] { $name }さんに勝ちました。相手は{ $percent }%まででした。
       *[0] { $name }さんの勝ちです。あなたは{ $percent }%まででした。
    }
never-behind = { $own ->
        [1] あなたは一度もリードを許しませんでした。
       *[0] { $name }さんは一度もリードを許しませんでした。
    }
took-the-lead = { $own ->
        [1] あなた
       *[0] { $name }さん
    }が{ $time }、{ $percent }%の時点でリードしました。
stretch-gain = { $part }：{ $own ->
        [1] あなた
       *[0] { $name }さん
    }が{ $gain }稼ぎました。
stretch-wait = { $own ->
        [1] あなた
       *[0] { $name }さん
    }はそこで{ $wait }止まりました。
stretch-moves = { $own ->
        [1] あなた
       *[0] { $name }さん
    }はそこで{ $moves }かかりました（相手は{ $others }手）。
challenges = チャレンジ
challenge = チャレンジ
side-by-side = 並べて比較
your-name = あなたの名前
name-is-shown = 一緒に遊ぶ人に表示されます。入力は最初の1回だけです。
count-entries = 結果{ $count }件
add-links = リンクを追加
add-links-detail = チャレンジや返信を貼り付けます。チャット全体でもかまいません。
links = リンク
add = 追加
challenges-help = ゲームが終わったら「共有」でチャレンジを作れます。同じ盤面のリンクは1つの順位表にまとまります。手順と結果は検証されます。タイムと補助の有無は、送った人の申告です。
entries-removed = 結果を{ $count }件削除しました。
no-challenges-yet = チャレンジはまだありません。ゲームを終えたら「共有」で友だちに送りましょう。
challenges-detail = 友だちと遊んだ盤面の順位表
name-of-own = { $name }（あなた）
some-links-unread = { $all }件中{ $count }件のリンクが読めませんでした。{ $cause }
no-link-in-text = この中にチャレンジのリンクはありません。
only-board-shared = そのため、盤面だけを共有します。
share-board-alone = 盤面だけを共有
share-board-alone-detail = 名前とプレイ内容は含めません
challenge-a-friend = 友だちに挑戦する
challenge-a-friend-detail = 相手はこの盤面で、あなたのプレイと競います
share-title = 共有
change-name = 名前を変える
send-this-link = このリンクを送る
open-their-reply = 返ってきたリンクを開くと、勝敗が分かります。
send-my-result = 結果を送る
play-this-board = この盤面で遊ぶ
export-csv = CSVで書き出す
remove-challenge = この順位表を削除
review-with-coach = コーチと振り返る
remove-entry = 順位表から削除
watching-is-help = 遊ぶ前に見ると、あなたのゲームは補助ありになります。
next-stretch = 次の区間
side-by-side-help = 2つのゲームを同じ時計で再生し、グラフにそれぞれの進み具合を示します。「次の区間」で、差がついた場面へ順に移動します。
place-in-table = { $count }人中{ $rank }位です。
rematch = 再戦
name-done = OK
race-other-version = サーバーのBinkanはバージョンが違います。ページを再読み込みするか、同じバージョンを使ってください。
race-no-room = その部屋はないか、閉じられました。リンクを送り直してもらってください。
race-room-full = 部屋は満員です。入れるのはプレイヤー{ $players }人と観戦者{ $watchers }人までです。
race-too-many-rooms = このサーバーにはこれ以上部屋を作れません。空の部屋は10分で閉じます。
race-not-understood = サーバーがメッセージを受け付けられず、接続を終了しました。
race-connection-slow = 接続が遅すぎたため、切断されました。
race-move-refused = サーバーが、手またはその時刻を受け付けませんでした。
race-too-many-moves = レースのゲームは{ $most }手までです。
race-removed = ホストによって部屋から退出させられました。
race-elsewhere = あなたの席は別のウィンドウで開かれています。
race-idle = 長い間レースがなかったため、部屋を閉じました。
race-shutdown = サーバーが停止しました。
live-race = ライブレース
live-race-detail = 全員が同じ盤面を同時に遊びます。
back-to-room = レースに戻る
server-out-of-reach = サーバーにつながりません。再試行しています。
finish-all-the-same = この盤面は最後まで遊べて、保存もされます。
rounds = ラウンド数
board-and-rounds = 盤面とラウンド数
remove-from-room = 部屋から退出させる
race-help = カウントダウンが終わると、全員が同じ盤面を始めます。ヒント、手戻し、一時停止はありません。1ラウンドで1点、さらに勝った相手1人につき1点が入ります。
race-needs-server = ライブレースには、binkan serve が示すアドレスが必要です。
connecting = 接続中…
join-race = レースに参加
watch-race = 観戦する
make-room = 部屋を作る
make-room-to-watch = 部屋を作って観戦する
watch-race-detail = プロジェクター向け
round-results = 結果と振り返り
count-rounds = { $count }ラウンド
round-of = ラウンド { $number }/{ $rounds }
still-playing = あと{ $count }人がプレイ中です。
take-game-home = 自分のゲームを持ち帰る
host-will-start = ホストが次のラウンドを始めます。
invite-then-start = リンクでみんなを招待し、そろったら始めましょう。
end-round = ラウンドを終える
next-round = 次のラウンド
back-to-board = 盤面に戻る
leave-room = 部屋を出る
race-winner = 優勝は{ $names }さんです！
round-winner = このラウンドは{ $name }さんが{ $time }で勝ちました。
host = ホスト
offline = オフライン
count-points = { $count }点
points-in-all = 合計{ $points }
reply = 返信
board-cleared = クリア
first-result-counts = 最初の結果だけが数えられます。
named-host-will-start = { $name }さんが次のラウンドを始めます。
