//! What a player can say of a stored game. Each saying is dated and can be unsaid, and where two
//! histories disagree the later one stands.

#[cfg(feature = "typescript")]
use alloc::string::{String, ToString};

use crate::Replay;

/// A yes or no about a game. The greater of two stands: the later, or of two undated ones the yes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Decision {
    /// Milliseconds since 1970, or 0 if the player never decided it.
    pub(crate) date: u64,
    pub(crate) holds: bool,
}

impl Decision {
    pub(crate) fn undated(holds: bool) -> Self {
        Self { date: 0, holds }
    }

    /// The new decision is later than this one, even if this came from a clock that was ahead.
    fn changed_to(self, holds: bool, date: u64) -> Self {
        if holds == self.holds {
            self
        } else {
            Self { date: date.max(self.date.saturating_add(1)), holds }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Claim,
    Unclaim,
    Remove,
    Restore,
    /// The game was reviewed. If it has not ended, that is help.
    Review,
}

impl Mark {
    /// `date` is in milliseconds since 1970.
    pub fn apply(self, replay: &mut Replay, date: u64) {
        match self {
            Self::Claim | Self::Unclaim => {
                replay.ownership = Some(replay.ownership().changed_to(self == Self::Claim, date));
            }
            Self::Remove | Self::Restore => {
                replay.removal = replay.removal.changed_to(self == Self::Remove, date);
            }
            Self::Review => replay.helped |= replay.game.outcome().is_none(),
        }
    }

    /// What takes it back. Nothing takes back a review.
    pub fn opposite(self) -> Self {
        match self {
            Self::Claim => Self::Unclaim,
            Self::Unclaim => Self::Claim,
            Self::Remove => Self::Restore,
            Self::Restore => Self::Remove,
            Self::Review => Self::Review,
        }
    }

    /// Whether the game's mistakes leave practice.
    pub fn withdraws(self) -> bool {
        matches!(self, Self::Unclaim | Self::Remove)
    }
}
