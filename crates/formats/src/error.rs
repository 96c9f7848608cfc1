use binkan_grid::{OffBoard, SizeError};
use binkan_mines::{LayoutError, NotationError};
use binkan_slide::BoardError;

use crate::Format;

/// The longest game that is read, which keeps one under 2 GiB.
pub const MOST_MOVES: usize = 4_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct FormatError {
    /// What the file was taken for.
    pub format: Option<Format>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("it is not a replay or a board in any known format")]
    Unrecognised,
    #[error("it is empty")]
    Empty,
    #[error("it ends too soon")]
    CutShort,
    #[error("its lengths and counts do not agree")]
    Miscounted,
    #[error("version {0} is not known")]
    Version(u32),
    #[error("it has no {0}")]
    Missing(&'static str),
    #[error("line {0} cannot be read")]
    Line(usize),
    #[error("event code {0} is not known")]
    Event(u8),
    #[error("its cells have no size")]
    CellSize,
    #[error("its text is not the UTF-8 that it claims to be")]
    NotUtf8,
    #[error("it was played with cheats or by other rules")]
    OtherRules,
    #[error("it holds a seed, which only its own program can deal")]
    OnlyASeed,
    #[error("it holds a position, and not where the mines are")]
    OnlyAPosition,
    #[error("it has more than {MOST_MOVES} moves, or takes too much work to play")]
    TooLong,
    #[error("the format cannot hold this game")]
    CannotHold,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error(transparent)]
    Notation(NotationError),
    #[error(transparent)]
    Board(BoardError),
}

impl From<OffBoard> for Fault {
    fn from(error: OffBoard) -> Self {
        Self::Layout(error.into())
    }
}
