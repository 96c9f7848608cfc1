# How other messages are put together.
capitalised = { CAPITAL($text) }
join-sentences = { $first } { $next }
join-list = { $first }, { $next }
join-parts = { $first } · { $next }

# The language's own name for itself.
language-name = English

figure-board = Board
figure-result = Result
figure-player = Player
figure-time = Time
figure-efficiency = Efficiency
figure-luck = Luck
figure-fewest-clicks = Fewest clicks
figure-fewest-found = Fewest found
cell = row { $row }, column { $column }
count-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
labelled = { $label }: { $text }
bad-seed = A seed is a whole number from 0 to { $most }.
minesweeper = Minesweeper
sliding-puzzle = Sliding puzzle
won = Won
lost = Lost
unfinished = Unfinished
assisted = assisted
interrupted = interrupted
retried = retried
slide = Slide
mines = Mines
binkan = Binkan
play-daily = Daily
start = Start
action-flag = flag
no-guessing = No guessing
mode = Mode
none = None
share-the-result = Share the result
insights = Insights
no-game-matches = No game matches.
file-can-most-64 = A file can be at most 64 MiB.
keys = Keys
change-keys = Change keys
help = Help
settings = Settings
advice = Advice
keys-act-pointer = Keys act on the cell under the mouse
fringes = Fringes
rows = Rows
halves = Halves
tile-colours = Tile colours
hover-to-slide = Hover to slide
theme = Theme
light = Light
dark = Dark
classic = Classic
thinking = Thinking…
stop-go = stop or go on
terminal-resume = resume
paint = paint
look = look
short-way = short way
terminal-next-board = next board
cover = cover
terminal-reset = reset
start-over = start over
terminal-puzzles = puzzles
