//! The libraries' errors in a player's words.

use binkan_grid::{OffBoard, SizeError};
use binkan_locales::{Message, message};
use binkan_mines::{LayoutError, MoveError, NoGuessError};

use super::Wording;
use crate::MinesError;

impl Wording for SizeError {
    fn wording(&self) -> Message {
        match self {
            Self::Malformed => message!("size-widthxheight-such-4x4"),
            Self::TooSmall { least } => message!("each-side-must-least", least),
            Self::TooLarge { most } => message!("each-side-can-most", most),
        }
    }
}

impl Wording for OffBoard {
    fn wording(&self) -> Message {
        let (rows, columns) = (self.size.height(), self.size.width());
        message!("cell-off-board-rows", rows, columns)
    }
}

impl Wording for LayoutError {
    fn wording(&self) -> Message {
        match self {
            Self::NoMines { cells } => message!("must-mine-board-takes", cells),
            Self::TooManyMines { cells } => message!("more-mines-cells-board", cells),
            Self::OffBoard(_) => message!("mine-off-board"),
            Self::SameCellTwice(cell) => {
                let cell = cell.wording();
                message!("two-mines", cell)
            }
            Self::AlreadyLaid => {
                message!("board-mines-already")
            }
            Self::DoesNotFit => {
                message!("layout-does-not-fit")
            }
        }
    }
}

impl Wording for MoveError {
    fn wording(&self) -> Message {
        match self {
            Self::OffBoard(error) => error.wording(),
            Self::GameOver => message!("game-ended"),
            Self::NotDealt => {
                message!("mines-not-been-laid")
            }
            Self::AlreadyOpen(cell) => {
                let cell = cell.wording();
                message!("cell-already-open", cell)
            }
            Self::Flagged(cell) => {
                let cell = cell.wording();
                message!("flag-take-off-open", cell)
            }
            Self::NotOpen(cell) => {
                let cell = cell.wording();
                message!("covered-only-open-number", cell)
            }
            Self::FlagsDoNotMatch { cell, number, flags } => {
                let (cell, flags) = (cell.wording(), message!("count-flags", count = *flags));
                message!("shows-but-round", cell, number, flags)
            }
            Self::NothingToOpen(cell) => {
                let cell = cell.wording();
                message!("nothing-left-open-round", cell)
            }
        }
        .capitalised()
    }
}

impl Wording for MinesError {
    fn wording(&self) -> Message {
        match self {
            Self::Move(error) => error.wording(),
            Self::Layout(error) => error.wording(),
            Self::NoGuess(error) => error.wording(),
        }
    }
}

impl Wording for NoGuessError {
    fn wording(&self) -> Message {
        match self {
            Self::OffBoard(error) => error.wording(),
            Self::NotOfDifficulty(difficulty) => {
                let name = difficulty.wording();
                message!("no-board-found-size", name)
            }
            Self::Stopped => message!("deal-stopped-before-found"),
            Self::NotFound => message!("no-board-found-logic"),
        }
    }
}
