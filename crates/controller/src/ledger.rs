//! The history as it was last read, and what is on its way there.

use alloc::collections::BTreeSet;

use binkan_insights::Game;
use binkan_learn::Record;
use binkan_play::{
    Millis, Origin, Replay, Stats,
    keeping::{self, Deed, Did, Missed, Subject},
};

use crate::{Answer, Errand, Practised, prelude::*, slot::Slot};

const BETWEEN_TRIES: u64 = 2000;

/// Something that the history does not have yet. It is tried until the player leaves.
struct Filing {
    slot: Slot,
    /// The journal that can go once the history has its game.
    journal: Option<String>,
    try_at: Option<Millis>,
    /// It has failed before, so the history may have been read without it.
    is_late: bool,
}

#[derive(Default)]
pub(crate) struct Ledger {
    /// In the order that they were played.
    pub(crate) games: Vec<Game>,
    /// How often they have been read.
    pub(crate) edition: u32,
    /// For each board in each mode, and then for each set.
    pub(crate) stats: Vec<Stats>,
    pub(crate) practice: Vec<Missed>,
    /// What the deeds add up to, those that are on their way included.
    pub(crate) record: Record,
    deeds: BTreeSet<String>,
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

    /// A deed, and the account of the mistake that it is about.
    pub(crate) fn keep_deed(&mut self, deed: &Deed, missed: Option<Missed>) {
        let practice: Vec<Practised> = missed.into_iter().map(Into::into).collect();
        if !practice.is_empty() {
            self.read_practice();
        }
        self.keep(Errand::Learn { deeds: vec![deed.to_text()], practice }, None);
        self.deeds.insert(deed.to_text());
        self.add_up();
    }

    /// A daily game from the first release has no deed, so the games are counted too.
    fn add_up(&mut self) {
        let games = self.games.iter().map(|game| &game.summary);
        let dailies = games.filter(|game| game.origin == Origin::Daily && game.won()).map(|game| {
            let subject = game.kind.mines().map_or(Subject::Slide, |_| Subject::Mines);
            Deed { date: game.stamp.started, did: Did::Daily(subject, game.stamp.day()) }
        });
        self.record = Record::default();
        let deeds = self.deeds.iter().filter_map(|deed| Deed::from_text(deed));
        deeds.chain(dailies).for_each(|deed| self.record.add(deed));
    }

    fn keep(&mut self, errand: Errand, journal: Option<String>) {
        self.filings.push(Filing {
            slot: Slot::storing(errand),
            journal,
            try_at: None,
            is_late: false,
        });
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
            self.stats = Game::stats(&self.games);
            self.stats.extend(Game::stats_of_sets(&self.games));
            self.edition += 1;
            self.add_up();
        }
        if let Some(Answer::Practice { missed, deeds }) = self.reading_practice.take() {
            self.practice = missed.into_iter().map(Missed::from).collect();
            self.deeds.extend(deeds);
            self.add_up();
        }
        for filing in self.filings.iter_mut().filter(|filing| filing.slot.has_failed()) {
            if *filing.try_at.get_or_insert(Millis(now.0 + BETWEEN_TRIES)) <= now {
                filing.slot.try_again();
                (filing.try_at, filing.is_late) = (None, true);
            }
        }
        let kept: Vec<_> =
            self.filings.extract_if(.., |filing| filing.slot.take().is_some()).collect();
        if kept.iter().any(|filing| filing.is_late) {
            self.read_games();
            self.read_practice();
        }
        kept.into_iter().filter_map(|filing| filing.journal).collect()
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
