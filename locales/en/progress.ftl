file-or-folder = File or folder
import-replays-backup = Import replays or a backup
type-paste-path = Type or paste its path.
count-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
statistics-leave-out-unless = Your statistics leave out { $games } unless you say that you played them.
it-is-mine = It is mine
they-are-mine = They are mine
choose-by-name = Choose by name
what-was-imported = What was imported
what-was-refused = What was refused ({ $refused })
a-guess = a guess
mistakes = { $mistakes }
how-games-lost = How games are lost
guess-needless-when-another = A guess is needless when another cell is safe.
moves-s-s = { $moves } moves, { $seconds } s, { $rate }/s
means-solves-rows = Averages of the games that you solved row by row.
means-solves-fringes-row = Averages of the games that you solved a row and a column at a time.
means-solves-columns = Averages of the games that you solved column by column.
moves-time-phase = Moves and time by phase
ao-run = Ao{ $run }
now-best-best = { $now } (best { $best })
averages = Averages
mean-last-solves-less = The average of your latest solves, without the best and worst 5%.
wins-without-help-new = Your wins without help. A ◆ is a new record.
progress-3bv-fewest-clicks-clear = 3BV is the fewest clicks that clear a board with no flags. A ◆ is a record.
moves-a-second = Moves a second
tiles-slide-each-second = The tiles that you slide each second. A ◆ is a record.
win-rate = Win rate
share-won-latest-games = Your win rate over the latest games, as it changed.
moves = Moves
solves-without-help-new = Your solves without help. A ◆ is a new record.
games-claimed-yours = { $count ->
        [one] { $count } game now counts as yours.
       *[other] { $count } games now count as yours.
    }
games-no-longer-yours = { $count ->
        [one] { $count } game no longer counts as yours.
       *[other] { $count } games no longer count as yours.
    }
undo = Undo
all = All
removed = Removed
progress-7-days = 7 days
progress-30-days = 30 days
a-year = A year
me = Me
others = Others
newest = Newest
fastest = Fastest
slowest = Slowest
most-efficient = Most efficient
least-efficient = Least efficient
period = Period
order = Order
games-finish-will-here = Your finished games will appear here.
count-played-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
all-of-them = All of them
no-name = No name
none-of-them = None of them
leave-them-they = Leave them as they are
all-imported-games-will = { $all ->
        [one] The imported game will count in your records, insights and practice
       *[other] All { $all } imported games will count in your records, insights and practice
    }
name-file = By the name in the file
or = Or
not-mine-after-all = Not mine after all
board-counts-once-first =
    A board counts once, by its first result. Times and streaks count only random boards played without help.
    Ao5 and Ao12 are means of the last wins, without the fastest and the slowest. An abandoned sliding solve is the slowest, and two make the mean DNF.
    3BV is the fewest clicks that clear a board with no flags, and efficiency is the 3BV for each click.
finish-game-figures-will = Finish a game to see your statistics. Imported games count once you claim them.
stopped-games-analysed = Stopped, with { $done } of { $all } games analysed.
go-on = Go on
analysing-games = Analysing your games… { $done } of { $all }
stop = Stop
too-few-games-advice = Advice starts after { $fewest_games } games on one kind of board. You have { $studied } here.
no-weakness-stands-out = No weakness stands out.
cut-out-avoidable-losses = Cut out the avoidable losses
losses-were-needless-guess = { $avoidable } of your { $all } losses were a needless guess or a certain mine.
get-quicker = Spot it sooner: { $name }
waste-fewer-clicks = Waste fewer clicks
look-ahead-phase = Look ahead in this phase: { $name }
over-solves-make-moves = Over { $games } solves you make { $own } moves a second there, and { $usual } in all.
find-shorter-ways-phase = Find shorter ways in this phase: { $name }
over-solves-takes-moves = Over { $games } solves it takes { $own } of your { $all } moves.
a-forced-guess = A forced guess
a-needless-guess = A needless guess
a-certain-mine = A certain mine
imported-already-history-refused = Imported: { $added }. Already in the history: { $known }. Refused: { $refused }.
removed-games-brought-back = Removed games brought back: { $restored }.
left-out-because-removed = Left out because you removed them: { $removed_games }.
progress-learn-merged-too = Your progress in Learn and your challenges were merged too.
settings-restored = Settings restored: { $settings }.
games-to-continue = Games to continue: { $playing }.
where-time-goes = Where the time goes
parts-of-a-win = The mean of { $count ->
        [one] { $count } win
       *[other] { $count } wins
    } without help is { $time }. Travel is what distance adds, and thinking is all the rest.
thinking-by-pattern = Thinking, by pattern
thinking-by-pattern-note = Seconds a game, by the pattern that stood at that spot.
time-against-3bv = Time against 3BV
time-against-3bv-note = Further left is a luckier board, and under the line is a better game than your usual. The latest is ◆.
means-of-relays = The means of your relays without help, board by board.
means-solves-grids = The means of your solves without help, by grids: each half gets its tiles, and is then solved.
all-boards-added = All of a marathon's boards are added up.
advice-priced = { $what }: { $seconds } s a game
advice-jumps = Finish what is at hand before you jump
advice-stalls = Keep moving where counting is enough
evidence-jumps = { $times } times a game you jump away from a safe cell, and come back for it. Each jump takes { $each } s longer than your near moves.
evidence-wasted = { $times } times a game, a move comes after clicks or flags that did nothing. That adds { $each } s each time.
evidence-stalls = { $times } times a game you stall before a move that only takes counting. Each stall is { $each } s longer than your usual.
evidence-pattern = It comes up in { $times } clicks a game, and each takes you { $each } s longer than counting does.
game-and-move = game { $id } at move { $number }
moments-are-at = See it with binkan replay: { $moments }
mo-run = Mo{ $run }
average-now = Now
average-if-solved = If solved now
moves-a-second-short = Moves/s
