//! What a face stores, by the same rules as the files and the browser.

use std::collections::{BTreeMap, BTreeSet};

use binkan_insights::Game;
use binkan_locales::Message;
use binkan_play::{
    Replay, Stats,
    history::{self, Arrival, Contents, ImportReport, Item, Mark, Missed, next_key, place},
    words::Wording,
};
use binkan_saved::{
    Change, Clock, ExerciseRow, GameRow, SavedGame, StorageReply, StorageRequest, StoredGame,
    Unsaved,
};

#[derive(Clone, Default)]
pub(crate) struct Storage {
    pub(crate) journals: BTreeMap<String, SavedGame>,
    /// The journals that this window has, and those that another has.
    pub(crate) held: BTreeSet<String>,
    pub(crate) held_elsewhere: BTreeSet<String>,
    pub(crate) memory: BTreeMap<String, String>,
    pub(crate) tab_memory: BTreeMap<String, String>,
    pub(crate) practice: BTreeMap<String, Missed>,
    pub(crate) events: BTreeSet<String>,
    pub(crate) is_full: bool,
    history: BTreeMap<u64, (GameRow, String)>,
}

impl Storage {
    pub(crate) fn change(&mut self, key: String, change: Change, date: u64) {
        match change {
            Change::Write { text, is_whole: true, .. } => {
                let saved = SavedGame {
                    text,
                    written_at: date as f64,
                    clock: Clock::Stopped,
                    is_held: false,
                };
                self.held.insert(key.clone());
                self.journals.insert(key, saved);
            }
            Change::Write { text, .. } => {
                let saved = self.held_journal(&key);
                saved.text += &text;
                saved.written_at = date as f64;
            }
            Change::Clock(clock) => self.held_journal(&key).clock = clock,
            Change::Release => drop(self.held.remove(&key)),
            Change::Discard if self.held_elsewhere.contains(&key) => {}
            Change::Discard => {
                self.held.remove(&key);
                self.journals.remove(&key);
            }
        }
    }

    fn held_journal(&mut self, key: &str) -> &mut SavedGame {
        assert!(self.held.contains(key), "{key} is written to, but not held");
        self.journals.get_mut(key).unwrap()
    }

    fn is_free(&self, key: &str) -> bool {
        !self.held.contains(key) && !self.held_elsewhere.contains(key)
    }

    pub(crate) fn answer(
        &mut self,
        request: StorageRequest,
        date: u64,
    ) -> Result<StorageReply, Message> {
        if self.is_full && request.writes() {
            return Err("The disk is full.".into());
        }
        Ok(self.carry_out(request, date))
    }

    fn carry_out(&mut self, request: StorageRequest, date: u64) -> StorageReply {
        match request {
            StorageRequest::Waiting => {
                let listed = |(key, saved): (&String, &SavedGame)| SavedGame {
                    is_held: !self.is_free(key),
                    ..saved.clone()
                };
                StorageReply::Waiting(self.journals.iter().map(listed).collect())
            }
            StorageRequest::Take { key, .. } => {
                let saved = self.journals.get(&key).filter(|_| self.is_free(&key)).cloned();
                self.held.extend(saved.is_some().then_some(key));
                StorageReply::Taken(saved)
            }
            StorageRequest::Games => StorageReply::Games(self.games()),
            StorageRequest::Practice => StorageReply::Practice {
                missed: self.practice.values().cloned().map(ExerciseRow::from).collect(),
                events: self.events.iter().cloned().collect(),
            },
            StorageRequest::Texts(keys) => {
                StorageReply::Texts(keys.iter().map(|key| self.text(key)).collect())
            }
            StorageRequest::Mark { keys, mark } => {
                for key in keys {
                    let mut replay = Replay::from_text(&self.text(&key).unwrap()).unwrap();
                    mark.apply(&mut replay, date);
                    self.put(GameRow::key_of(&key), &replay);
                }
                StorageReply::Kept
            }
            StorageRequest::Note { games, practice } => {
                for game in games {
                    if let Some((brief, _)) = self.history.get_mut(&GameRow::key_of(&game.id))
                        && (brief.millis, brief.moves) == (game.millis, game.moves)
                    {
                        brief.study = game.study;
                    }
                }
                self.add_practice(practice);
                StorageReply::Kept
            }
            StorageRequest::Screenshot(path) => StorageReply::Scanned(Err(path.into())),
            StorageRequest::Import(text) => StorageReply::Imported(self.import(&text, date)),
            StorageRequest::Keep(Unsaved { games, practice, events }) => {
                for game in games {
                    self.add(&Replay::from_text(&game).unwrap());
                }
                self.add_practice(practice);
                self.events.extend(events);
                StorageReply::Kept
            }
        }
    }

    fn add_practice(&mut self, practice: Vec<ExerciseRow>) {
        for incoming in practice.into_iter().map(Missed::from) {
            let known = self.practice.remove(&incoming.position);
            let merged = known.into_iter().fold(incoming, Missed::merged);
            self.practice.insert(merged.position.clone(), merged);
        }
    }

    /// There are no files, so a file's text stands in for its name.
    pub(crate) fn import(&mut self, file: &str, date: u64) -> ImportReport {
        let mut report = ImportReport::default();
        for item in history::import(file.as_bytes(), None) {
            match item {
                Ok(Item::Game(game)) => {
                    let (key, arrival, is_own) = self.merge(&game.replay, &game.marks, date);
                    report.arrivals.push(arrival);
                    report
                        .claimable
                        .extend((game.is_claimable && !is_own).then(|| GameRow::text_of(key)));
                }
                Ok(Item::Event(event)) => {
                    report.events += usize::from(self.events.insert(event.to_text()))
                }
                Ok(Item::Practice(missed)) => self.add_practice(vec![missed.into()]),
                Ok(Item::Playing(_) | Item::Setting(..)) => {}
                Err(error) => report.refusals.push(error.wording()),
            }
        }
        report
    }

    pub(crate) fn backup(&self) -> String {
        let games = self.history.values().map(|(_, text)| text.clone()).collect();
        Contents { games, events: self.events.iter().cloned().collect(), ..Contents::default() }
            .into_text()
    }

    pub(crate) fn text(&self, key: &str) -> Option<String> {
        self.history.get(&GameRow::key_of(key)).map(|(_, text)| text.clone())
    }

    pub(crate) fn add(&mut self, replay: &Replay) {
        self.merge(replay, &[], 0);
    }

    /// Gives the game's key, what its coming did, and whether it is the player's own.
    fn merge(&mut self, replay: &Replay, marks: &[Mark], date: u64) -> (u64, Arrival, bool) {
        let mut key = replay.stamp.id;
        loop {
            let stored = self.history.get(&key).map(|(_, text)| text.as_str());
            let Some(placed) = place(stored, replay, marks, date).unwrap() else {
                key = next_key(key);
                continue;
            };
            if let Some(changed) = placed.changed {
                self.put(key, &changed);
            }
            return (key, placed.arrival, placed.is_own);
        }
    }

    fn put(&mut self, key: u64, replay: &Replay) {
        let StoredGame { brief, replay } = StoredGame::from(replay);
        self.history.insert(key, (GameRow { id: GameRow::text_of(key), ..brief }, replay));
    }

    /// The oldest first.
    pub(crate) fn games(&self) -> Vec<GameRow> {
        let mut games: Vec<_> = self.history.values().map(|(brief, _)| brief.clone()).collect();
        games.sort_by_key(|game| game.started as u64);
        games
    }

    pub(crate) fn stats(&self) -> Vec<Stats> {
        let mut games: Vec<Game> = self.games().into_iter().map(Game::from).collect();
        Game::sort(&mut games);
        Game::mark_repeats(&mut games);
        [Game::stats(&games), Game::stats_of_sets(&games)].concat()
    }
}
