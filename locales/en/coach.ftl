best-play-wins-time = With best play it wins { $chance } of the time.
no-cell-less-risky = No cell is less risky.
settles-50-50-cannot = It settles a 50/50 that cannot be avoided, while its number can still help.
no-other-number-can = No other number can reach this pocket, and it is the best play there.
not-safest-but-number = It is not the safest, but its number can tell more.
best-guess-chance-mine = The best guess is { $cell }. Its chance of a mine is { $risk }.
coach-would-guess-chance = The coach would guess { $cell }. Its chance of a mine is { $risk }.
open-safe = Open { $cell }: it is safe.
risk = Or { $name }, at a risk of { $risk }.
no-cell-certainly-safe = No cell is certainly safe. { $advice } { $reason }
flag-wrong = The flag on { $cell } is wrong.
start-first-cell-not = Start at { $cell }. As your first cell, it is not a mine.
one-flags-wrong-ask = One of your flags is wrong. Ask again for where to look.
safe-cell-ask-again = There is a safe cell. Ask again for where to look.
count-mines-left = Count the mines that are left.
look-at-numbers = Look at { $numbers }.
ask-again-answer = { $look } Ask again for the answer.
cell-is-safe = { $cell } is safe.
position-too-hard-work = The position is too hard to work out within the limits of time and memory.
more-mines-covered-cells = there are more mines than covered cells.
number-too-few-covered = the number at { $names } has too few covered cells round it.
numbers-contradict-each-other = the numbers at { $names } contradict each other.
number-mines-contradicts-what = the number of mines contradicts what is shown at { $names }.
no-layout-fits-cause = No layout fits: { $cause }
cells-and-more = { $cells } and { $others } more
join-last = { $others } and { $last }
cell-short = ({ $row }, { $column })
pattern = { $name } pattern
clue-at = the { $number } at { $cell }
clue-again = that { $number }
clues-at = { $count ->
        [one] the number at { $places }
       *[other] the numbers at { $places }
    }
clues-marked = { $count ->
        [one] the number marked { $letters }
       *[other] the numbers marked { $letters }
    }
those-cells = { $count ->
        [one] that cell
       *[other] they
    }
other-cell-of = { $owner }'s other cell
other-cells-of = { $owner }'s other cells
clause-is-mine = { $cell } is a mine
clause-are-mines = { $cells } are mines
clause-are-safe = { $cells } are safe
clause-needs = { $count ->
        [one] { $name } needs { $count } mine
       *[other] { $name } needs { $count } mines
    }
clause-needs-more = { $count ->
        [one] { $name } needs { $count } more mine
       *[other] { $name } needs { $count } more mines
    }
step-contained = { CAPITAL($needs) }, and every cell that could hold one also touches { $lower }. So { $again } has all its mines there, and { $safe_ones }.
step-overlap = { CAPITAL($needs) }, but the cells that it shares with { $lower } can hold only { $allowed }. So { $mined_ones }.
step-overlap-safe = The shared cells then hold exactly { $allowed }, so { $safe_ones }.
step-count = { $all ->
        [one] Count the mines: the board has { $all } mine.
       *[other] Count the mines: the board has { $all } mines.
    }
step-count-rest = { $all ->
        [one] Count the mines: of the board's { $all } mine, the numbers pin down { $found }, which leaves { $left }.
       *[other] Count the mines: of the board's { $all } mines, the numbers pin down { $found }, which leaves { $left }.
    }
step-count-too-few = With a mine at { $cell }, the numbers would need at least { $fewest }.
step-count-too-many = With a mine at { $cell }, there would be room for at most { $most } of those { $left }.
step-count-inexact = With a mine at { $cell }, no way to meet the numbers would use exactly { $left }.
step-so-safe = So { $cell } is safe.
step-refuted = That cannot be, so { $cell } is safe.
step-full = { $left ->
        [one] { CAPITAL($needs) } and has just { $left } cell left, so { $mined }.
       *[other] { CAPITAL($needs) } and has just { $left } cells left, so { $mined }.
    }
step-zero = { CAPITAL($name) } has no mine round it, so { $safe }.
step-satisfied = { $count ->
        [one] { CAPITAL($name) } already touches its { $count } mine, so { $safe }.
       *[other] { CAPITAL($name) } already touches its { $count } mines, so { $safe }.
    }
step-pattern = This is the { $name }.
step-suppose = Suppose that { $cell } were a mine.
step-too-many = Then { $name } would touch too many mines.
step-too-few = Then { $name } would have too few cells left for its mines.
step-clash = Then giving { $high } its mines would give { $low } too many.
step-cases = Then no way to place the other mines meets all { $numbers }.
clause-is-safe = { $cell } is safe
the-top-row = the top row
row-number = row { $number }
the-left-column = the left column
column-number = column { $number }
bring-place = Bring { $tile } to its place in { $line }.
bring-into-together = Bring { $first } and { $second } into { $line } together.
turn-last-three-tiles = Turn the last three tiles round until they are home.
up = up
down = down
left = left
right = right
slide-shortest-way-home = Slide { $tile } { $way }. The shortest way home takes { $left }.
slide-inside-last-shortest = Slide { $tile } { $way }. Inside the last { $corner }, the shortest way takes { $left }.
slide-these-turn = Slide these in turn: { $tiles }
count-pushes = { $count ->
        [one] { $count } multi-tile move
       *[other] { $count } multi-tile moves
    }
board-already-solved = The board is already solved.
the-shortest = { $length }, the shortest: { $moves }
not-proved-shortest-least = { $length }, not proved shortest (at least { $least } are needed): { $moves }
chance-mine = The chance of a mine at { $cell } is { $risk }.
away-numbers-chance-mine = Away from the numbers, the chance of a mine is { $risk }.
shortest-way-takes = The shortest way takes { $length }.
inside-last-shortest-way = Inside the last { $corner }, the shortest way takes { $length }.
best-known-way-takes = The best known way takes { $length }, and none can be under { $least }.
bring-tile-home = Bring { $tile } home.
park-corner-where-belongs = Park { $tile } in the corner, where { $second } belongs.
bring-right-under = Bring { $tile } right under { $first }.
bring-just-right = Bring { $tile } just to the right of { $first }.
caught-s-home-take = { $tile } is caught at { $first }'s home. Take { $tile } two cells away from the corner.
take-blank-s-home = Take the blank to { $first }'s home, then slide { $first } and { $second } in.
but-first-detour = But first: { $detour }
next-move-slide = Next move: slide { $tile } { $way }.
bring-right-above = Bring { $tile } right above { $first }.
bring-just-left = Bring { $tile } just to the left of { $first }.
too-wide-proved-part = The numbers are too widely linked to work out the odds. There may be more safe cells and mines than these.
too-wide-none-found = The numbers are too widely linked to work out the whole board. No safe cell was found, but there may be one.
