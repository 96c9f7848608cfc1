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
    /// As many puzzles as can be solved in three minutes, perhaps all of one technique.
    Run(GameName, Option<Technique>),
    /// Each answer against the clock. With no technique, the positions where the player's games stalled.
    Timed(Option<Technique>),
}

serde_as_text!(Course, Stored::write, Stored::read);

impl Course {
    pub(crate) fn game(self) -> GameName {
        if let Self::Rated(game) | Self::Run(game, _) = self { game } else { GameName::Mines }
    }

    pub(crate) fn technique(self) -> Option<Technique> {
        match self {
            Self::Technique(technique) => Some(technique),
            Self::Run(_, technique) | Self::Timed(technique) => technique,
            Self::Mistakes | Self::Rated(_) => None,
        }
    }

    pub(super) fn title(self) -> Message {
        match self {
            Self::Mistakes => message!("your-mistakes"),
            Self::Rated(_) => message!("puzzles"),
            Self::Technique(technique) | Self::Timed(Some(technique)) => {
                technique.wording().capitalised()
            }
            Self::Run(_, technique) => Message::parts(
                [message!("run")].into_iter().chain(technique.map(|it| it.wording())),
            ),
            Self::Timed(None) => message!("your-stalls"),
        }
    }
}
