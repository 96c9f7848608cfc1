chord-cell = The chord at { $cell }
opening-cell = Opening { $cell }
wins-time-where-wins = It wins { $own } of the time, where { $cell } wins { $best }.
coach-prefers-risk-no = The coach prefers { $cell }, at a risk of { $risk }: it is no safer, but what follows looks better.
coach-prefers-risk = The coach prefers { $cell }, at a risk of { $risk }.
sure-hit-mine = { $what } is sure to hit a mine.
guess-risk = { $what } is a guess, at a risk of { $risk }.
could-not-graded-within = { $what } could not be graded within the limits.
review-flag-wrong = The flag on { $cell } is wrong.
flag-comes-off = The flag comes off { $cell }.
flag-goes-cell = A flag goes on { $cell }.
game-starts = The game starts at { $cell }.
wins-time-no-move = { $guess } It wins { $chance } of the time, and no move wins more often.
no-cell-safe-coach = { $guess } No cell is safe, and the coach likes this choice.
guess-had-made-rule = { $what } is a guess that had to be made, so the rule makes it safe. Left to luck, it risks { $risk }.
meanwhile-is-safe = { $guess } Meanwhile { $safe } is safe.
needless-guess-risk-safe = { $what } is a needless guess, at a risk of { $risk }: { $safe } is safe.
what-safe-way = { $what } is safe ({ $way }).
what-is-safe = { $what } is safe.
wasted-click-opening-would = It is a wasted click: an opening would have shown those cells.
wasted-click-no-chord = It is a wasted click: no chord needed it.
just-before-changed-nothing = { $count ->
        [one] Just before it, { $count } click changed nothing.
       *[other] Just before it, { $count } clicks changed nothing.
    }
trusted-wrong-flag = It trusted the wrong flag on { $flag }.
safe-here-why = { $cell } was safe: here is why.
its-risk-was = Its risk was { $risk }. { $better }
first-cell-mine-only = Your first cell was a mine; that is only bad luck.
lost-50-50-nothing = You lost to a 50/50; nothing was better.
bad-luck-risks-wins = That was bad luck: it risks { $risk } and wins { $chance } of the time, and nothing was better.
bad-luck-no-cell = That was bad luck: no cell was safe, and the coach likes your guess, at a risk of { $risk }.
could-not-graded-within-limits = It could not be graded within the limits.
you-won = You won.
won-moves-were-safe = You won, and { $share } of your moves were safe or good guesses.
won-without-single-guess = You won without a single guess.
won-guessed-only-when = You won, and guessed only when no cell was safe.
won-coach-likes-every = You won, and the coach likes every guess that you made.
made-while-cell-safe = { $needless ->
        [one] You made { $needless } guess while a cell was safe.
       *[other] You made { $needless } guesses while a cell was safe.
    }
another-cell-would-won = { $worse ->
        [one] At { $worse } guess, another cell would have won more often.
       *[other] At { $worse } guesses, another cell would have won more often.
    }
only-board-no-move = There is only a board, with no move made on it.
game-unfinished-far = { $mistakes ->
        [one] The game is unfinished, with { $mistakes } mistake so far.
       *[other] The game is unfinished, with { $mistakes } mistakes so far.
    }
review-1-guess-which-safe = 1 guess, which is safe { $chance } of the time
guesses-all-safe-time = { $guesses } guesses, with a { $chance } chance of surviving all
paused-before-move-what = You paused { $length } before move { $number }. What it took: { $way }.
paused-before-move-guess = You paused { $length } before move { $number }, a guess that had to be made.
mode-mines-move-during = In this mode mines move during play, so luck is not judged.
review-could-not-graded-within = { $ungraded_moves } could not be graded within the limits.
game-had-hints-undos = The game had hints, undos or a break in its clock. Moves that were undone are not reviewed.
sliding-goes-wrong-way = Sliding { $way } goes the wrong way, for a solve inside the last { $corner }. That leaves { $left }.
sliding-shortest-way-inside = Sliding { $way } is on a shortest way inside the last { $corner }. That leaves { $left }.
sliding-goes-wrong-way-leaves = Sliding { $way } goes the wrong way, and leaves { $left }.
sliding-shortest-way-leaves = Sliding { $way } is on a shortest way, and leaves { $left }.
sliding-leaves-least = Sliding { $way } leaves at least { $left }.
solved-nothing-shorter = You solved it in { $made }; nothing is shorter.
solved-shortest-way-takes = You solved it in { $made }; the shortest way takes { $best }.
solved-no-shorter-way = You solved it in { $made }. No shorter way was found, and none can be under { $least }.
solved-best-known-way = You solved it in { $made }. The best known way takes { $best }, and none can be under { $least }.
board-home-wasted-far = The board is { $left } from solved, with { $wasted } wasted so far.
board-least-home = The board is at least { $left } from solved.
move-first = move { $first }
moves-first-last = moves { $first } to { $last }
most-wasted = The most was wasted in { $place }.
shortcut = There is a shortcut for { $place }.
got-no-nearer-home = { $lost } That got you no nearer home.
short-way-gets-far = { $lost } The short way, { $way }, gets as far in { $length }.
where-would-do = { $name }: { $made }, where { $best } would do.
move-only-last-left = From move { $number } only the last { $corner } was left. Inside those cells the shortest finish takes { $best }.
shortest-way-whole-board = The shortest way for the whole board takes { $best }.
way-solves-whole-board = This way solves the whole board in { $best }.
phase-against-best = { $name }: { $made } (best known { $best })
review-move-ply-plies = move { $ply }/{ $plies }
graph-shows-each-moves = The graph shows each move's risk, or its distance from home, and the pace round it. Click it to go to a move.
a-short-way = A short way
short-way-here = A short way from here
show-short-way = Show a short way
review-next-board = Next board (this is { $number }/{ $count })
pace-up-3bv-s = Pace, up to { $top } 3BV/s
pace-up-moves-s = Pace, up to { $top } moves/s
next-short-way = The next short way
back-game = Back to the game
play-go-move-time = Play it, or go a move at a time.
count-clicks = { $count ->
        [one] { $count } click
       *[other] { $count } clicks
    }
knowing-mines-board-takes = Knowing the mines, the board takes { $clicks }, and no way takes fewer.
knowing-mines-board-can = Knowing the mines, the board can be cleared in { $clicks }. That is not proved the fewest.
next-open-cell = Next: open { $cell }.
next-flag-cell = Next: flag { $cell }.
next-chord-cell = Next: chord at { $cell }.
game-took-taken = The game took { $taken }.
the-whole-board = The whole board
review-row-number = Row { $number }
last-two-rows = Last two rows
fringe-number = Fringe { $number }
the-finish = The finish
review-column-number = Column { $number }
last-two-columns = Last two columns
lost-by-chording = The chord at { $cell } lost the game.
lost-by-opening = Opening { $cell } lost the game.
strict-guess-loses = Under the strict rule, a needless guess always loses.
part-start = Start
part-clicking = Clicking
part-flagging = Flagging
part-wasted-clicks = Wasted clicks
part-travel = Travel
part-thinking = Thinking
part-start-meaning = until the first real opening
part-clicking-meaning = at your own pace on near cells
part-flagging-meaning = flags that a chord used
part-wasted-clicks-meaning = clicks and flags that did nothing
part-travel-meaning = what distance added
part-thinking-meaning = all the rest
moment-jump = You jumped away from { $cell }, which was safe and at hand, and came back for it at move { $number }. The jump took { $seconds } s.
moment-wasted = Wasted clicks cost { $seconds } s here.
moment-stall = Counting was enough, yet this took { $seconds } s longer than your usual.
moment-pattern = Seeing { $name } here took { $seconds } s longer than your usual.
where-time-went = where the time went
heat-map-note = The stronger a cell's colour, the longer it took you.
slow-here = slow
next-moment = Next moment ({ $number }/{ $count })
drill-against-clock = Drill against the clock
slidysim-link = slidysim link
opens-in-slidysim = This link plays the solve in slidysim.
link-copied = The link is copied.
split-the-board = Splitting the board
split-part = Splitting part { $number }/{ $count }
solve-part = Solving part { $number }/{ $count }
