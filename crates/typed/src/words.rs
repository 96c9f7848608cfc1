//! Why a text was refused, in a player's words.

use alloc::string::ToString;

use binkan_grid::text;
use binkan_locales::{Message, message};
use binkan_play::words::Wording;

use crate::TypedError;

impl Wording for TypedError {
    fn wording(&self) -> Message {
        match self {
            Self::NotJson(cause) => message!("cannot-read-json", cause),
            Self::NoKey(key) => message!("json-no-holds-board", key),
            Self::Mines(error) => error.wording(),
            Self::OnlyACode => message!("code-board-play-analysis"),
            Self::UnsureCell => message!("list-unsure-cells-one"),
            Self::Tiles(error) => error.wording(),
            Self::Impossible(goal) => {
                let goal = text::excerpt(&goal.to_string());
                message!("board-impossible-goal-parity", goal)
            }
            Self::Moves(error) => error.wording(),
            Self::SolutionWithoutSize => message!("give-board-board-give"),
            Self::ScrambleWithoutSize => message!("these-moves-not-board"),
            Self::NoSuchMove { number, letter, of_blank: false } => {
                message!("move-cannot-made-letter", number, letter)
            }
            Self::NoSuchMove { number, letter, of_blank: true } => {
                message!("move-cannot-made-blank", number, letter)
            }
        }
    }
}
