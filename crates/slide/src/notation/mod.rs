//! Boards as text.

mod arrangement;
mod split;

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use binkan_grid::tokens;

pub use self::arrangement::Arrangement;
use crate::{Board, BoardError, Moves, Shape, Target};

/// Where the blank is in the solved position of a written board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// The tiles in reading order, and then the blank.
    #[default]
    BlankLast,
    /// The convention of the papers. Such a board is turned half round and renumbered when read.
    BlankFirst,
}

/// Reads boards in the ways that people write them.
///
/// Tiles are numbers, or a character each, and rows end with `/`, a bracket or the line. The blank
/// is `0`, any one mark or word, an empty field, or the highest number when there is no other. A
/// flat list must make a square unless a shape is given, here or in front as `4x4:`.
///
/// ```
/// use binkan_slide::Notation;
///
/// for written in ["1 2 3/4 0 5/7 8 6", "[[1, 2, 3], [4, _, 5], [7, 8, 6]]", "123405786"] {
///     assert_eq!(Notation::default().read(written)?.to_string(), "1 2 3/4 0 5/7 8 6");
/// }
/// # Ok::<(), binkan_slide::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    /// The shape that the board must have.
    pub shape: Option<Shape>,
    /// The solved position of the written board.
    pub goal: Goal,
}

impl Notation {
    /// Reads one board, on one line or as rows, with or without a title.
    pub fn read(self, written: &str) -> Result<Board, BoardError> {
        self.board(&Arrangement::read(written, self.shape)?)
    }

    /// Reads one line that can only be a board, and never a title.
    pub fn read_line(self, line: &str) -> Result<Board, BoardError> {
        self.board(&Arrangement::read_line(line, self.shape)?)
    }

    /// Translates moves between a [`Board`] and the board as it was written. It is its own inverse.
    pub fn orient(self, moves: Moves) -> Moves {
        match self.goal {
            Goal::BlankLast => moves,
            Goal::BlankFirst => moves.reversed_ways(),
        }
    }

    fn board(self, tiles: &Arrangement) -> Result<Board, BoardError> {
        Target::named(self.goal, tiles.shape()).board(tiles)
    }
}

impl Arrangement {
    /// Reads the tiles of one board, whether or not it can be solved.
    pub fn read(written: &str, shape: Option<Shape>) -> Result<Self, BoardError> {
        Self::of_lines(&split::rows_of_one_board(written)?, shape)
    }

    /// Reads one line that can only be a board, and never a title.
    pub fn read_line(line: &str, shape: Option<Shape>) -> Result<Self, BoardError> {
        let lines: Vec<_> = tokens::lines(line, Shape::MAX_SIDE).take(1).collect();
        Self::of_lines(&lines, shape)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(written: &str) -> Result<Self, BoardError> {
        Notation::default().read(written)
    }
}

fn write_rows(
    f: &mut fmt::Formatter<'_>,
    shape: Shape,
    numbers: &[impl fmt::Display],
) -> fmt::Result {
    numbers.iter().enumerate().try_for_each(|(index, number)| match index {
        0 => write!(f, "{number}"),
        _ if index % shape.width() == 0 => write!(f, "/{number}"),
        _ => write!(f, " {number}"),
    })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.shape(), self.numbers())
    }
}

impl fmt::Display for Arrangement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.shape(), self.numbers())
    }
}
