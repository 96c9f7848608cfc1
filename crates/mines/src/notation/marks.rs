//! What each symbol of a typed board can stand for.

use alloc::vec::Vec;

use binkan_grid::{text, tokens::Token};

/// Stands for an empty field.
pub(super) const EMPTY: char = ' ';

/// What a symbol may mean, before it is known whether the board is a position or a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// 0 to 9. Some layouts write a mine as 9.
    Digit(u8),
    Covered,
    /// A dot, a dash, a plain square or an empty field: covered to some writers, and a 0 to others.
    Faint,
    Flag,
    Mine,
    /// Covered in a position, and a mine in a layout that has no other mark for one.
    Cross,
}

/// Whether a symbol is written for a covered cell of a position.
pub(super) fn is_cover(symbol: char) -> bool {
    symbol != EMPTY && matches!(mark(symbol), Some(Mark::Covered | Mark::Faint | Mark::Cross))
}

pub(super) fn mark(symbol: char) -> Option<Mark> {
    Some(match symbol.to_ascii_uppercase() {
        digit @ '0'..='9' => Mark::Digit(digit as u8 - b'0'),
        'C' | 'H' | 'U' | '?' | '❓' | '❔' | '■' | '█' | '▓' | '▒' | '▇' => {
            Mark::Covered
        }
        '.' | '-' | '_' | EMPTY | '·' | '•' | '□' | '░' | '◻' | '◼' | '◽' | '◾' | '⬜' | '⬛' => {
            Mark::Faint
        }
        '–' | '—' | '☐' | '▢' | '▪' | '▫' | 'ㅁ' | '🟥'..='🟫' | '🔲' | '🔳' => {
            Mark::Faint
        }
        'F' | '!' | '🚩' | '⚑' | '⚐' | '⛳' | '🏴' | '🏳' | '❌' => Mark::Flag,
        '*' | 'M' | '@' | '💣' | '💥' => Mark::Mine,
        'X' | '#' => Mark::Cross,
        _ => return None,
    })
}

/// What a token stands for in a list of numbers, where a cell may take more than one character.
pub(super) fn in_a_list(token: &Token) -> Option<char> {
    let is = |word: &str| token.text.eq_ignore_ascii_case(word);
    match token.number().filter(|_| !token.text.starts_with("00") && token.text != "01") {
        Some(digit @ 0..=9) => char::from_digit(digit as u32, 10),
        Some(10) => Some('H'),
        Some(11) => Some('F'),
        // A mine in a layout, and covered in a position.
        None if token.text.strip_prefix('-').and_then(text::whole) == Some(1) => Some('X'),
        None if token.text.strip_prefix('-').and_then(text::whole) == Some(2) => Some('F'),
        None if is("null") || is("none") || is("nan") => Some('H'),
        None if is("true") => Some('*'),
        None if is("false") => Some('.'),
        None if token.text.is_empty() => Some(EMPTY),
        _ => token.text.parse().ok(),
    }
}

/// A symbol for each cell of a row.
pub(super) fn symbols(row: &[Token]) -> Vec<char> {
    /// `null` or `-1.0`. A longer token alone in its brackets is a row of cells.
    const LONGEST_CELL: usize = 4;
    let is_list = row.len() > 1
        || row.iter().any(|token| token.is_walled && token.text.len() <= LONGEST_CELL);
    let listed = row.iter().map(in_a_list).collect::<Option<_>>().filter(|_| is_list);
    let typed = |token: &Token| {
        token.text.chars().chain(token.text.is_empty().then_some(EMPTY)).collect::<Vec<_>>()
    };
    listed.unwrap_or_else(|| row.iter().flat_map(typed).collect())
}
