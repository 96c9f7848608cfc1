//! The history as it was last read, and all that is not saved yet.

use alloc::collections::{BTreeMap, BTreeSet};

use binkan_insights::Game;
use binkan_learn::Record;
use binkan_play::{
    GameName, Millis, Origin, Replay, Stats, keeping,
    keeping::{Deed, Did, Mark, Missed},
};

use crate::{
    Answer, Errand, Practised, Trouble, Unsaved, first_try::Attempt, prelude::*, slot::Slot,
};

const BETWEEN_TRIES: u64 = 2000;

/// A write that the history has not acknowledged. It is tried until the player leaves.
struct Filing {
    slot: Slot,
    /// The journal that can go once the history has its game.
    journal: Option<String>,
    try_at: Option<Millis>,
    /// Why it last failed, if it ever has. The history may then have been read without it.
    failure: Option<String>,
}

#[derive(Default)]
pub(crate) struct Ledger {
    /// In the order that they were played, the removed ones too.
    pub(crate) games: Vec<Game>,
    /// Those games as they are stored, before any is taken for a repeat of another.
    pub(crate) attempts: Vec<Attempt>,
    /// How often they have been read.
    pub(crate) edition: u32,
    /// For each board in each mode, and then for each set.
    pub(crate) stats: Vec<Stats>,
    /// The exercises that count, those that are on their way included.
    pub(crate) practice: Vec<Missed>,
    /// What the deeds add up to, those that are on their way included.
    pub(crate) record: Record,
    /// Every exercise, by its position.
    exercises: BTreeMap<String, Missed>,
    deeds: BTreeSet<String>,
    pub(crate) reading_games: Slot,
    pub(crate) reading_practice: Slot,
    filings: Vec<Filing>,
    /// What the face last said of the games in progress.
    pub(crate) journal_trouble: Option<Trouble>,
}

impl Ledger {
    pub(crate) fn read_games(&mut self) {
        self.reading_games = Slot::storing(Errand::Games);
    }

    pub(crate) fn read_practice(&mut self) {
        self.reading_practice = Slot::storing(Errand::Practice);
    }

    pub(crate) fn is_reading(&self) -> bool {
        self.reading_games.is_waiting() || self.reading_practice.is_waiting()
    }

    /// False if it is no game, and there is nothing to keep.
    pub(crate) fn keep_game(&mut self, replay: &Replay, journal: Option<String>) -> bool {
        let result = keeping::result_of(replay);
        if let Some(result) = &result {
            let games = vec![keeping::kept_text(result)];
            self.file(Errand::Keep(Unsaved { games, ..Unsaved::default() }), journal);
        }
        result.is_some()
    }

    pub(crate) fn keep_practice(&mut self, practice: Vec<Practised>) {
        if !practice.is_empty() {
            self.keep_learning(Vec::new(), practice);
        }
    }

    /// A deed, and the account of the mistake that it is about.
    pub(crate) fn keep_deed(&mut self, deed: &Deed, missed: Option<Missed>) {
        self.keep_learning(vec![deed.to_text()], missed.into_iter().map(Into::into).collect());
    }

    fn keep_learning(&mut self, deeds: Vec<String>, practice: Vec<Practised>) {
        self.take_in(deeds.clone(), practice.clone());
        self.file(Errand::Keep(Unsaved { games: Vec::new(), practice, deeds }), None);
    }

    pub(crate) fn mark(&mut self, keys: Vec<String>, mark: Mark) {
        self.file(Errand::Mark { keys, mark }, None);
        self.read_games();
        self.read_practice();
    }

    fn file(&mut self, errand: Errand, journal: Option<String>) {
        self.filings.push(Filing {
            slot: Slot::storing(errand),
            journal,
            try_at: None,
            failure: None,
        });
    }

    /// Deeds and exercises only ever grow, so what is read joins what is known.
    fn take_in(&mut self, deeds: Vec<String>, practice: Vec<Practised>) {
        self.deeds.extend(deeds);
        for missed in practice.into_iter().map(Missed::from) {
            let merged =
                self.exercises.remove(&missed.position).into_iter().fold(missed, Missed::merged);
            self.exercises.insert(merged.position.clone(), merged);
        }
        self.add_up();
    }

    fn add_up(&mut self) {
        let exercises: Vec<Missed> = self.exercises.values().cloned().collect();
        self.practice = Game::counted_practice(&self.games, &exercises);
        self.record = Record::default();
        let deeds = self.deeds.iter().filter_map(|deed| Deed::from_text(deed));
        deeds.for_each(|deed| self.record.add(deed));
    }

    /// A daily game from the first release has no deed, and nor has one that ended as the program did.
    fn note_dailies(&mut self) {
        let is_cleared = |game: &&Game| {
            game.summary.origin == Origin::Daily && game.summary.won() && !game.removed
        };
        for Game { summary, day, .. } in self.games.iter().filter(is_cleared) {
            let subject = summary.kind.mines().map_or(GameName::Slide, |_| GameName::Mines);
            let day = day.unwrap_or(summary.stamp.day());
            self.deeds.insert(
                Deed { date: summary.stamp.started, day, did: Did::Daily(subject, day) }.to_text(),
            );
        }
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
            self.note_dailies();
            self.attempts = self.games.iter().filter_map(Attempt::of_filed).collect();
            Game::mark_repeats(&mut self.games);
            self.stats = Game::stats(&self.games);
            self.stats.extend(Game::stats_of_sets(&self.games));
            self.edition += 1;
            self.add_up();
        }
        if let Some(Answer::Practice { missed, deeds }) = self.reading_practice.take() {
            self.take_in(deeds, missed);
        }
        for filing in &mut self.filings {
            let Some(Answer::Failed(cause)) = &filing.slot.answer else { continue };
            filing.failure = Some(cause.clone());
            if *filing.try_at.get_or_insert(Millis(now.0 + BETWEEN_TRIES)) <= now {
                filing.slot.try_again();
                filing.try_at = None;
            }
        }
        let kept: Vec<_> =
            self.filings.extract_if(.., |filing| filing.slot.take().is_some()).collect();
        if kept.iter().any(|filing| filing.failure.is_some()) {
            self.read_games();
            self.read_practice();
        }
        kept.into_iter().filter_map(|filing| filing.journal).collect()
    }

    pub(crate) fn next_try(&self) -> Option<Millis> {
        self.filings.iter().filter_map(|filing| filing.try_at).min()
    }

    /// Why something is not being saved.
    pub(crate) fn trouble(&self) -> Option<&str> {
        let of_journals = self.journal_trouble.as_ref().map(|trouble| trouble.cause.as_str());
        of_journals.or(self.filings.iter().find_map(|filing| filing.failure.as_deref()))
    }

    /// Whether ending the program now would lose something that the player did. A game that the
    /// history refuses is safe in its journal.
    pub(crate) fn would_lose(&self) -> bool {
        let is_only_here = |filing: &Filing| match filing.slot.errand() {
            Some(Errand::Keep(unsaved)) => unsaved.games.is_empty(),
            _ => true,
        };
        self.journal_trouble.as_ref().is_some_and(|trouble| trouble.loses_game)
            || self.filings.iter().any(|filing| filing.failure.is_some() && is_only_here(filing))
    }

    pub(crate) fn unsaved(&self) -> Unsaved {
        let mut all = Unsaved::default();
        for errand in self.filings.iter().filter_map(|filing| filing.slot.errand()) {
            if let Errand::Keep(Unsaved { games, practice, deeds }) = errand.clone() {
                all.games.extend(games);
                all.practice.extend(practice);
                all.deeds.extend(deeds);
            }
        }
        all
    }

    /// The writes come first, so that a read sees them.
    pub(crate) fn slots(&mut self) -> Vec<&mut Slot> {
        let filings = self.filings.iter_mut().map(|filing| &mut filing.slot);
        filings.chain([&mut self.reading_games, &mut self.reading_practice]).collect()
    }
}
