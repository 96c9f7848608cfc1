//! Layouts as rows of text.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use binkan_grid::{Size, SizeError, text};

use crate::Layout;

/// Why a text is not a board. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    #[error("there is no board")]
    Empty,
    #[error("line {line}: {symbol:?} is not a cell of a layout")]
    NotInLayout { line: usize, symbol: char },
    #[error("line {line} has {found} cells, and the first row has {expected}")]
    UnevenRow { line: usize, found: usize, expected: usize },
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// One kind of grid: how a symbol is read, and the error for one that cannot be.
struct Alphabet<T> {
    read: fn(char) -> Option<T>,
    unknown: fn(usize, char) -> NotationError,
}

const LAYOUT: Alphabet<bool> = Alphabet {
    read: |symbol| match symbol {
        '*' => Some(true),
        '.' | 'C' | 'c' | '0'..='9' => Some(false),
        _ => None,
    },
    unknown: |line, symbol| NotationError::NotInLayout { line, symbol },
};

fn symbols(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&symbol| !text::is_separator(symbol))
}

/// Drops the ruler's row numbers. Its line of column numbers becomes empty.
fn without_ruler(line: &str) -> &str {
    match line.split_once('|') {
        Some(("", cells))
            if text::fields(cells).map(text::natural).zip(1..).all(|(n, at)| n == Some(at)) =>
        {
            ""
        }
        Some((row, cells)) if text::natural(row.trim()).is_some() => cells,
        _ => line,
    }
}

impl<T> Alphabet<T> {
    /// Whether a line is words, and not a row with a typo in it.
    fn is_prose(&self, line: &str, width: Option<usize>) -> bool {
        let known = symbols(line).filter(|&symbol| (self.read)(symbol).is_some()).count();
        let marks = symbols(line).filter(|&symbol| matches!(symbol, '*' | '.')).count();
        let all = symbols(line).count();
        let mostly_foreign = (all - known) * 2 > all;
        let has_word = text::fields(line).any(|field| {
            field.chars().filter(|&c| c.is_alphabetic() && (self.read)(c).is_none()).count() > 2
        });
        if Some(all) == width {
            mostly_foreign && has_word && marks == 0
        } else {
            mostly_foreign || has_word
        }
    }

    /// Reads the grid between any title above it and any closing words under it.
    fn grid(&self, lines: &[(usize, &str)]) -> Result<(Size, Vec<T>), NotationError> {
        let is_row = |line: &str| symbols(line).all(|symbol| (self.read)(symbol).is_some());
        let width =
            lines.iter().find(|(_, line)| is_row(line)).map(|(_, line)| symbols(line).count());
        let is_grid = |(_, line): &(usize, &str)| !self.is_prose(line, width);
        let rows = match lines.iter().position(is_grid).zip(lines.iter().rposition(is_grid)) {
            Some((first, last)) => &lines[first..=last],
            None => lines,
        };
        let expected = symbols(rows.first().ok_or(NotationError::Empty)?.1).count();
        let size = Size::new(expected, rows.len())?;
        let mut cells = Vec::with_capacity(size.area());
        for &(line, row) in rows {
            let before = cells.len();
            for symbol in symbols(row) {
                cells.push((self.read)(symbol).ok_or_else(|| (self.unknown)(line, symbol))?);
            }
            let found = cells.len() - before;
            if found != expected {
                return Err(NotationError::UnevenRow { line, found, expected });
            }
        }
        Ok((size, cells))
    }
}

fn lines(written: &str) -> Vec<(usize, &str)> {
    let lines = text::content_lines(written).map(|(number, line)| (number, without_ruler(line)));
    lines.filter(|(_, line)| !line.is_empty()).collect()
}

/// Reads rows of `*` for a mine and `.`, `C` or a digit for none, with or without spaces or a title.
impl FromStr for Layout {
    type Err = NotationError;

    fn from_str(written: &str) -> Result<Self, NotationError> {
        let (size, cells) = LAYOUT.grid(&lines(&text::fold(written)))?;
        Ok(Self::from_indices(size, (0..size.area()).filter(|&index| cells[index])))
    }
}

fn write_rows(
    f: &mut fmt::Formatter<'_>,
    size: Size,
    symbol: impl Fn(usize) -> char,
) -> fmt::Result {
    (0..size.area()).try_for_each(|index| {
        let line_end = if index > 0 && index % size.width() == 0 { "\n" } else { "" };
        write!(f, "{line_end}{}", symbol(index))
    })
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.size(), |index| if self.is_mine_at(index) { '*' } else { '.' })
    }
}
