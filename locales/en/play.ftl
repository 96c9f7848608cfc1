learn = Learn
lesson = Lesson
practice = Practice
analysis = Analysis
progress = Progress
history = History
which-games-yours = Which games are yours?
review = Review
game-progress-can-continued = A game in progress can be continued later.
play-pasted-board = Play the pasted board?
not-saving-cause = Not saving. { $cause }
pasted-text-does-not = What you pasted could not be read.
no-mistake-try-again = You have no mistakes to practise right now.
link-does-not-hold = This link could not be read.
game-open-another-window = That game is open in another window, or has ended.
board-in-play-elsewhere = You are playing this board in another window. Go on there, since starting again here would cost you your first try.
continue = Continue
not-begun = not begun
share-cleared = { $share }% cleared
game-were-playing-waiting = Your other game is waiting under Continue.
back-game-left = Back to your last game
course-nothing-puzzles-level = Lessons from the very start, and puzzles at your level
calendar = Calendar
past-days-boards-streak = Past days' boards, and your streak
paint-paste-any-position = Paint or paste any position
records-where-time-clicks = Your records, and where your time and clicks go
review-any-game-move = Review any game, move by move
fair-guesses-how-hard = Fair guesses, and how hard a no-guess board is
relay-marathon-blindfold-fewest = Relay, marathon, blindfold, fewest moves, and sets
mines-left-left = Mines left: { $left }
try-again = Try again
play-board-already-solved = This board is already solved.
count-solves = { $count ->
        [one] { $count } solve
       *[other] { $count } solves
    }
set-name-solves = Set '{ $name }' · { $solves }
splits = Splits
flags-switched-off-settings = Flags are switched off in the settings.
no-cell-certainly-safe-can = No cell is certainly safe, so you can open any cell that is not certainly a mine.
these-odds-luck-alone = These are the odds by luck alone, and this game has a rule. { $rule }
start-marked-cell = Start at the marked cell.
open-any-cell-begin = Open every cell that has no mine.
cells-left-open = Cells left to open: { $left }.
open-every-cell-no =
    Open every cell that has no mine. A number counts the mines round it. Opening a number whose flags are placed opens its other neighbours.
    A game with a hint, the odds or an undo sets no record.
mouse-buttons = The left button opens and the right one flags. The middle button, or both together, open round a number.
game-interrupted-while-clock = This game was interrupted while its clock ran, so its time sets no record.
game-long-replay-can = This game has reached the longest that can be saved. Start a new one.
board-can-shared-once = The board can be shared once its first cell is open.
play-assisted = Assisted
retry = Retry
play-interrupted = Interrupted
board-count = board { $count }
rate-s = { $rate }/s
slide-tiles-into-order-1 = Put the tiles in order, with 1 to { $width } along the top.
game-hint-solution-sets = A game with a hint or the solution sets no record.
game-hint-solution-undo = A game with a hint, the solution or an undo sets no record.
put-tiles-order-blank =
    Put the tiles in order, with the blank last. A tile goes the way of the arrow, and a click slides a whole row or column.
    Ask for a hint again to hear the next step of a method that you can learn.
    { $records }
look-start-clock = Look, and start the clock
show-numbers-no-record = Show the numbers (no record)
show-method-i-can = Teach me a method
shortest-way-inside-last = The shortest way inside the last { $corner } has { $left } left.
shortest-way-left = The shortest way has { $left } left.
solution-left = This solution has { $left } left.
make-one-move = Make one move
numbered-step = { $number }/{ $count } { $told }
letter-at = { $letter }: { $cell }.
join-lines =
    { $first }
    { $next }
join-spaced = { $first } { $next }
wrong-kind-of-answer = An answer came that does not fit what was asked.
calendar-marks = ✓ cleared on the day   ○ cleared later
