//! What a daily game adds to its ending: the streak, and a result to share.

use binkan_play::{
    Day, Origin, Replay,
    history::{Activity, Event},
    words::moves,
};

use crate::{Action, Words, context::Context, prelude::*};

/// The player's own date when a daily game began.
fn day_begun(replay: &Replay, context: &Context) -> Day {
    let own_day = replay.daily_of().filter(|_| replay.origin == Origin::Daily);
    own_day.unwrap_or(context.day_at(replay.stamp.started))
}

/// It is dated by the game's start, so an ending that is restored adds nothing.
pub(crate) fn note_ending(replay: &Replay, context: &mut Context) {
    let Some(day) = replay.daily_of() else { return };
    if replay.summary().won() {
        let activity = Activity::Daily(GameName::of(&replay.game), day);
        context.history.keep_event(
            &Event { date: replay.stamp.started, day: day_begun(replay, context), activity },
            None,
        );
    }
    context.history.read_practice();
}

pub(crate) fn streak(game: GameName, context: &Context) -> Option<Message> {
    let days = context.history.standing.streak(game, context.today());
    let days = (days > 0).then(|| message!("count-days", count = days))?;
    Some(message!("streak-days", days))
}

pub(crate) fn offer(replay: &Replay) -> Option<Words> {
    replay.daily_of().map(|_| Words::Offer(Action::Share, message!("share-the-result")))
}

pub(crate) fn result(replay: &Replay, context: &Context) -> Message {
    let (summary, game) = (replay.summary(), GameName::of(&replay.game));
    let notes = [
        Some(summary.result()),
        Some(summary.time.wording()),
        (game == GameName::Slide).then(|| moves(summary.moves)),
        summary.assisted.then(|| message!("assisted")),
        (summary.origin == Origin::Retried).then(|| message!("retried")),
        summary.interrupted.then(|| message!("interrupted")),
        match replay.daily_of() >= Some(day_begun(replay, context)) {
            true => streak(game, context),
            false => Some(message!("played-later")),
        },
    ];
    let (title, notes) = (replay.title(), Message::parts(notes.into_iter().flatten()));
    message!("learn-binkan", title, notes)
}
