//! Advice on a position that is not known in full, as one from a screenshot is not.

use alloc::string::ToString;

use binkan_grid::{Cell, Size};
use binkan_locales::{Message, message};

use super::proof::cells;

pub fn none_safe_without_count() -> Message {
    message!("numbers-alone-prove-no")
}

/// Why cells that are plain to see may be unsure, if any is on the outline.
pub fn edge(size: Size, unsure: &[Cell]) -> Option<Message> {
    if size.has_whole_edge_in(unsure) {
        return Some(message!("board-may-not-really", size = size.to_string()));
    }
    unsure
        .iter()
        .any(|&cell| size.neighbours(cell).count() < 8)
        .then(|| message!("check-too-board-does"))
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
