//! Reading and keeping a contest's entries, for every place that has some.

use binkan_play::{
    Replay,
    contest::{Entry, Key, Row, table},
};

use crate::{Choice, Command, places::naming, prelude::*};

/// A contest's table, and the ids in it that are the player's own.
pub(crate) fn rows_of(contest: Key, context: &Context) -> (Vec<Row>, Vec<u64>) {
    let all = context.history.contests.of(contest);
    let own = all.iter().filter(|(_, kept)| kept.is_own).map(|&(id, _)| id).collect();
    (table(all.iter().filter_map(|(_, kept)| kept.entry())), own)
}

/// The other player's entry that came last.
pub(crate) fn latest_rival(contest: Key, context: &Context) -> Option<Entry> {
    context.history.contests.of(contest).into_iter().rfind(|(_, kept)| !kept.is_own)?.1.entry()
}

pub(crate) fn has_played(contest: Key, context: &Context) -> bool {
    let is_own = |(_, kept): &(u64, &binkan_play::contest::Kept)| kept.is_own;
    context.history.contests.of(contest).iter().any(is_own)
}

/// Keeps those that are not kept just so already. Each comes with whether it is the player's own.
pub(crate) fn keep(entries: impl IntoIterator<Item = (Entry, bool)>, context: &mut Context) {
    let is_news = |(entry, is_own): &(Entry, bool)| {
        let kept = context.history.contests.get(entry.contest, entry.id());
        kept.is_none_or(|kept| {
            kept.is_removed || kept.is_own != *is_own || kept.code != entry.code()
        })
    };
    let activities =
        entries.into_iter().filter(is_news).map(|(entry, is_own)| entry.entered(is_own)).collect();
    context.note_entries(activities);
}

/// The player's game as an entry, which has no name if they have not been asked yet.
pub(crate) fn own(replay: &Replay, context: &Context) -> Result<Entry, Message> {
    Entry::new(&naming::name(context).unwrap_or_default(), replay).map_err(|error| error.wording())
}

/// Watching an entry is help with its board, which the history then holds against any first try.
pub(crate) fn note_watching(entry: &Entry, context: &mut Context) {
    let stamp = context.fresh_stamp();
    if let Some(seen) = binkan_insights::Game::watching(&context.history.games, entry, stamp) {
        context.history.keep_game(&seen, None);
        context.history.read_games();
    }
}

pub(crate) fn choice_of(row: &Row, is_own: bool, command: impl Into<Command>) -> Choice {
    let label =
        Message::spaced([format!("{}.", row.rank).into(), player_label(&row.player, is_own)]);
    Choice::new(label, command).detailed(row.entry.result()).chosen(is_own)
}

pub(crate) fn player_label(name: &str, is_own: bool) -> Message {
    match name {
        "" => message!("you"),
        name if is_own => message!("name-of-own", name),
        name => name.into(),
    }
}
