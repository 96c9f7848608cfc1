//! Advice on a position that is not known in full, as one from a screenshot is not.

use alloc::{string::ToString, vec::Vec};

use binkan_grid::{Cell, Edge, Size};
use binkan_locales::{Message, message};

use super::{Wording, proof::cells};
use crate::{Outcome, Scan};

impl Wording for Edge {
    fn wording(&self) -> Message {
        match self {
            Self::Top => message!("edge-top"),
            Self::Right => message!("edge-right"),
            Self::Bottom => message!("edge-bottom"),
            Self::Left => message!("edge-left"),
        }
    }
}

impl Scan {
    /// What the player must know before any advice.
    pub fn sentences(&self) -> Vec<Message> {
        let finished = self.finished.map(|outcome| match outcome {
            Outcome::Won => message!("picture-game-won"),
            Outcome::Lost => message!("picture-game-lost"),
        });
        let chosen =
            self.chosen.map(|edge| message!("picture-several-boards", side = edge.wording()));
        let sides = Message::list(self.cut.iter().map(Wording::wording));
        let cut = (!self.cut.is_empty()).then(|| message!("picture-board-goes-on", sides));
        [finished, chosen, cut].into_iter().flatten().collect()
    }
}

pub fn none_safe_without_count() -> Message {
    message!("numbers-alone-prove-no")
}

/// For a position that is too wide to count, of which these cells are proved safe.
pub fn too_wide(safe: &[Cell]) -> Message {
    if safe.is_empty() { message!("too-wide-none-found") } else { message!("too-wide-proved-part") }
}

/// Why cells that are plain to see are unsure, if a whole edge is.
pub fn edge(size: Size, unsure: &[Cell]) -> Option<Message> {
    size.has_whole_edge_in(unsure)
        .then(|| message!("board-may-not-really", size = size.to_string()))
}

/// For when some cells are unsure. `resting` are those of the `safe` cells that depend on them.
pub fn caveat(safe: &[Cell], resting: &[Cell]) -> Message {
    let named = cells(resting);
    match (safe, resting) {
        ([], _) => message!("advice-holds-only-if"),
        (_, []) => message!("safe-cells-safe-whatever"),
        _ => message!("can-trust-only-if", named),
    }
}
