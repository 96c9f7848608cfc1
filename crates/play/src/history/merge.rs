//! Where a game goes in a history.
//!
//! A game is first tried under its id, and then under each [`next_key`], until a place is free or
//! holds the same game. Its own id never changes, so it takes the same way in every history.

#[cfg(feature = "typescript")]
use alloc::string::ToString;
use alloc::{boxed::Box, string::String, vec::Vec};

use binkan_formats::FormatError;
use binkan_mines::Move;

use super::{Mark, stored_text};
use crate::{AnyGame, Millis, MinesGame, Origin, Replay, Stamp};

/// What a game's coming did to the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Arrival {
    /// It is new, or goes further than the stored game, or has become the player's own.
    Added,
    Known,
    /// It had been removed, and is back.
    Restored,
    /// Its removal is the latest word on it, here or in the backup that it came from.
    Removed,
}

#[derive(Clone, Debug)]
pub struct Placement {
    /// What is to be stored in the place, unless that stays as it is.
    pub changed: Option<Box<Replay>>,
    pub arrival: Arrival,
    pub is_own: bool,
}

pub fn next_key(taken: u64) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&taken.to_le_bytes())
}

/// `stored` is the text in the place, if any. The marks are made at `date`, after the merge. `None`
/// if the place holds another game, and an error if it holds something that cannot be read.
pub fn place(
    stored: Option<&str>,
    incoming: &Replay,
    marks: &[Mark],
    date: u64,
) -> Result<Option<Placement>, FormatError> {
    let stored = stored.map(Replay::from_text).transpose()?;
    let Some(mut game) = stored.as_ref().map_or(Some(incoming.clone()), |it| merged(it, incoming))
    else {
        return Ok(None);
    };
    marks.iter().for_each(|mark| mark.apply(&mut game, date));
    let arrival = match &stored {
        _ if game.is_removed() => Arrival::Removed,
        Some(stored) if stored.is_removed() => Arrival::Restored,
        Some(stored)
            if game.game.log_length() <= stored.game.log_length()
                && (stored.is_own() || !game.is_own()) =>
        {
            Arrival::Known
        }
        _ => Arrival::Added,
    };
    let is_changed = stored.is_none_or(|stored| stored_text(&stored) != stored_text(&game));
    Ok(Some(Placement { is_own: game.is_own(), changed: is_changed.then(|| game.into()), arrival }))
}

/// Whether `whole` has all the play of `part`.
pub fn includes(whole: &Replay, part: &Replay) -> bool {
    course(whole).starts_with(&course(part)) || is_export_of(part, whole)
}

/// `None` if they are two games.
fn merged(stored: &Replay, incoming: &Replay) -> Option<Replay> {
    let (old, new) = (course(stored), course(incoming));
    let is_continued = old.starts_with(&new) || new.starts_with(&old);
    let (fuller, other) = match is_continued {
        true if new.len() > old.len() => (incoming, stored),
        true => (stored, incoming),
        false if is_export_of(incoming, stored) => (stored, incoming),
        false => is_export_of(stored, incoming).then_some((incoming, stored))?,
    };
    let mut merged = fuller.clone();
    merged.ownership = Some(fuller.ownership().max(other.ownership()));
    // Removing an abandoned game says nothing of what was played on it afterwards.
    let has_gone_on = other.game.outcome().is_none() && fuller.game.plies() != other.game.plies();
    if !has_gone_on {
        merged.removal = fuller.removal.max(other.removal);
    }
    merged.player = merged.player.or_else(|| other.player.clone());
    if !is_continued {
        return Some(merged);
    }
    if merged.stamp.started == 0 {
        merged.stamp.started = other.stamp.started;
    }
    // Of two accounts of how the board was chosen, the one that counts for less stands.
    let is_known = |origin| !matches!(origin, Origin::Imported | Origin::Random);
    if merged.origin == Origin::Imported
        || other.origin == Origin::Retried
        || is_known(other.origin) && !is_known(merged.origin)
    {
        merged.origin = other.origin;
        merged.day = merged.day.or(other.day);
    }
    merged.set = merged.set.or_else(|| other.set.clone());
    if merged.pointer.is_empty() {
        merged.pointer.clone_from(&other.pointer);
    }
    merged.mines_may_have_moved |= other.mines_may_have_moved;
    merged.dealt_no_guess |= other.dealt_no_guess;
    merged.helped |= other.helped;
    Some(merged)
}

/// The id, the board and the log. A game that continues another begins with the other's text.
fn course(replay: &Replay) -> String {
    let stamp = Stamp { started: 0, ..replay.stamp };
    let text = Replay::new(replay.game.clone(), Origin::Chosen, stamp).to_text();
    // The first line has the version, which later moves can raise.
    text.split_once('\n').map_or(String::new(), |(_, rest)| rest.into())
}

/// Whether `copy` is what another program's format keeps of `original`: its id, its last layout and
/// the moves that stand, but no deal, undo, hint or rule.
fn is_export_of(copy: &Replay, original: &Replay) -> bool {
    let (AnyGame::Mines(kept), AnyGame::Mines(played)) = (&copy.game, &original.game) else {
        return false;
    };
    copy.stamp.id == original.stamp.id
        && matches!(copy.origin, Origin::Imported | Origin::Chosen | Origin::Retried)
        && kept.start().deal().is_none()
        && !kept.is_assisted()
        && copy.game.mode().is_plain()
        && kept.position().board().layout() == played.position().board().layout()
        && exported_moves(played).starts_with(&exported_moves(kept))
}

/// The moves that stand, timed from the first that opens a cell, as those formats time them.
fn exported_moves(game: &MinesGame) -> Vec<(Millis, Move)> {
    let made = || game.moves().filter_map(|(at, step)| Some((at, step.made()?)));
    let start = made().find(|(_, step)| matches!(step, Move::Open(_))).map(|(at, _)| at);
    made().map(|(at, step)| (at.since(start.unwrap_or(at)), step)).collect()
}
