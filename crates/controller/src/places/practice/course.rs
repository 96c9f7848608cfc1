//! What a round of practice is made of.

use binkan_mines::Technique;
use binkan_play::serde_as_text;

use crate::{preferences::Stored, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Course {
    /// The player's own, of both games.
    Mistakes,
    Rated(GameName),
    Technique(Technique),
    /// As many puzzles as can be solved in three minutes.
    Run(GameName),
}

serde_as_text!(Course, Stored::write, Stored::read);

impl Course {
    pub(crate) fn game(self) -> GameName {
        if let Self::Rated(game) | Self::Run(game) = self { game } else { GameName::Mines }
    }

    pub(crate) fn technique(self) -> Option<Technique> {
        if let Self::Technique(technique) = self { Some(technique) } else { None }
    }

    pub(super) fn title(self) -> Message {
        match self {
            Self::Mistakes => message!("your-mistakes"),
            Self::Rated(_) => message!("puzzles"),
            Self::Technique(technique) => technique.wording().capitalised(),
            Self::Run(_) => message!("run"),
        }
    }
}
