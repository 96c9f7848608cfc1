use binkan_grid::{OffBoard, SizeError};
use binkan_mines::{LayoutError, NotationError};
use binkan_slide::BoardError;

use crate::Format;

/// The longest game that is read, which keeps one under 2 GiB.
pub const MOST_MOVES: usize = 4_000_000;

/// Why a file could not be read, or a game could not be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct FormatError {
    /// What the file was taken for, or was to be written as. `None` if it looked like no format.
    pub format: Option<Format>,
    /// What is wrong, which is also the error's message.
    pub fault: Fault,
}

/// What can be wrong with a file, whatever its format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// Neither its content nor its extension led to a reader that knew it.
    #[error("it is not a replay or a board in any known format")]
    Unrecognised,
    /// It has nothing to read, white space aside.
    #[error("it is empty")]
    Empty,
    /// It stops before something that its format requires, as an unfinished download would.
    #[error("it ends too soon")]
    CutShort,
    /// A length or count that it states is not what it holds.
    #[error("its lengths and counts do not agree")]
    Miscounted,
    /// The format is known, but not the version that the file gives.
    #[error("version {0} is not known")]
    Version(u32),
    /// A required field is absent or unreadable. The name is the format's own, or English.
    #[error("it has no {0}")]
    Missing(&'static str),
    /// This line of a text format, counted from 1, makes no sense.
    #[error("line {0} cannot be read")]
    Line(usize),
    /// A mouse or board event has a code that the format does not define.
    #[error("event code {0} is not known")]
    Event(u8),
    /// It gives no usable size of a cell in pixels, so no click can be placed.
    #[error("its cells have no size")]
    CellSize,
    /// A field that the format requires to be UTF-8 is not.
    #[error("its text is not the UTF-8 that it claims to be")]
    NotUtf8,
    /// Its clicks would not give the same game under the usual rules.
    #[error("it was played with cheats or by other rules")]
    OtherRules,
    /// It names a board by another program's random seed, and does not spell it out.
    #[error("it holds a seed, which only its own program can deal")]
    OnlyASeed,
    /// It shows what a player saw. That can be analysed, but not played.
    #[error("it holds a position, and not where the mines are")]
    OnlyAPosition,
    /// It is beyond [`MOST_MOVES`], or the limit on the work of playing it.
    #[error("it has more than {MOST_MOVES} moves, or takes too much work to play")]
    TooLong,
    #[error("it unpacks to more than 8 MiB")]
    TooMuchToUnpack,
    #[error("it holds several solves")]
    SeveralSolves,
    #[error("it has a move that cannot be made")]
    IllegalMove,
    /// The format has no writer, or no room for this game's size, mines or times.
    #[error("the format cannot hold this game")]
    CannotHold,
    /// Its width or height is out of range.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// Its mines do not make a layout, or it names a cell off the board.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// It looks like rows of a Minesweeper layout, but they cannot be read.
    #[error(transparent)]
    Notation(NotationError),
    /// It is a sliding board with wrong tiles, or one that cannot be solved.
    #[error(transparent)]
    Board(BoardError),
    /// It names a way to play that this release does not have, or that does not suit its boards.
    #[error("its mode is not known, or does not suit its boards")]
    UnknownMode,
    #[error(transparent)]
    Challenge(ChallengeFault),
}

/// What can be wrong with a challenge's link, or with making one of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeFault {
    #[error("the link was cut short")]
    CutShort,
    #[error("the link is damaged")]
    Damaged,
    #[error("the link is of a later version")]
    Version,
    #[error("the game takes more than 4 MiB")]
    TooLong,
    #[error("there are too many links")]
    TooMany,
    #[error("a move cannot be made")]
    IllegalMove,
    #[error("a guess went against its rule")]
    AgainstTheRule,
    #[error("the board is too large to check its rule for guesses")]
    TooLargeToRule,
    #[error("the game has no safe first move")]
    NoFirstMove,
    #[error("the name is empty, too long or not printable")]
    BadName,
}

impl From<ChallengeFault> for FormatError {
    fn from(fault: ChallengeFault) -> Self {
        Self { format: None, fault: Fault::Challenge(fault) }
    }
}

impl From<OffBoard> for Fault {
    fn from(error: OffBoard) -> Self {
        Self::Layout(error.into())
    }
}
