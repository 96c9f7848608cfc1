//! The words round a typed board: titles, comments, sections and the console's prompts.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use binkan_grid::{
    Size, text,
    tokens::{Line, Token},
};

use super::{
    marks::{is_cover, mark, symbols},
    row::{TypedRow, Wanted},
};

fn foreign_letters(row: &TypedRow) -> BTreeSet<char> {
    BTreeSet::from_iter(row.foreign().filter(|symbol| symbol.is_alphabetic()))
}

/// `#` is also a covered cell, so it makes a comment only before words.
pub(super) fn is_comment(line: &Line) -> bool {
    let start = text::fold(line.written);
    ["#", "//"].iter().any(|mark| start.trim_start().starts_with(mark)) && {
        let row = TypedRow::whole(line);
        foreign_letters(&row).len() > 1 || is_words(&row)
    }
}

/// Whether a line is surely words. A row in a notation that is not known repeats one or two marks.
fn is_words(row: &TypedRow) -> bool {
    let letters = foreign_letters(row);
    let is_word =
        |token: &Token| token.text.chars().filter(|one| letters.contains(one)).count() > 1;
    let spelled = row.symbols.iter().filter(|symbol| symbol.is_alphabetic()).count();
    row.symbols.contains(&char::REPLACEMENT_CHARACTER)
        && row.foreign().count() * 2 >= row.symbols.len()
        || letters.len() > 2 && row.tokens.iter().any(is_word) && spelled * 2 > row.symbols.len()
}

/// Whether a line that has foreign symbols could still be a row of one of these widths.
pub(super) fn could_be_a_row(row: &TypedRow, widths: [usize; 2]) -> bool {
    let is_odd = |token: &&Token| token.text.chars().any(|symbol| mark(symbol).is_none());
    let odd = BTreeSet::from_iter(row.tokens.iter().filter(is_odd).map(|token| &*token.text));
    let is_one_word_a_cell = row.tokens.len() > 2 && odd.len() == 1;
    let kinds = BTreeSet::from_iter(row.foreign());
    let is_a_typo = row.foreign().count() * 2 < row.symbols.len() && kinds.len() < 3;
    is_one_word_a_cell && widths.contains(&row.tokens.len())
        || !is_words(row) && (widths.contains(&row.symbols.len()) || is_a_typo)
}

/// Whether tokens that share a line with words are as wide as a row, and in the board's own marks.
pub(super) fn could_be_cells(tokens: &[Token], board: &[TypedRow], widths: [usize; 2]) -> bool {
    let cells = symbols(tokens);
    // Any row may have a digit or a flag that the others lack.
    let is_used =
        |symbol: &char| !is_cover(*symbol) || board.iter().any(|row| row.symbols.contains(symbol));
    widths.contains(&cells.len()) && cells.iter().all(is_used)
}

/// `mines: 10`, `10 mines` or `9x9, 10 mines`.
pub(super) fn stated_mines(line: &Line) -> Option<usize> {
    /// As in `9 x 9, 10 mines`.
    const MOST_TOKENS: usize = 5;
    let is_name =
        |token: &Token| ["mines", "지뢰"].contains(&token.text.to_ascii_lowercase().as_str());
    let is_size = |tokens: &[&Token]| {
        let written: String = tokens.iter().map(|token| &*token.text).collect();
        tokens.is_empty() || written.parse::<Size>().is_ok()
    };
    match line.tokens().take(MOST_TOKENS + 1).collect::<Vec<_>>()[..] {
        [name, count] if is_name(name) && count.is_walled => count.number(),
        [name, count] if is_name(name) => text::natural(count.text.strip_suffix('개')?),
        [ref size @ .., count, name] if is_name(name) && is_size(size) => count.number(),
        _ => None,
    }
}

/// The lines that hold the board that is wanted: in a file with sections, those of its own, and
/// in a pasted console game the last board printed.
pub(super) fn wanted_lines<'a>(mut lines: Vec<Line<'a>>, wanted: Wanted) -> Vec<Line<'a>> {
    let section = if wanted == Wanted::Layout { "[real]" } else { "[view]" };
    let names = |line: &Line, name: &str| line.written.trim().eq_ignore_ascii_case(name);
    let is_section = |line: &Line| names(line, "[view]") || names(line, "[real]");
    let is_console = |line: &Line| {
        ["open:", "Minesweeper game start", "지뢰찾기 게임 시작"]
            .iter()
            .any(|fixed| line.written.contains(fixed))
    };
    if let Some(start) = lines.iter().position(|line| names(line, section)) {
        return lines.drain(start + 1..).take_while(|line| !is_section(line)).collect();
    }
    let has_rows =
        |turn: &&[Line]| turn.iter().any(|line| TypedRow::whole(line).foreign().count() == 0);
    let first_turn = lines.iter().position(is_console).unwrap_or(lines.len());
    lines[first_turn..].split(is_console).rfind(has_rows).map(<[Line]>::to_vec).unwrap_or(lines)
}
