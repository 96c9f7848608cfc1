//! The history as it was last read, and what is on its way there.

use binkan_insights::Game;
use binkan_play::{
    Millis, Replay, Stats,
    keeping::{self, Missed},
};

use crate::{Answer, Errand, Practised, prelude::*, slot::Slot};

const BETWEEN_TRIES: u64 = 2000;

/// Something that the history does not have yet. It is tried until the player leaves.
struct Filing {
    slot: Slot,
    /// The journal that can go once the history has its game.
    journal: Option<String>,
    try_at: Option<Millis>,
}

#[derive(Default)]
pub(crate) struct Ledger {
    /// In the order that they were played.
    pub(crate) games: Vec<Game>,
    /// How often they have been read.
    pub(crate) edition: u32,
    pub(crate) stats: Vec<Stats>,
    pub(crate) practice: Vec<Missed>,
    pub(crate) reading_games: Slot,
    pub(crate) reading_practice: Slot,
    filings: Vec<Filing>,
}

impl Ledger {
    pub(crate) fn read_games(&mut self) {
        self.reading_games = Slot::storing(Errand::Games);
    }

    pub(crate) fn read_practice(&mut self) {
        self.reading_practice = Slot::storing(Errand::Practice);
    }

    /// False if it is no game, and there is nothing to keep.
    pub(crate) fn keep_game(&mut self, replay: &Replay, journal: Option<String>) -> bool {
        let result = keeping::result_of(replay);
        if let Some(result) = &result {
            self.keep(Errand::Keep { games: vec![result.into()], practice: Vec::new() }, journal);
        }
        result.is_some()
    }

    pub(crate) fn keep_practice(&mut self, practice: Vec<Practised>) {
        if !practice.is_empty() {
            self.keep(Errand::Keep { games: Vec::new(), practice }, None);
            self.read_practice();
        }
    }

    fn keep(&mut self, errand: Errand, journal: Option<String>) {
        self.filings.push(Filing { slot: Slot::storing(errand), journal, try_at: None });
    }

    /// The game is in play again, so its journal must outlast any filing that is under way.
    pub(crate) fn spare(&mut self, key: &str) {
        for filing in &mut self.filings {
            filing.journal.take_if(|journal| journal == key);
        }
    }

    pub(crate) fn is_filing(&self, key: &str) -> bool {
        self.filings.iter().any(|filing| filing.journal.as_deref() == Some(key))
    }

    /// Takes in answers, and gives the journals whose games the history now has.
    pub(crate) fn settle(&mut self, now: Millis) -> Vec<String> {
        if let Some(Answer::Games(games)) = self.reading_games.take() {
            self.games = games.into_iter().map(Game::from).collect();
            Game::sort(&mut self.games);
            self.stats = Stats::of(self.games.iter().map(|game| game.summary));
            self.edition += 1;
        }
        if let Some(Answer::Practice(practice)) = self.reading_practice.take() {
            self.practice = practice.into_iter().map(Missed::from).collect();
        }
        for filing in self.filings.iter_mut().filter(|filing| filing.slot.has_failed()) {
            if *filing.try_at.get_or_insert(Millis(now.0 + BETWEEN_TRIES)) <= now {
                filing.slot.try_again();
                filing.try_at = None;
            }
        }
        let kept = self.filings.extract_if(.., |filing| filing.slot.take().is_some());
        kept.filter_map(|filing| filing.journal).collect()
    }

    pub(crate) fn next_try(&self) -> Option<Millis> {
        self.filings.iter().filter_map(|filing| filing.try_at).min()
    }

    /// The writes come first, so that a read sees them.
    pub(crate) fn slots(&mut self) -> Vec<&mut Slot> {
        let filings = self.filings.iter_mut().map(|filing| &mut filing.slot);
        filings.chain([&mut self.reading_games, &mut self.reading_practice]).collect()
    }
}
