//! Minesweeper boards as the console prints them.

use binkan_grid::{Cell, Size};
use binkan_mines::{Board, Square};

pub(super) const PROMPT: &str = "open: ";

pub(super) fn start_line() -> String {
    text!("minesweeper-game-start")
}

pub(crate) fn draw_board(board: &Board, ruler: bool) -> String {
    let revealed = board.layout().filter(|_| board.has_ended());
    draw(board.view().size(), ruler, |cell| match board.view().square(cell) {
        _ if revealed.is_some_and(|layout| layout.is_mine(cell)) => '*',
        Some(Square::Open(number)) => number.digit(),
        Some(Square::Flag) => 'F',
        _ => 'C',
    })
}

pub(super) fn draw(size: Size, ruler: bool, symbol: impl Fn(Cell) -> char) -> String {
    let (row_digits, column_digits) =
        (size.height().to_string().len(), size.width().to_string().len());
    let mut drawn = String::new();
    if ruler {
        let columns: String =
            (1..=size.width()).map(|column| format!(" {column:column_digits$}")).collect();
        drawn = format!("{:row_digits$} |{columns}\n", "");
    }
    let padding = if ruler { " ".repeat(column_digits - 1) } else { String::new() };
    for cell in size.cells() {
        if ruler && cell.column() == 0 {
            drawn += &format!("{:row_digits$} | ", cell.row() + 1);
        }
        drawn += &padding;
        drawn.push(symbol(cell));
        drawn.push(if cell.column() + 1 == size.width() { '\n' } else { ' ' });
    }
    drawn
}
