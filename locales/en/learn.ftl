cell-certainly-mine = That cell is certainly a mine.
marked-number-needs-every = The marked number needs every covered cell round it to be a mine.
cell-certainly-mine-however = That cell is certainly a mine, however the others lie.
cell-could-mine = That cell could be a mine.
cell-not-mine = That cell is not a mine.
cell-need-not-mine = That cell need not be a mine.
mines-drawn-here-fit = The mines drawn here fit every number. Yours is the shaded cell.
count-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
streak-days = Streak: { $days }
played-later = played later
learn-binkan = Binkan · { $title } · { $notes }
mo = Mo
tu = Tu
we = We
th = Th
fr = Fr
sa = Sa
su = Su
cleared-day = cleared on the day
cleared-later = cleared later
not-cleared-yet = not cleared yet
earlier = Earlier
later = Later
no-streak-yet = No streak yet
todays-board = Today's board · { $streak }
board-cleared-day-adds = A board cleared on its day adds to the streak. The day changes at your own midnight.
cell-mine-time-goes = That cell has a { $risk } chance of a mine, and a { $chance } chance of winning the game. No cell is better.
cell-mine-time-goes-win = That cell has a { $risk } chance of a mine, and a { $chance } chance of winning the game. Another cell has { $best }.
cell-open-already-opens = That cell is open already. It opens its neighbours once the flags round it reach { $number }, and it has { $flags }.
clicks-run-out-try = You are out of clicks. Start again.
marked-cell-mine-flag = The marked cell is a mine. Flag it.
flag-marked-cell = Flag the marked cell.
chord-marked-number = Chord the marked number.
open-marked-cell = Open the marked cell.
open-all-safe-cells = Open all the safe cells: { $left } to go.
clicks-value = Clicks: { $value }
moves-value = Moves: { $value }
slide-tile = Slide { $tile }.
home-already-leave-go = { $tile } is home already. Leave it there, and go round.
if-slide-takes-moves = If you slide { $tile }, it takes { $longer } moves to finish. It can be done in { $fewest }.
sliding-only-goes-back = Sliding { $tile } only goes back. Slide the other tile.
moved-away-mark-take = { $tile } has moved away from its mark. Take the blank round in front of it first.
next-lesson-title = Next lesson: { $title }
play-no-guess-intermediate = Play a no-guess Intermediate board
play-a-4x4 = Play a 4x4
puzzles-like-these = Puzzles like these
lesson-finished = Lesson finished!
well-done = Well done!
next-board = Next board
puzzles-rating = Puzzles · rating { $rating }
they-get-harder-rating = They get harder as your rating rises
due-try-again = { $due ->
        [one] { $due } position
       *[other] { $due } positions
    } to try again
mistakes-both-games-come = Practise your own mistakes
three-minute-run-best = Three-minute run · best { $best }
how-many-can-solve = How many can you solve?
new-board-each-day = A new board each day, and a calendar of past ones
today = Today
no-puzzles-tried-yet = No puzzles tried yet
mastered-right-last = Mastered: { $right } of { $all } correct
right-last = { $right } of { $all } correct
lessons = Lessons
your-mistakes = Your mistakes
puzzles = Puzzles
run = Run
rating-puzzle-rated = Your rating: { $gain }. This puzzle is rated { $rating }.
puzzle-hint-not-rated = A puzzle with a hint is not rated.
learnt-one = You have learnt this one.
one-comes-back-soon = This one comes back soon.
one-comes-back-tomorrow = This one comes back tomorrow.
one-comes-back-days = This one comes back in { $days } days.
rating-rating = Rating { $rating }
give-up-show-answer = Give up, and show the answer
learn-right = Right!
shortest-way = That is a shortest way.
finish-in-fewest = Finish in { $fewest }.
show-the-answer = Show the answer
open-cell-certainly-safe = Open a cell that is certainly safe.
score-right = { $score } right
time-got-right = Time! You got { $score } right.
best = That is your best!
best-best = Your best is { $best }.
run-again = Run again
that-cost-seconds = That cost { $seconds } seconds.
three-minutes-first-answer = You have three minutes from your first answer. The puzzles get harder, and a wrong answer costs { $seconds } seconds.
first-lesson = First lesson
learn-rules-playing = Learn the rules by playing
new-here = New here?
not-quite-move-leads = Not quite: that move makes the solution longer.
not-quite-cell-wins = Not quite: that cell wins { $chance } of the time.
coach-prefers-another-cell = The coach prefers another cell. That one's chance of a mine is { $risk }.
not-quite-cells-chance = Not quite: that cell's chance of a mine is { $risk }.
open-safe-cell-if = Open a safe cell, or if there is none, the best guess.
slide-first-tile-shortest = Slide the first tile of a shortest solution.
month-of-year = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
continue-lesson = Continue: { $title } ({ $page }/{ $pages })
no-thanks = No thanks
your-stalls = Where you stalled
no-stalls-yet = There are no stalls to drill yet. Win a few games, and open Progress to have them analysed.
last-answer = Last: { $time }
median-of = median of { $count }
open-safe-cell-quickly = Open a safe cell, as fast as you can.
time-each-answer = Time each answer
run-on-one-pattern = Three minutes on one pattern
against-the-clock = Against the clock
against-the-clock-detail = Learn to see a pattern at a glance
