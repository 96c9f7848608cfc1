open-cell-type-row = To open a cell, type its row and column, such as 2, 3.
flag-2-3-place =
    flag 2, 3: place a flag, or take it away.
    chord 2, 3: open a number's other neighbours, once its flags match it.
    ruler: show or hide the row and column numbers.
not-cell-command-type = That is not a cell or a command. Type a row and a column, such as 2, 3, or help.
type-help-list-commands = Type help to list the commands.
hint-get-help-ask =
    hint: get help. Ask again to hear more.
    undo: take back the last move.
    help: show this list.
    quit: leave the game.
minesweeper-game-start = Minesweeper game start
how-many-mines = How many mines?
more-mines-cells-board-needs =
    That is more mines than cells. The board needs at least { $mines } cells.
    {""}
too-small-enter-number = That is too small. Enter a number from 1 to { $most }.
too-large-enter-number = That is too large. Enter a number from 1 to { $most }.
enter-the-height = Enter the height.
enter-the-width = Enter the width.
not-whole-number-enter = That is not a whole number. Enter one from 1 to { $most }.
no-move-undo = There is no move to undo.
press-enter-try-again = Press Enter to try again, or type quit to leave without saving:{" "}
type-number-tile-slide = Type the number of a tile to slide into the blank.
simple-number-puzzle =
    A simple number puzzle
    {""}
enter-a-number = Enter a number>{" "}
not-valid-move-please = That is not a valid move. Please try again.
count-turns = { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
congratulations-solved-puzzle =
    {""}
    Congratulations! You solved the puzzle in { $turns }!
    {""}
console-board-count = {" "}(board { $count })
