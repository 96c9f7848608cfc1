//! Minesweeper boards as the console prints them, and finding one again in a saved printout.

use binkan_grid::{Cell, Size};
use binkan_mines::{Board, Square};
use binkan_play::words::Lang;

pub(super) const PROMPT: &str = "open: ";

pub(super) fn start_line(lang: Lang) -> &'static str {
    lang.pick("지뢰찾기 게임 시작", "Minesweeper game start")
}

/// A saved printout may begin with the three questions, whose answers would look like rows.
/// Their lines are left empty, so that an error still names the right line.
pub(crate) fn without_questions(printout: &str) -> String {
    let start =
        [Lang::Korean, Lang::English].into_iter().find_map(|lang| printout.find(start_line(lang)));
    let (questions, board) = printout.split_at(start.unwrap_or(0));
    "\n".repeat(questions.matches('\n').count()) + board
}

/// The last board of a pasted game, or the whole text if it has no prompts.
pub(crate) fn last_board(pasted: &str) -> String {
    let pasted = without_questions(pasted);
    let is_row = |line: &str| {
        line.contains(|symbol: char| !symbol.is_whitespace())
            && line.chars().all(|symbol| "012345678CF*| \r".contains(symbol))
    };
    let turns: Vec<&str> = pasted
        .split(PROMPT.trim_end())
        .skip(1)
        .filter_map(|turn| Some(turn.split_once('\n')?.1))
        .collect();
    turns.into_iter().rfind(|printed| printed.lines().any(is_row)).unwrap_or(&pasted).to_owned()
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
