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
progress-s = { $pace } s · { $moves } · { $share }
a-guess = a guess
time-by-technique = Time by technique
seconds-move-moves-share = Seconds a move, moves, and share of your time, by the easiest technique that proves the cell.
mistakes = { $mistakes }
mistakes-by-technique = Mistakes by technique
guesses-made-while-technique = How often you guessed when that technique would have found a safe cell.
how-games-lost = How games are lost
guess-needless-when-another = A guess is needless when another cell is safe.
moves-s-s = { $moves } moves, { $seconds } s, { $rate }/s
means-solves-rows = Averages of the games that you solved row by row.
means-solves-fringes-row = Averages of the games that you solved a row and a column at a time.
means-solves-columns = Averages of the games that you solved column by column.
moves-time-phase = Moves and time by phase
only-first-board-each = Only the first board of each is counted.
ao-run = Ao{ $run }
now-best-best = { $now } (best { $best })
averages = Averages
mean-last-solves-less = The average of your latest solves, without the best and worst 5%.
wins-without-help-new = Your wins without help. A ◆ is a new record.
progress-3bv-fewest-clicks-clear = 3BV is the fewest clicks that clear a board with no flags. A ◆ is a record.
moves-a-second = Moves a second
tiles-slide-each-second = The tiles that you slide each second. A ◆ is a record.
progress-3bv-each-click-above = 3BV per click. You need flags and chords to get above 100%.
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
takes-s-over-moves = Each takes you { $pace } s, on average over { $moves } moves. At { $usual } s, as with simple counting, you would save { $beyond } s a game.
try-before-guess = Try { $name } before you guess
games-guessed-times-while = In { $games } games you guessed { $times } times while it showed a safe cell.
waste-fewer-clicks = Waste fewer clicks
wins-did-not-need = Your wins did not need { $wasted } of their { $all } clicks ({ $share }). A review shows which.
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
