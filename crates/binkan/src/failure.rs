//! Why a command did not succeed, and the status that says so.

use std::{fmt::Display, io, path::Path};

use binkan_formats::{Fault, FormatError};
use binkan_grid::{SizeError, text};
use binkan_mines::NotationError;
use binkan_play::words::Wording;
use binkan_screenshot::ReadError;
use binkan_slide::BoardError;
use binkan_store::HistoryError;
use binkan_typed::TypedError;
use serde::Serialize;

use crate::{
    language::{Said, say},
    output,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Invalid,
    Unsolvable,
    Contradiction,
    TooLarge,
    Budget,
}

/// An input that was turned down. In a batch it takes the place of the result.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Refusal {
    pub(crate) kind: Kind,
    pub(crate) message: String,
}

impl Refusal {
    pub(crate) fn new(kind: Kind, cause: &impl Wording) -> Self {
        Self { kind, message: cause.said() }
    }

    pub(crate) fn invalid(message: String) -> Self {
        Self { kind: Kind::Invalid, message }
    }

    pub(crate) fn out_of_time(limit: std::time::Duration) -> Self {
        let seconds = limit.as_secs_f64();
        let message = text!("time-limit-s-ran", seconds = seconds.to_string());
        Self { kind: Kind::Budget, message }
    }

    /// Says which file or line it was.
    pub(crate) fn at(self, place: impl Display) -> Self {
        Self {
            message: format!("{}: {}", text::printable(&place.to_string()), self.message),
            ..self
        }
    }

    pub(crate) fn of_file(path: &Path, error: &io::Error) -> Self {
        Self::invalid(describe(error)).at(path.display())
    }
}

impl From<BoardError> for Refusal {
    fn from(error: BoardError) -> Self {
        let kind = match error {
            BoardError::Unsolvable => Kind::Unsolvable,
            BoardError::Size(SizeError::TooLarge { .. }) => Kind::TooLarge,
            _ => Kind::Invalid,
        };
        Self::new(kind, &error)
    }
}

impl From<NotationError> for Refusal {
    fn from(error: NotationError) -> Self {
        let too_large = matches!(error, NotationError::Size(SizeError::TooLarge { .. }));
        Self::new(if too_large { Kind::TooLarge } else { Kind::Invalid }, &error)
    }
}

impl From<TypedError> for Refusal {
    fn from(error: TypedError) -> Self {
        match error {
            TypedError::Mines(error) => error.into(),
            TypedError::Tiles(error) => error.into(),
            TypedError::Impossible(_) => {
                let cause = error.said();
                let message = text!("if-yours-another-give", cause);
                Self { kind: Kind::Unsolvable, message }
            }
            _ => Self::new(Kind::Invalid, &error),
        }
    }
}

impl From<FormatError> for Refusal {
    fn from(error: FormatError) -> Self {
        match error.fault {
            Fault::Board(error) => error.into(),
            Fault::Notation(error) => error.into(),
            Fault::Size(SizeError::TooLarge { .. }) | Fault::TooLong => {
                Self::new(Kind::TooLarge, &error)
            }
            _ => Self::new(Kind::Invalid, &error),
        }
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        let too_large = matches!(error, ReadError::TooLarge { .. } | ReadError::TooManyCells);
        Self::new(if too_large { Kind::TooLarge } else { Kind::Invalid }, &error)
    }
}

impl From<HistoryError> for Refusal {
    fn from(error: HistoryError) -> Self {
        Self::new(Kind::Invalid, &error)
    }
}

pub(crate) fn describe(error: &io::Error) -> String {
    say(&binkan_store::describe(error))
}

#[derive(Debug)]
pub(crate) enum Failure {
    WrongCall(String),
    Refused(Refusal),
    /// Standard input or output failed.
    Stream(io::Error),
    /// A batch refused some inputs, and has said which.
    Reported,
}

impl Failure {
    pub(crate) fn wrong_call(cause: impl Wording) -> Self {
        Self::WrongCall(cause.said())
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(self) -> u8 {
        let (status, message) = match self {
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Reported => return 1,
            Self::Stream(error) => (1, describe(&error)),
            Self::Refused(refusal) => (1, refusal.message),
            Self::WrongCall(message) => (2, message),
        };
        output::complain(&message);
        status
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}
