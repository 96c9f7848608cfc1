//! What a history holds, and how more gets into it: the same rules for every place that stores one.
//! It serves Binkan's own faces, and is not part of the stable API.

pub(crate) mod backup;
mod events;
mod import;
mod mark;
mod merge;
mod missed;
mod replacing;

pub(crate) use self::mark::Decision;
pub use self::{
    backup::{Contents, is_backup, stored_text},
    events::{Activity, Event},
    import::{ImportReport, Incoming, Item, import, is_for_import, is_system_file},
    mark::Mark,
    merge::{Arrival, Placement, includes, next_key, place},
    missed::{Missed, misses_by_technique, source_of},
    replacing::{BETWEEN_RECORDED_GAMES, Loss, may_be_history},
};
use crate::{Origin, Replay, Summary};

/// What a history keeps of a game played here: its first result. A board on which no move was made
/// is no game, unless the player had help with it and can come back to it.
pub fn result_of(replay: &Replay) -> Option<Replay> {
    let is_spoilt = replay.is_assisted()
        && matches!(replay.origin, Origin::Daily | Origin::Chosen)
        && replay.game.board_key().is_some();
    (replay.game.has_begun() || is_spoilt).then(|| replay.first_result().into_owned())
}

/// Whether a game in progress from a backup should be written here, given the history's game and
/// the game in progress under the same id.
pub fn is_worth_continuing(incoming: &Replay, filed: Option<&str>, waiting: Option<&str>) -> bool {
    let read = |text: Option<&str>| text.and_then(|text| Replay::from_text(text).ok());
    let goes_further = |known: Replay| includes(incoming, &known) && !includes(&known, incoming);
    let is_open = |filed: Replay| filed.game.outcome().is_none() && !includes(&filed, incoming);
    read(filed).is_none_or(is_open)
        && waiting.is_none_or(|_| read(waiting).is_some_and(goes_further))
}

/// Sorting by this puts games in the order that they were played, however they came to be stored.
pub fn playing_order(game: &Summary) -> impl Ord + use<> {
    // One game continued in two places began once, and which of the two kept its id depends on the history.
    (game.stamp.started, game.time, game.moves, game.won(), game.stamp.id)
}
