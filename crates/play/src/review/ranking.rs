//! The figures by which ranked Minesweeper games are compared.

use crate::{BoardKind, Millis, Tally};

/// Each is `None` for a game that took no time or cleared nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ranking {
    /// The time over the 3BV a second, in the version that adds no second. Lower is better.
    pub rqp: Option<f64>,
    /// A score that is alike across the three ranked boards, and `None` on any other.
    pub stnb: Option<f64>,
    /// The seconds that the whole board takes at the game's pace.
    pub estimated_seconds: Option<f64>,
}

impl Ranking {
    /// From a game's board, clicks and time.
    pub fn of(kind: BoardKind, Tally { bbbv, solved_bbbv, .. }: Tally, time: Millis) -> Self {
        if time == Millis(0) || solved_bbbv == 0 {
            return Self::default();
        }
        let (seconds, solved, whole) = (time.seconds(), solved_bbbv as f64, bbbv as f64);
        // These and the power of 1.7 are STNB's definition.
        let scale = match (kind.size().width(), kind.size().height(), kind.mines()) {
            (8, 8, Some(10)) => Some(36.0),
            (16, 16, Some(40)) => Some(162.0),
            (30, 16, Some(99)) => Some(435.0),
            _ => None,
        };
        let quality = solved / libm::pow(seconds, 1.7) * libm::sqrt(solved / whole);
        Self {
            rqp: Some(seconds * seconds / solved),
            stnb: scale.map(|scale| scale * quality),
            estimated_seconds: Some(seconds * whole / solved),
        }
    }
}
