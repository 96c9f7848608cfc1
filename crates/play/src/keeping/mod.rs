//! What a history holds, and how more gets into it: the same rules for every place that stores one.
//! It serves Binkan's own faces, and is not part of the stable API.

pub(crate) mod backup;
mod deed;
mod merge;
mod missed;

use alloc::boxed::Box;

use binkan_formats::{FormatError, decode_text};

pub use self::{
    backup::{is_backup, kept_text, write_backup},
    deed::{Deed, Did, Subject},
    merge::{Meeting, meet, next_key},
    missed::{Missed, misses_by_technique, to_practise},
};
use crate::{AnyGame, Origin, Replay, Summary};

/// Something in a file that a history can take in.
#[derive(Clone, Debug)]
pub enum Item {
    Game(Box<Replay>),
    Practice(Missed),
    Deed(Deed),
}

/// What importing a file brings in. A backup says whose each game is. Any other file holds someone
/// else's games, unless the player `claims` them.
pub fn import(
    bytes: &[u8],
    extension: Option<&str>,
    claims: bool,
) -> Box<dyn Iterator<Item = Result<Item, FormatError>>> {
    if is_backup(bytes) {
        return Box::new(backup::read(&decode_text(bytes)));
    }
    // Games dealt by Binkan beside imported ones are a whole history, whose imports were never the player's.
    let is_history =
        claims && Replay::read_all(bytes, extension).flatten().any(|game| game.is_own());
    Box::new(Replay::read_all(bytes, extension).map(move |read| {
        let mut replay = read?;
        replay.set_own(if is_history { replay.is_own() } else { claims });
        Ok(Item::Game(replay.into()))
    }))
}

/// What a history keeps of a game played here. Its first result stands, whatever was undone after
/// that, and a board on which no move was made is no game.
pub fn result_of(replay: &Replay) -> Option<Replay> {
    let game = match &replay.game {
        AnyGame::Mines(game) => AnyGame::Mines(game.until_first_result()),
        AnyGame::Slide(game) => AnyGame::Slide(game.until_first_result()),
    };
    game.has_begun().then(|| Replay { game, ..replay.clone() })
}

/// Whether a game was played in Binkan and is taken for someone else's, perhaps wrongly.
pub fn is_unclaimed(replay: &Replay) -> bool {
    !replay.is_own() && replay.origin != Origin::Imported
}

/// Sorting by this puts games in the order that they were played, however they came to be stored.
pub fn playing_order(game: &Summary) -> impl Ord + use<> {
    // One game continued in two places began once, and which of the two kept its id depends on the history.
    (game.stamp.started, game.time, game.moves, game.won(), game.stamp.id)
}
