//! The history as it was last read, and all that is not saved yet.

use alloc::collections::{BTreeMap, BTreeSet};

use binkan_insights::Game;
use binkan_learn::Standing;
use binkan_play::{
    Millis, Origin, Replay, Stats,
    contest::Contests,
    history,
    history::{Activity, Event, Mark, Missed},
};
use binkan_saved::{ExerciseRow, GameRow, StorageRequest, Trouble, Unsaved};

use crate::{
    places::play::first_try::Attempt,
    prelude::*,
    slot::{AnySlot, Slot},
    storage,
};

const BETWEEN_TRIES: u64 = 2000;

/// A write that the history has not acknowledged. It is tried until the player leaves.
struct PendingWrite {
    slot: Slot<()>,
    /// The journal that can go once the history has its game.
    journal: Option<String>,
    try_at: Option<Millis>,
    /// Why it last failed, if it ever has. The history may then have been read without it.
    failure: Option<Message>,
}

#[derive(Default)]
pub(crate) struct HistoryCache {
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
    /// What the events add up to, those that are on their way included.
    pub(crate) standing: Standing,
    pub(crate) contests: Contests,
    /// How often those have changed.
    pub(crate) contests_edition: u32,
    /// Every exercise, by its position.
    exercises: BTreeMap<String, Missed>,
    events: BTreeSet<String>,
    pub(crate) reading_games: Slot<Vec<GameRow>>,
    pub(crate) reading_practice: Slot<(Vec<ExerciseRow>, Vec<String>)>,
    writes: Vec<PendingWrite>,
    /// What the face last said of the games in progress.
    pub(crate) journal_trouble: Option<Trouble>,
}

impl HistoryCache {
    pub(crate) fn read_games(&mut self) {
        self.reading_games = storage::games();
    }

    pub(crate) fn read_practice(&mut self) {
        self.reading_practice = storage::practice();
    }

    pub(crate) fn is_reading(&self) -> bool {
        self.reading_games.is_waiting() || self.reading_practice.is_waiting()
    }

    /// False if it is no game, and there is nothing to keep.
    pub(crate) fn keep_game(&mut self, replay: &Replay, journal: Option<String>) -> bool {
        let result = history::result_of(replay);
        if let Some(result) = &result {
            let games = vec![history::stored_text(result)];
            self.write(storage::keep(Unsaved { games, ..Unsaved::default() }), journal);
        }
        result.is_some()
    }

    pub(crate) fn keep_practice(&mut self, practice: Vec<ExerciseRow>) {
        if !practice.is_empty() {
            self.keep_learning(Vec::new(), practice);
        }
    }

    /// An event, and the account of the mistake that it is about.
    pub(crate) fn keep_event(&mut self, event: &Event, missed: Option<Missed>) {
        self.keep_learning(vec![event.to_text()], missed.into_iter().map(Into::into).collect());
    }

    pub(crate) fn keep_learning(&mut self, events: Vec<String>, practice: Vec<ExerciseRow>) {
        self.take_in(events.clone(), practice.clone());
        self.write(storage::keep(Unsaved { games: Vec::new(), practice, events }), None);
    }

    pub(crate) fn mark(&mut self, keys: Vec<String>, mark: Mark) {
        self.write(storage::mark(keys, mark), None);
        self.read_games();
        self.read_practice();
    }

    fn write(&mut self, slot: Slot<()>, journal: Option<String>) {
        self.writes.push(PendingWrite { slot, journal, try_at: None, failure: None });
    }

    /// Events and exercises only ever grow, so what is read joins what is known.
    fn take_in(&mut self, events: Vec<String>, practice: Vec<ExerciseRow>) {
        self.events.extend(events);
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
        self.standing = Standing::default();
        let events = self.events.iter().filter_map(|event| Event::from_text(event));
        let mut contests = Contests::default();
        for event in events {
            contests.add(&event);
            self.standing.add(event);
        }
        self.contests_edition += u32::from(contests != self.contests);
        self.contests = contests;
    }

    /// A daily game from the first release has no event, and nor has one that ended as the program did.
    fn note_dailies(&mut self) {
        let is_cleared = |game: &&Game| {
            game.summary.origin == Origin::Daily && game.summary.won() && !game.removed
        };
        for Game { summary, day, .. } in self.games.iter().filter(is_cleared) {
            let subject = summary.kind.game();
            let day = day.unwrap_or(summary.stamp.day());
            self.events.insert(
                Event { date: summary.stamp.started, day, activity: Activity::Daily(subject, day) }
                    .to_text(),
            );
        }
    }

    /// The game is in play again, so its journal must outlast any write that is under way.
    pub(crate) fn keep_journal(&mut self, key: &str) {
        for write in &mut self.writes {
            write.journal.take_if(|journal| journal == key);
        }
    }

    pub(crate) fn is_storing(&self, key: &str) -> bool {
        self.writes.iter().any(|write| write.journal.as_deref() == Some(key))
    }

    /// Takes in answers, and gives the journals whose games the history now has.
    pub(crate) fn settle(&mut self, now: Millis) -> Vec<String> {
        if let Some(games) = self.reading_games.take() {
            self.games = games.into_iter().map(Game::from).collect();
            Game::sort(&mut self.games);
            self.note_dailies();
            self.attempts = self.games.iter().filter_map(Attempt::of_stored).collect();
            Game::mark_repeats(&mut self.games);
            self.stats = Game::stats(&self.games);
            self.stats.extend(Game::stats_of_sets(&self.games));
            self.edition += 1;
            self.add_up();
        }
        if let Some((missed, events)) = self.reading_practice.take() {
            self.take_in(events, missed);
        }
        for write in &mut self.writes {
            let Some(cause) = write.slot.failure() else { continue };
            write.failure = Some(cause.clone());
            if *write.try_at.get_or_insert(Millis(now.0 + BETWEEN_TRIES)) <= now {
                write.slot.try_again();
                write.try_at = None;
            }
        }
        let kept: Vec<_> =
            self.writes.extract_if(.., |write| write.slot.take().is_some()).collect();
        if kept.iter().any(|write| write.failure.is_some()) {
            self.read_games();
            self.read_practice();
        }
        kept.into_iter().filter_map(|write| write.journal).collect()
    }

    pub(crate) fn next_try(&self) -> Option<Millis> {
        self.writes.iter().filter_map(|write| write.try_at).min()
    }

    /// Why something is not being saved.
    pub(crate) fn trouble(&self) -> Option<&Message> {
        let of_journals = self.journal_trouble.as_ref().map(|trouble| &trouble.cause);
        of_journals.or(self.writes.iter().find_map(|write| write.failure.as_ref()))
    }

    /// Whether ending the program now would lose something that the player did. A game that the
    /// history refuses is safe in its journal.
    pub(crate) fn would_lose(&self) -> bool {
        let is_only_here = |write: &PendingWrite| match write.slot.storage_request() {
            Some(StorageRequest::Keep(unsaved)) => unsaved.games.is_empty(),
            _ => true,
        };
        self.journal_trouble.as_ref().is_some_and(|trouble| trouble.loses_game)
            || self.writes.iter().any(|write| write.failure.is_some() && is_only_here(write))
    }

    pub(crate) fn unsaved(&self) -> Unsaved {
        let mut all = Unsaved::default();
        for request in self.writes.iter().filter_map(|write| write.slot.storage_request()) {
            if let StorageRequest::Keep(Unsaved { games, practice, events }) = request.clone() {
                all.games.extend(games);
                all.practice.extend(practice);
                all.events.extend(events);
            }
        }
        all
    }

    pub(crate) fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        let mut slots: Vec<&mut dyn AnySlot> =
            vec![&mut self.reading_games, &mut self.reading_practice];
        slots.extend(self.writes.iter_mut().map(|write| &mut write.slot as &mut dyn AnySlot));
        slots
    }
}
