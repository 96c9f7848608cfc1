//! What a file brings into a history, and the account of an import. Every face goes through these.

#[cfg(feature = "typescript")]
use alloc::string::ToString;
use alloc::{boxed::Box, string::String, vec::Vec};

use binkan_formats::{Format, FormatError, decode_text};
use binkan_locales::{Message, message};

use super::{Arrival, Event, Mark, Missed, backup, is_backup};
use crate::{
    Day, Replay,
    contest::{self, Entry},
};

/// Something in a file that a history can take in.
#[derive(Clone, Debug)]
pub enum Item {
    Game(Box<Incoming>),
    /// A game in progress.
    Playing(Box<Replay>),
    Practice(Missed),
    Event(Event),
    /// Its name and its value.
    Setting(String, String),
}

#[derive(Clone, Debug)]
pub struct Incoming {
    pub replay: Replay,
    /// What importing it says. Choosing a game's own file brings it back if it was removed.
    pub marks: Vec<Mark>,
    /// Whether "these are mine", said of its file, covers it.
    pub is_claimable: bool,
}

impl From<Replay> for Incoming {
    /// A game that says whose it is, as one played here or one from a backup does.
    fn from(replay: Replay) -> Self {
        Self { replay, marks: Vec::new(), is_claimable: false }
    }
}

/// Whether a file in a folder is one of the notes that macOS leaves beside each file on a shared disk.
pub fn is_system_file(name: &str) -> bool {
    name.starts_with("._")
}

/// Whether a file that was found in a folder is meant for importing: it has a replay's extension, or
/// holds a game. The notes beside replays are then no error.
pub fn is_for_import(extension: Option<&str>, read: impl FnOnce() -> Option<Vec<u8>>) -> bool {
    let is_known =
        |it: &str| it.eq_ignore_ascii_case("binkan") || Format::from_extension(it).is_some();
    let has_game = |bytes: Vec<u8>| {
        is_backup(&bytes) || Replay::read(&bytes, extension).is_ok_and(|it| it.game.has_begun())
    };
    extension.is_some_and(is_known) || read().is_some_and(has_game)
}

/// A backup says whose each game is. Any other file holds someone else's games until they are claimed.
pub fn import(
    bytes: &[u8],
    extension: Option<&str>,
) -> Box<dyn Iterator<Item = Result<Item, FormatError>>> {
    if is_backup(bytes) {
        return Box::new(backup::read(&decode_text(bytes)));
    }
    if let Some(links) = contest::links_in_file(bytes) {
        // With no date of its own, it gives way to whatever the player has decided of that entry.
        let event = |entry: Entry| Event { date: 0, day: Day(0), activity: entry.entered(false) };
        return Box::new(links.into_iter().map(move |read| Ok(Item::Event(event(read?)))));
    }
    // Games dealt by Binkan beside imported ones are a whole history, whose imports were never the player's.
    let mut games = Replay::read_all(bytes, extension).peekable();
    let first = games.next();
    let is_history = games.peek().is_some()
        && Replay::read_all(bytes, extension).flatten().any(|game| game.is_own());
    Box::new(first.into_iter().chain(games).map(move |read| {
        let mut replay = read?;
        let is_claimable = !is_history || replay.is_own();
        replay.set_own(false);
        Ok(Item::Game(Incoming { replay, marks: [Mark::Restore].into(), is_claimable }.into()))
    }))
}

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ImportReport {
    /// One for each game that was read.
    pub arrivals: Vec<Arrival>,
    /// The keys of the games that are someone else's, and may be the player's.
    pub claimable: Vec<String>,
    /// How many lines of progress in Learn, settings and games in progress were new here.
    pub events: usize,
    pub settings: usize,
    pub playing: usize,
    /// A sentence for each thing that could not be read, which names its file.
    pub refusals: Vec<Message>,
}

impl ImportReport {
    fn count(&self, wanted: Arrival) -> usize {
        self.arrivals.iter().filter(|&&arrival| arrival == wanted).count()
    }

    /// The counts, and then a sentence for each other thing that happened.
    pub fn sentences(&self) -> Vec<Message> {
        let [added, known, restored, removed] =
            [Arrival::Added, Arrival::Known, Arrival::Restored, Arrival::Removed]
                .map(|it| self.count(it));
        let Self { settings, playing, .. } = self;
        let (refused, removed_games) =
            (self.refusals.len(), message!("count-games", count = removed));
        let counts = message!("imported-already-history-refused", added, known, refused);
        let others = [
            (restored, message!("removed-games-brought-back", restored)),
            (removed, message!("left-out-because-removed", removed_games)),
            (self.events, message!("progress-learn-merged-too")),
            (*settings, message!("settings-restored", settings)),
            (*playing, message!("games-to-continue", playing)),
        ];
        let happened = others.into_iter().filter(|(count, _)| *count > 0).map(|(_, said)| said);
        [counts].into_iter().chain(happened).collect()
    }
}
