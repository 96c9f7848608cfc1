//! Layouts and positions as rows of text.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use binkan_grid::{Size, SizeError, text};

use crate::{Layout, Number, Square, View};

/// Why a text is not a board. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    #[error("there is no board")]
    Empty,
    #[error("line {line}: {symbol:?} is not a cell of a layout")]
    NotInLayout { line: usize, symbol: char },
    #[error("line {line}: {symbol:?} is not a cell of a position")]
    NotInPosition { line: usize, symbol: char },
    #[error("a second board seems to begin at line {line}")]
    SeveralBoards { line: usize },
    #[error("the header says {stated} mines, and {given} were given")]
    MinesDisagree { stated: usize, given: usize },
    #[error("the number of mines is not given")]
    NoMineCount,
    #[error("the header says {stated}, and the rows make {found}")]
    HeaderDisagrees { stated: Size, found: Size },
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

const POSITION: Alphabet<Square> = Alphabet {
    read: |symbol| match symbol {
        '.' | 'C' | 'c' | 'H' | 'h' | '?' => Some(Square::Covered),
        'F' | 'f' => Some(Square::Flag),
        _ => Number::new(symbol.to_digit(10)?.into()).ok().map(Square::Open),
    },
    unknown: |line, symbol| NotationError::NotInPosition { line, symbol },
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
    fn grid(
        &self,
        lines: &[(usize, &str)],
        is_one_board: bool,
    ) -> Result<(Size, Vec<T>), NotationError> {
        let is_row = |line: &str| symbols(line).all(|symbol| (self.read)(symbol).is_some());
        let width =
            lines.iter().find(|(_, line)| is_row(line)).map(|(_, line)| symbols(line).count());
        let is_grid = |(_, line): &(usize, &str)| !self.is_prose(line, width);
        let rows = match lines.iter().position(is_grid).zip(lines.iter().rposition(is_grid)) {
            Some((first, last)) => &lines[first..=last],
            None => lines,
        };
        // Equal blocks of rows with a gap between them are more likely two boards than one.
        let blocks: Vec<_> = rows.chunk_by(|row, next| next.0 == row.0 + 1).collect();
        match blocks[..] {
            [first, second, ..]
                if !is_one_board
                    && first.len() > 1
                    && blocks.iter().all(|block| block.len() == first.len()) =>
            {
                Err(NotationError::SeveralBoards { line: second[0].0 })
            }
            _ => self.cells(rows),
        }
    }

    fn cells(&self, rows: &[(usize, &str)]) -> Result<(Size, Vec<T>), NotationError> {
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

fn lines(written: &str) -> Result<Vec<(usize, &str)>, NotationError> {
    /// The tallest board, and as much again for titles.
    const MOST: usize = 2 * Size::MAX_SIDE;
    let lines = text::content_lines(written).map(|(number, line)| (number, without_ruler(line)));
    let lines: Vec<_> = lines.filter(|(_, line)| !line.is_empty()).take(MOST + 1).collect();
    if lines.len() > MOST {
        Err(SizeError::TooLarge { most: Size::MAX_SIDE }.into())
    } else {
        Ok(lines)
    }
}

/// Reads rows of `*` for a mine and `.`, `C` or a digit for none, with or without spaces or a title.
impl FromStr for Layout {
    type Err = NotationError;

    fn from_str(written: &str) -> Result<Self, NotationError> {
        let (size, cells) = LAYOUT.grid(&lines(&text::fold(written))?, false)?;
        Ok(Self::from_indices(size, (0..size.area()).filter(|&index| cells[index])))
    }
}

/// A `.mine` file's `WIDTHxHEIGHTxMINES`.
fn header(line: &str) -> Option<[usize; 3]> {
    let line = line.trim_matches(text::is_separator);
    let numbers: Option<Vec<usize>> =
        line.split(['x', 'X', '×']).map(|part| text::natural(part.trim())).collect();
    numbers?.try_into().ok()
}

impl View {
    /// Reads rows of `0` to `8` for open cells, `.`, `C`, `H` or `?` for covered ones and `F` for
    /// flags, with or without spaces or a title. A `.mine` header or `mines` gives the mines.
    pub fn read(written: &str, mines: Option<usize>) -> Result<Self, NotationError> {
        let written = text::fold(written);
        let lines = lines(&written)?;
        let header =
            lines.iter().enumerate().find_map(|(index, (_, line))| Some((index, header(line)?)));
        let (size, squares) =
            POSITION.grid(&lines[header.map_or(0, |(index, _)| index + 1)..], header.is_some())?;
        if let Some((_, [width, height, _])) = header
            && let stated = Size::new(width, height)?
            && stated != size
        {
            return Err(NotationError::HeaderDisagrees { stated, found: size });
        }
        let mines = match (header, mines) {
            (Some((_, [.., stated])), Some(given)) if stated != given => {
                return Err(NotationError::MinesDisagree { stated, given });
            }
            (Some((_, [.., mines])), _) | (_, Some(mines)) => mines,
            (None, None) => return Err(NotationError::NoMineCount),
        };
        Ok(Self { size, mines, squares })
    }

    /// Reads rows that hold nothing but cells and spaces.
    pub fn from_rows(rows: &[impl AsRef<str>], mines: usize) -> Result<Self, NotationError> {
        let (size, squares) = match plain_rows(rows) {
            Some(read) => read,
            None => {
                POSITION.cells(&(1..).zip(rows.iter().map(AsRef::as_ref)).collect::<Vec<_>>())?
            }
        };
        Ok(Self { size, mines, squares })
    }
}

/// A quick way through the rows that programs write: dots and digits alone.
fn plain_rows(rows: &[impl AsRef<str>]) -> Option<(Size, Vec<Square>)> {
    let size = Size::new(rows.first()?.as_ref().len(), rows.len()).ok()?;
    let mut squares = Vec::with_capacity(size.area());
    for row in rows.iter().map(AsRef::as_ref) {
        if row.len() != size.width()
            || !row.bytes().fold(true, |plain, byte| plain & matches!(byte, b'.' | b'0'..=b'8'))
        {
            return None;
        }
        squares.extend(row.bytes().map(|byte| {
            Number::new(i64::from(byte) - i64::from(b'0')).map_or(Square::Covered, Square::Open)
        }));
    }
    Some((size, squares))
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.size, |index| match self.squares[index] {
            Square::Covered => '.',
            Square::Flag => 'F',
            Square::Open(number) => number.digit(),
        })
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
