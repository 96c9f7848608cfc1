//! What becomes of a game whose place in a history is taken.
//!
//! A game is first tried under its id, and then under each [`next_key`], until a place is free or
//! holds the same game. Its own id never changes, so it takes the same way in every history.

use alloc::{boxed::Box, string::String};

use crate::{Origin, Replay, Stamp};

#[derive(Clone, Debug)]
pub enum Meeting {
    /// The stored game has all that the other has.
    Known,
    /// They are one game, and this takes the stored one's place. It is news if it goes further or
    /// has become the player's own, and not if it only gained a date, an origin or a name.
    Replace { merged: Box<Replay>, is_news: bool },
    /// They are two games, and both are kept.
    Different,
}

pub fn next_key(taken: u64) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&taken.to_le_bytes())
}

/// `stored` is the text in the place. One that cannot be read is left there.
pub fn meet(stored: &str, incoming: &Replay) -> Meeting {
    let Ok(stored) = Replay::from_text(stored) else { return Meeting::Different };
    let (old, new) = (course(&stored), course(incoming));
    if !old.starts_with(&new) && !new.starts_with(&old) {
        return Meeting::Different;
    }
    let is_claimed = incoming.is_own() && !stored.is_own();
    let (mut merged, other) =
        if is_claimed { (incoming.clone(), &stored) } else { (stored.clone(), incoming) };
    if other.game.log_length() > merged.game.log_length() {
        merged.game = other.game.clone();
    }
    if merged.origin == Origin::Imported {
        merged.origin = other.origin;
    }
    if merged.stamp.started == 0 {
        merged.stamp.started = other.stamp.started;
    }
    merged.player = merged.player.or_else(|| other.player.clone());
    merged.set = merged.set.or_else(|| other.set.clone());
    if merged.pointer.is_empty() {
        merged.pointer.clone_from(&other.pointer);
    }
    merged.mines_may_have_moved |= other.mines_may_have_moved;
    merged.dealt_no_guess |= other.dealt_no_guess;
    merged.set_own(stored.is_own() || incoming.is_own());
    let is_news = is_claimed || new.len() > old.len();
    if is_news || super::kept_text(&merged) != super::kept_text(&stored) {
        Meeting::Replace { merged: merged.into(), is_news }
    } else {
        Meeting::Known
    }
}

/// The id, the board and the log. A game that continues another begins with the other's text.
fn course(replay: &Replay) -> String {
    let stamp = Stamp { started: 0, ..replay.stamp };
    Replay::new(replay.game.clone(), Origin::Chosen, stamp).to_text()
}
