//! A position turned or mirrored, so that it is worked out again and not remembered.

use alloc::{string::String, vec::Vec};

use binkan_mines::{Square, View};
use binkan_play::Exercise;
use binkan_slide::Board;

/// Successive numbers give each of its other forms in turn.
pub fn turned(exercise: &Exercise, number: usize) -> Exercise {
    let other = match exercise {
        Exercise::Mines(view) => turned_view(view, number).map(Exercise::Mines),
        Exercise::Slide(board) => {
            transposed(board).filter(|_| number.is_multiple_of(2)).map(Exercise::Slide)
        }
    };
    other.unwrap_or_else(|| exercise.clone())
}

fn turned_view(view: &View, number: usize) -> Option<View> {
    let (width, height) = (view.size().width(), view.size().height());
    // A board keeps its shape, since the screen that it was played on has room for that.
    let forms = if width == height { 7 } else { 3 };
    let form = 1 + number % forms;
    let [flips_across, flips_down, swaps] = [1, 2, 4].map(|bit| form & bit != 0);
    let symbol = |row: usize, column: usize| {
        let (row, column) = if swaps { (column, row) } else { (row, column) };
        let row = if flips_down { height - 1 - row } else { row };
        let column = if flips_across { width - 1 - column } else { column };
        match view.squares()[row * width + column] {
            Square::Covered => '.',
            Square::Flag => 'F',
            Square::Open(number) => number.digit(),
        }
    };
    let rows: Vec<String> =
        (0..height).map(|row| (0..width).map(|column| symbol(row, column)).collect()).collect();
    View::from_rows(&rows, view.mines()).ok()
}

/// The one mirror that keeps the blank's home. The tiles are renumbered to keep theirs.
fn transposed(board: &Board) -> Option<Board> {
    let (shape, side) = (board.shape(), board.shape().width());
    let across = |cell: usize| cell % side * side + cell / side;
    let number = |cell| match usize::from(board.numbers()[across(cell)]) {
        0 => 0,
        tile => across(tile - 1) + 1,
    };
    let numbers = (side == shape.height()).then(|| (0..shape.area()).map(number));
    Board::new(shape, &numbers?.collect::<Vec<_>>()).ok()
}
