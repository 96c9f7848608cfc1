//! The game last abandoned. It can be had back until a move is made on the board that took its place,
//! and is remembered, so that this outlasts a reload.

use binkan_play::Replay;

use crate::{
    GameName,
    desk::Desk,
    prelude::*,
    table::{Table, key_of},
};

/// Under it are the key of the new board, and on the next lines the old game's replay.
fn memory_key(table: &Table) -> String {
    format!("setAside.{}", GameName::of(&table.replay.game).name())
}

fn is_untouched(table: &Table) -> bool {
    table.replay.game.plies() == 0 && !table.replay.game.has_begun()
}

fn remembered<'a>(table: &Table, desk: &'a Desk) -> Option<&'a str> {
    desk.choice(&memory_key(table))?.strip_prefix(&key_of(&table.replay))?.strip_prefix('\n')
}

/// The replay of the game that a board offers to go back to.
pub(super) fn offered<'a>(table: &Table, desk: &'a Desk) -> Option<&'a str> {
    remembered(table, desk).filter(|_| is_untouched(table))
}

pub(super) fn offer(replay: Option<String>, table: &Table, desk: &mut Desk) {
    if let Some(replay) = replay.filter(|_| is_untouched(table)) {
        desk.choose(&memory_key(table), &format!("{}\n{replay}", key_of(&table.replay)));
    }
}

/// Moves the offer to this board, whichever board had it.
pub(super) fn offer_again(table: &Table, desk: &mut Desk) {
    let remembered = desk.choice(&memory_key(table)).and_then(|it| it.split_once('\n'));
    offer(remembered.map(|(_, replay)| replay.into()), table, desk);
}

pub(super) fn take(table: &Table, desk: &mut Desk) -> Option<Replay> {
    let replay = Replay::from_text(offered(table, desk)?).ok();
    desk.choose(&memory_key(table), "");
    replay
}

pub(super) fn forget_if_played_on(table: &Table, desk: &mut Desk) {
    if !is_untouched(table) && remembered(table, desk).is_some() {
        desk.choose(&memory_key(table), "");
    }
}
