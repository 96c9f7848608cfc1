//! Who won.

use alloc::{format, string::String, vec::Vec};
use core::cmp::Reverse;

use super::Entry;
use crate::words::for_spreadsheet;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// From 1.
    pub rank: usize,
    /// The entry's name, with a number if another entry has it too.
    pub player: String,
    pub entry: Entry,
}

impl Entry {
    /// The least is the best. It is equal for two entries that tie.
    pub fn standing(&self) -> impl Ord + use<> {
        let score = self.summary.won().then(|| self.score());
        (!self.is_clean(), Reverse(self.summary.won()), Reverse(self.share.done), score)
    }
}

/// The best first. It is the same in whatever order the entries came, and an id counts once.
pub fn table(entries: impl IntoIterator<Item = Entry>) -> Vec<Row> {
    let mut entries: Vec<Entry> = entries.into_iter().collect();
    entries.sort_by_key(Entry::id);
    entries.dedup_by_key(|entry| entry.id());
    entries.sort_by_key(Entry::standing);
    let player = |entry: &Entry| {
        let namesakes = || entries.iter().filter(|other| other.name == entry.name);
        let begun = |entry: &Entry| (entry.replay.stamp.started, entry.id());
        match namesakes().count() > 1 && !entry.name.is_empty() {
            true => format!(
                "{} ({})",
                entry.name,
                namesakes().filter(|other| begun(other) <= begun(entry)).count()
            ),
            false => entry.name.clone(),
        }
    };
    let players: Vec<String> = entries.iter().map(player).collect();
    (1..)
        .zip(players)
        .zip(entries)
        .map(|((rank, player), entry)| Row { rank, player, entry })
        .collect()
}

pub fn csv(rows: &[Row]) -> String {
    let line = |Row { rank, player, entry }: &Row| {
        let (game, mut player) = (entry.summary, for_spreadsheet(player));
        if player.contains([',', '"', ';']) {
            player = format!("\"{}\"", player.replace('"', "\"\""));
        }
        let (won, seconds, moves, assisted) =
            (game.won(), game.time.seconds(), game.moves, game.assisted);
        let (retried, interrupted, unconfirmed) =
            (entry.is_second_try(), game.interrupted, entry.is_unconfirmed);
        format!(
            "{rank},{player},{won},{seconds},{moves},{assisted},{retried},{interrupted},{unconfirmed},{}\n",
            entry.share.percent()
        )
    };
    let header = "rank,player,won,seconds,moves,assisted,retried,interrupted,unconfirmed,percent\n";
    [header.into()].into_iter().chain(rows.iter().map(line)).collect()
}
