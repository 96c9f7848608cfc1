//! Layouts and positions as rows of text.

mod cells;
mod frame;
mod marks;
mod row;
mod sheet;
mod words;

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use binkan_grid::{Size, SizeError};

use self::{row::Wanted, sheet::Sheet};
use crate::{Layout, Number, Square, View};

/// Why a text is not a board. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// The text has no row of cells.
    #[error("there is no board")]
    Empty,
    /// A symbol is neither a mine nor a cell without one.
    #[error("line {line}: {symbol:?} is not a cell of a layout")]
    NotInLayout {
        /// The line where it is.
        line: usize,
        /// The symbol, or a space for an empty field.
        symbol: char,
    },
    /// A symbol is not a number, a covered cell or a flag.
    #[error("line {line}: {symbol:?} is not a cell of a position")]
    NotInPosition {
        /// The line where it is.
        line: usize,
        /// The symbol, or a space for an empty field.
        symbol: char,
    },
    /// The text seems to hold more than one board.
    #[error("a second board seems to begin at line {line}")]
    SeveralBoards {
        /// The line where the second begins.
        line: usize,
    },
    /// The text's number of mines is not the caller's, or not the layout's.
    #[error("the header says {stated} mines, and {given} were given")]
    MinesDisagree {
        /// What the text states.
        stated: usize,
        /// The caller's number, or the mines in the layout.
        given: usize,
    },
    /// Neither the text nor the caller gives the number of mines.
    #[error("the number of mines is not given")]
    NoMineCount,
    /// The size on the first line is not the size of the rows.
    #[error("the header says {stated}, and the rows make {found}")]
    HeaderDisagrees {
        /// What the text states.
        stated: Size,
        /// What the rows make.
        found: Size,
    },
    /// The rows differ in length.
    #[error("line {line} has {found} cells, and the first row has {expected}")]
    UnevenRow {
        /// The line where it is.
        line: usize,
        /// The cells in this row.
        found: usize,
        /// The cells in the first row.
        expected: usize,
    },
    /// The rows make a board that is too small or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A digit in a layout is not the count of the mines beside it.
    #[error("line {line}: cell {column} shows {shown}, and has {mines} mines round it")]
    WrongNumber {
        /// The line where it is.
        line: usize,
        /// Its place in the row, from 1.
        column: usize,
        /// The digit.
        shown: u8,
        /// The mines beside it.
        mines: u8,
    },
    /// A faint mark, such as a dot, fits both as an open 0 and as a covered cell.
    #[error("line {line}: {symbol:?} could be a 0 or a covered cell")]
    ZeroOrCovered {
        /// The line where it is.
        line: usize,
        /// The symbol, or a space for an empty field.
        symbol: char,
    },
    /// Uneven spaces may stand for cells with nothing in them.
    #[error("line {line}: the spaces could be zeros or only spacing")]
    ZeroOrSpace {
        /// The line where it is.
        line: usize,
    },
    /// A first line of numbers fits both as a row and as the size.
    #[error("line {line} could be a row or the board's size")]
    RowOrHeader {
        /// The line where it is.
        line: usize,
    },
    /// A line of dashes is as wide as a row.
    #[error("line {line} could be a row of covered cells or a drawn rule")]
    RowOrRule {
        /// The line where it is.
        line: usize,
    },
    /// A number in a list stands for no kind of cell.
    #[error("line {line}: {value} is not a cell")]
    UnknownValue {
        /// The line where it is.
        line: usize,
        /// The number.
        value: i64,
    },
    /// Numbers that count up beside covered cells may be open cells, or may number the rows or columns.
    #[error("line {line} could hold open cells or a ruler")]
    CellsOrRuler {
        /// The line where they begin.
        line: usize,
    },
    /// Empty fields along an edge fit both as open zeros and as a margin.
    #[error("the empty fields could be zeros of a {with} board, or the margin of a {without} one")]
    ZerosOrMargin {
        /// The board's size if they are zeros.
        with: Size,
        /// Its size if they are not.
        without: Size,
    },
    /// Every row begins with a dash, and its other cells use another mark.
    #[error("line {line}: the dash could be a cell or a list's bullet")]
    CellOrBullet {
        /// The line of the first row.
        line: usize,
    },
}

/// Reads rows of `*` for a mine and `.`, `C` or the count of its neighbours for a cell with none,
/// or the same in the marks and lists that other programs write.
impl FromStr for Layout {
    type Err = NotationError;

    fn from_str(written: &str) -> Result<Self, NotationError> {
        let sheet = Sheet::read(written, Wanted::Layout)?;
        let layout = sheet.layout()?;
        match sheet.mines {
            Some(stated) if stated != layout.mine_count() => {
                Err(NotationError::MinesDisagree { stated, given: layout.mine_count() })
            }
            _ => Ok(layout),
        }
    }
}

impl View {
    /// Reads rows of `0` to `8` for open cells, `.` or `C` for covered ones and `F` for flags, or
    /// the same in the marks and lists that other programs write. Titles, rulers and borders are
    /// passed over. A first line such as `9x9x10`, or `mines`, gives the number of mines.
    ///
    /// ```
    /// use binkan_mines::View;
    ///
    /// let view = View::read("2\nx x x x\n1 2 ! x\n0 1 1 1", None)?;
    /// assert_eq!((view.to_string().as_str(), view.mines()), ("....\n12F.\n0111", 2));
    /// # Ok::<(), binkan_mines::NotationError>(())
    /// ```
    pub fn read(written: &str, mines: Option<usize>) -> Result<Self, NotationError> {
        let sheet = Sheet::read(written, Wanted::Position)?;
        let squares = sheet.squares(written)?;
        let mines = match (sheet.mines, mines) {
            (Some(stated), Some(given)) if stated != given => {
                return Err(NotationError::MinesDisagree { stated, given });
            }
            (Some(mines), _) | (_, Some(mines)) => mines,
            (None, None) => return Err(NotationError::NoMineCount),
        };
        Ok(Self { size: sheet.size, mines, squares })
    }

    /// Reads rows that hold nothing but cells and spaces.
    pub fn from_rows(rows: &[impl AsRef<str>], mines: usize) -> Result<Self, NotationError> {
        let (size, squares) = match plain_rows(rows) {
            Some(read) => read,
            None => {
                let sheet = Sheet::of_bare_rows(rows.iter().map(AsRef::as_ref))?;
                (sheet.size, sheet.squares("")?)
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
