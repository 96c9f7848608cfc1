//! Each request to a face's storage, as a slot for the reply that fits it.

use binkan_play::history::{ImportReport, Mark};
use binkan_saved::{ExerciseRow, GameRow, SavedGame, StorageReply, StorageRequest, Unsaved};

use crate::{
    prelude::*,
    slot::{Reply, Request, Slot},
};

macro_rules! slot {
    ($request:expr, $reply:pat => $answer:expr) => {
        Slot::new(Request::Store($request), |reply| match reply {
            Reply::Stored($reply) => Some($answer),
            _ => None,
        })
    };
}

pub(crate) fn saved_games() -> Slot<Vec<SavedGame>> {
    slot!(StorageRequest::Waiting, StorageReply::Waiting(games) => games)
}

pub(crate) fn take(key: String, is_own: bool) -> Slot<Option<SavedGame>> {
    slot!(StorageRequest::Take { key, is_own }, StorageReply::Taken(game) => game)
}

pub(crate) fn games() -> Slot<Vec<GameRow>> {
    slot!(StorageRequest::Games, StorageReply::Games(games) => games)
}

/// The exercises, and the learning events.
pub(crate) fn practice() -> Slot<(Vec<ExerciseRow>, Vec<String>)> {
    slot!(StorageRequest::Practice, StorageReply::Practice { missed, events } => (missed, events))
}

pub(crate) fn texts(keys: Vec<String>) -> Slot<Vec<Option<String>>> {
    slot!(StorageRequest::Texts(keys), StorageReply::Texts(texts) => texts)
}

pub(crate) fn text(key: String) -> Slot<Option<String>> {
    slot!(StorageRequest::Texts(vec![key]), StorageReply::Texts(mut texts) => texts.pop().flatten())
}

pub(crate) fn keep(unsaved: Unsaved) -> Slot<()> {
    slot!(StorageRequest::Keep(unsaved), StorageReply::Kept => ())
}

pub(crate) fn note(games: Vec<GameRow>, practice: Vec<ExerciseRow>) -> Slot<()> {
    slot!(StorageRequest::Note { games, practice }, StorageReply::Kept => ())
}

pub(crate) fn mark(keys: Vec<String>, mark: Mark) -> Slot<()> {
    slot!(StorageRequest::Mark { keys, mark }, StorageReply::Kept => ())
}

pub(crate) fn screenshot(path: String) -> Slot<Result<String, Message>> {
    slot!(StorageRequest::Screenshot(path), StorageReply::Scanned(read) => read)
}

pub(crate) fn import(path: String) -> Slot<ImportReport> {
    slot!(StorageRequest::Import(path), StorageReply::Imported(report) => report)
}
