ok-safe-certain-mine = ok is safe, * is a certain mine, and % is the chance of one.
ok-safe-certain-mine-odds = ok is safe, and * is a certain mine. For the odds, give the board's number of mines with --mines.
no-cell-safe = No cell is safe.
safe-names = Safe: { $names }.
play-review-goal-must = To play or review, the goal must have its blank in a corner. binkan slide solve takes any goal.
holds-board-other-game = It holds a board of the other game.
format-holds-only-game = That format holds only the game. Your progress in Learn, your settings and whose the game is stay in the backup.
earlier-backup-may-hold = An earlier backup may hold more, so it was not written over. Name a new file.
all-could-read-exported = All that could be read was exported.
lost-games-could-not = Lost: { $count }. Games that could not be read: { $ids }
end-history-cannot-read = The end of the history cannot be read, so any number of later games may be lost too.
some-practice-could-not = Some practice could not be read.
extension-names-no-format = That extension names no format that can be written. { $choices }
format-not-text-name = That format is not text. Name a file with --output.
only-binkan-format-holds = Only the binkan format holds more than one game.
no-game-export-file = There is no game to export, so the file was not written.
no-board-more-moves = No { $shape } board is more than { $farthest } moves from home.
distance-works-boards-up = --distance works for boards of up to 16 cells.
command-start =
    # start: { $start }
    { $layout }
    {""}
not-finished-game-own = You have not finished a game of your own yet.
not-finished-game-own-yet = You have not finished a game of your own yet. If imported games are yours, claim them with binkan import --player NAME, or binkan import --mine FILE.
id = ID
date = Date
no-game-binkan-history = No game is by '{ $name }'. binkan history shows the names.
claimed-claimed = Claimed: { $claimed }.
imported-games-do-not = Imported games do not count in your statistics. If they are yours, import them again with --mine or --player.
practise-run-binkan-go = To practise it, run binkan and go to Learn.
game-not-removed = Game { $id } is not removed.
brought-back-count = Brought back: { $count }.
removed-count = Removed: { $count }.
undo-binkan-remove-undo = To undo this: binkan remove --undo { $ids }
claimed-count = Claimed: { $count }.
no-longer-yours = No longer yours: { $count }.
record-writes-binkans-own = --record writes Binkan's own format. Use a name such as game.binkan, and then binkan convert.
rated-safe = { $technique }, rated { $rating }. Safe: { $answers }
unsure-check-these-against = Unsure, so check these against the picture: { $named }.{ $edge }
the-answer-was = { $cause } The answer was: { $line }
answer-one-line-json = An answer is one line of JSON, such as {"{"}"safe":[[ROW,COLUMN],…]{"}"} or {"{"}"best":[ROW,COLUMN]{"}"}.
chose-only-cells-already = It chose only cells that are already open.
no-such-program-write = There is no such program. Write the command without quotes, as in -- python3 bot.py.
game-is-forfeit = Game { $number } is forfeit: { $message }
bot-ended-without-answering = The bot ended without answering ({ $status }).
bot-closed-output-without = The bot closed its output without answering.
bot-did-not-answer = The bot did not answer within the time limit of { $seconds } s. Does it flush its output after each line?
engine-won-same-boards = The engine won { $engine } on the same boards. The difference is { $difference } points (95% interval { $low } to { $high }).
lost-by-forfeit = Lost by forfeit: { $forfeits }.
style-board-number = { $style }, board { $number }
not-finished-game-yet = You have not finished a game yet.
command-move = Move { $number }: { $comment }
moves-went-wrong-way = Moves that went the wrong way inside those cells
command-moves-went-wrong-way = Moves that went the wrong way
only-first-files-games = This is only the first of the file's games. To watch the others, bring them in with binkan import.
won-95-interval-s = Won { $wins } of { $games }: { $rate }% (95% interval { $low } to { $high }%), in { $seconds } s
tables-only-boards-up = There are tables only for boards of up to 16 cells, and for 6x3, 5x4 and 5x5. For mtm they go up to 12 cells, and 4x4.
cost-of-5x5-tables = The 5x5 tables take 490 MB of disk (twice that while they are built), 1 GB of memory and about a minute. If you stop the build, the next one goes on from there.
tables-deleted-which-freed = The tables are deleted, which freed { $freed }.
no-tables = There are no tables in { $place }
tables-in-place = Tables in { $place }
ready = ready
damaged-outdated-not-used = damaged or outdated, and not used
board-takes-several-lines = This board takes several lines.
standard-input-read-board = { $cause } Standard input is read a board a line. For a board on several lines, use --file -.
time-limit-s-ran = The time limit of { $seconds } s ran out. --time-limit gives more.
if-yours-another-give = { $cause } If yours is another, give it with --goal.
not-text-save-board = It is not text. Save the board as UTF-8 text.
line-line = line { $line }
line-can-most-4 = A line can be at most 4 MiB.
file-write-file-read = The file to write is the file to read.
where-binkan-keeps-games = That is where Binkan keeps your games or settings. Name another file.
games-games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
entries-progress-learn = { $learning ->
        [one] { $learning } entry of progress in Learn or in challenges
       *[other] { $learning } entries of progress in Learn or in challenges
    }
parts-release-cannot-read = { $unreadable ->
        [one] { $unreadable } part that this release cannot read
       *[other] { $unreadable } parts that this release cannot read
    }
backup-left-since-writing = This backup was left as it is, because replacing it would lose { $lost }. Name another file, or import it first. To replace it anyway, add --force
building-solvers-tables = Building the solver's tables ({ $kind })
game-removed-binkan-remove = Game { $id } is removed. binkan remove --undo { $id } brings it back.
history-no-game-binkan = The history has no game { $id }. binkan history lists the IDs.
challenge-needs-an-ending = Only a finished game can be a challenge.
link-number = link { $number }
links-of-two-boards = The challenges of { $one } and { $other } are on different boards. A table is for one board.
race-needs-terminal = A race is played on the full screen, which needs a terminal.
two-ports = --bind and --port give different ports.
folder-has-no-page = This folder has no built page. { $cause } cargo xtask web --build-only makes one in web/dist.
serving-no-page = This build has no page, so players can come only by binkan join. Build it with cargo xtask web --build-only, and add --page web/dist.
port-in-use = Another program is using this port. Choose another with --port.
address-not-own = That is not an address of this machine.
serving-at = Binkan is at { $address }
serving-also-at = On another of this machine's networks it is at { $address }
first-room = A room for a race is ready. The first to enter it is the host.
ctrl-c-stops = Ctrl-C stops it.
only-this-machine = Only this machine can connect. Add --lan for others. Ctrl-C stops it.
counter-suggests = The counter and the flags make { $count } mines. If that is right, add --mines { $count }.
method-too-large = --method takes a board of up to { $most } cells. Use --fast for a larger one.
ok-safe-certain-mine-only = ok is safe, and * is a certain mine.
tables-partly-built = The { $size } tables are partly built. To go on, run: binkan slide tables build --size { $size }
