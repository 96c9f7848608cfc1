//! The game last abandoned. It can be had back until a move is made on the board that took its place,
//! and is remembered, so that this outlasts a reload.

use binkan_play::Replay;
use binkan_saved::journal_key;

use super::session::Session;
use crate::prelude::*;

#[derive(Clone, PartialEq)]
pub(crate) struct SetAside {
    /// The journal key of the board that took its place.
    pub(crate) offered_by: String,
    /// Its text, which is read only if the player goes back.
    pub(crate) replay: String,
}

fn game_of(session: &Session) -> GameName {
    session.replay.kind().game()
}

fn is_untouched(session: &Session) -> bool {
    session.replay.game.plies() == 0 && !session.replay.game.has_begun()
}

fn remembered<'a>(session: &Session, context: &'a Context) -> Option<&'a str> {
    let old = context.preferences.set_aside[game_of(session)].get()?;
    (old.offered_by == journal_key(&session.replay)).then_some(&old.replay)
}

/// The replay of the game that a board offers to go back to.
pub(super) fn offered<'a>(session: &Session, context: &'a Context) -> Option<&'a str> {
    remembered(session, context).filter(|_| is_untouched(session))
}

pub(super) fn offer(replay: Option<String>, session: &Session, context: &mut Context) {
    if let Some(replay) = replay.filter(|_| is_untouched(session)) {
        let offered_by = journal_key(&session.replay);
        context.preferences.set_aside[game_of(session)].set(SetAside { offered_by, replay });
    }
}

/// Moves the offer to this board, whichever board had it.
pub(super) fn offer_again(session: &Session, context: &mut Context) {
    let old = context.preferences.set_aside[game_of(session)].get();
    offer(old.map(|old| old.replay.clone()), session, context);
}

pub(super) fn take(session: &Session, context: &mut Context) -> Option<Replay> {
    let replay = Replay::from_text(offered(session, context)?).ok();
    context.preferences.set_aside[game_of(session)].clear();
    replay
}

pub(super) fn forget_if_played_on(session: &Session, context: &mut Context) {
    if !is_untouched(session) && remembered(session, context).is_some() {
        context.preferences.set_aside[game_of(session)].clear();
    }
}
