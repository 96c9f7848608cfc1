//! What a face stores, by the same rules as the files and the browser.

use std::collections::{BTreeMap, BTreeSet};

use binkan_controller::{Answer, Brief, Change, Clock, Errand, Filed, Practised, SavedGame};
use binkan_insights::Game;
use binkan_play::{
    Replay, Stats,
    keeping::{Meeting, Missed, meet, next_key},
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
    deeds: BTreeSet<String>,
    pub(crate) is_full: bool,
    history: BTreeMap<u64, (Brief, String)>,
}

impl Storage {
    pub(crate) fn change(&mut self, key: String, change: Change, date: u64) {
        match change {
            Change::Write { text, is_whole: true, .. } => {
                let saved = SavedGame { text, written_at: date as f64, clock: Clock::Stopped };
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

    pub(crate) fn answer(&mut self, errand: Errand) -> Answer {
        match errand {
            Errand::Waiting => {
                let free = self.journals.iter().filter(|(key, _)| self.is_free(key));
                Answer::Waiting(free.map(|(_, saved)| saved.clone()).collect())
            }
            Errand::Take { key, .. } => {
                let saved = self.journals.get(&key).filter(|_| self.is_free(&key)).cloned();
                self.held.extend(saved.is_some().then_some(key));
                Answer::Taken(saved)
            }
            Errand::Games => Answer::Games(self.games()),
            Errand::Practice => Answer::Practice {
                missed: self.practice.values().cloned().map(Practised::from).collect(),
                deeds: self.deeds.iter().cloned().collect(),
            },
            Errand::Learn { deeds, practice } => {
                self.deeds.extend(deeds.into_iter().filter(|_| !self.is_full));
                self.answer(Errand::Keep { games: Vec::new(), practice })
            }
            Errand::Texts(keys) => Answer::Texts(keys.iter().map(|key| self.text(key)).collect()),
            Errand::Remove(key) => {
                Answer::Texts(vec![self.history.remove(&Brief::key_of(&key)).map(|(_, text)| text)])
            }
            Errand::Claim(keys) => {
                for key in keys {
                    let mut replay = Replay::from_text(&self.text(&key).unwrap()).unwrap();
                    replay.set_own(true);
                    self.add(&replay);
                }
                Answer::Kept
            }
            Errand::Note { games, practice } => {
                for game in games {
                    if let Some((brief, _)) = self.history.get_mut(&Brief::key_of(&game.id))
                        && (brief.millis, brief.moves) == (game.millis, game.moves)
                    {
                        brief.study = game.study;
                    }
                }
                self.answer(Errand::Keep { games: Vec::new(), practice })
            }
            Errand::Import(path) => Answer::Imported(path),
            Errand::Keep { .. } if self.is_full => Answer::Failed("The disk is full.".into()),
            Errand::Keep { games, practice } => {
                for game in games {
                    self.add(&Replay::from_text(&game.replay).unwrap());
                }
                for incoming in practice.into_iter().map(Missed::from) {
                    let known = self.practice.remove(&incoming.position);
                    let merged = known.into_iter().fold(incoming, Missed::merged);
                    self.practice.insert(merged.position.clone(), merged);
                }
                Answer::Kept
            }
        }
    }

    fn text(&self, key: &str) -> Option<String> {
        self.history.get(&Brief::key_of(key)).map(|(_, text)| text.clone())
    }

    pub(crate) fn add(&mut self, replay: &Replay) {
        let mut key = replay.stamp.id;
        let kept = loop {
            match self.history.get(&key).map(|(_, stored)| meet(stored, replay)) {
                None => break replay.clone(),
                Some(Meeting::Known) => return,
                Some(Meeting::Replace { merged, .. }) => break *merged,
                Some(Meeting::Different) => key = next_key(key),
            }
        };
        let Filed { brief, replay } = Filed::from(&kept);
        self.history.insert(key, (Brief { id: format!("{key:016x}"), ..brief }, replay));
    }

    /// The oldest first.
    pub(crate) fn games(&self) -> Vec<Brief> {
        let mut games: Vec<_> = self.history.values().map(|(brief, _)| brief.clone()).collect();
        games.sort_by_key(|game| game.started as u64);
        games
    }

    pub(crate) fn stats(&self) -> Vec<Stats> {
        let mut games: Vec<Game> = self.games().into_iter().map(Game::from).collect();
        Game::sort(&mut games);
        [Game::stats(&games), Game::stats_of_sets(&games)].concat()
    }
}
