//! The one way in for a board that a person has typed or pasted, or that a script has written as
//! JSON. Files, arguments, standard input and the page all come through here. This crate is
//! internal to Binkan.
#![no_std]

extern crate alloc;

mod json;
mod mines;
mod slide;
mod words;

use alloc::string::String;

use binkan_mines::NotationError;
use binkan_slide::{Arrangement, BoardError, MovesError};

pub use self::{
    json::{id_of, is_object},
    mines::{Position, layout, position},
    slide::{SlideReading, Typed, WrittenGoal, tiles},
};

/// Why a text is not a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedError {
    /// With the parser's reason.
    NotJson(String),
    /// A JSON object without this key.
    NoKey(&'static str),
    Mines(NotationError),
    /// A share code or a link, where a position was wanted.
    OnlyACode,
    /// The list of unsure cells has something that is no cell of the board.
    UnsureCell,
    Tiles(BoardError),
    /// Parity keeps the tiles from this goal.
    Impossible(Arrangement),
    Moves(MovesError),
    ScrambleWithoutSize,
    SolutionWithoutSize,
    /// The move counts from 1. `of_blank` says whose way the letter was taken to give.
    NoSuchMove {
        number: usize,
        letter: char,
        of_blank: bool,
    },
}

impl From<NotationError> for TypedError {
    fn from(error: NotationError) -> Self {
        Self::Mines(error)
    }
}

impl From<BoardError> for TypedError {
    fn from(error: BoardError) -> Self {
        Self::Tiles(error)
    }
}
