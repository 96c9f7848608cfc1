//! What every part of the controller shares.

use binkan_grid::Seed;
use binkan_play::{
    Day, Millis, Stamp,
    keeping::{Deed, Did, Missed},
};

use crate::{Change, Effect, Now, Text, first_try::FirstTries, ledger::Ledger, prelude::*};

/// The remembered choice of no-guess boards, as `on` or `off`.
pub const NO_GUESS: &str = "noGuess";

pub(crate) struct Desk {
    pub(crate) now: Now,
    pub(crate) effects: Vec<Effect>,
    /// It is shown until the player's next command.
    pub(crate) notice: Option<Text>,
    pub(crate) ledger: Ledger,
    pub(crate) first_tries: FirstTries,
    /// The soonest time at which a part will look different without any input.
    pub(crate) wake_at: Option<Millis>,
    memory: Vec<(String, String)>,
    /// Whether the face draws letters and marks on the board.
    pub(crate) has_pictures: bool,
    seed: Seed,
    seeds_drawn: u64,
    last_deed: u64,
}

fn of_tab(key: &str) -> String {
    format!("tab.{key}")
}

impl Desk {
    pub(crate) fn new(seed: Seed) -> Self {
        Self {
            now: Now::default(),
            effects: Vec::new(),
            notice: None,
            ledger: Ledger::default(),
            first_tries: FirstTries::default(),
            wake_at: None,
            memory: Vec::new(),
            has_pictures: true,
            seed,
            seeds_drawn: 0,
            last_deed: 0,
        }
    }

    pub(crate) fn fresh_seed(&mut self) -> Seed {
        self.seeds_drawn += 1;
        self.seed.nth(self.seeds_drawn)
    }

    pub(crate) fn fresh_stamp(&mut self) -> Stamp {
        Stamp { id: self.fresh_seed().0, started: self.now.date }
    }

    pub(crate) fn today(&self) -> Day {
        self.day_at(self.now.date)
    }

    /// The player's own date at a time.
    pub(crate) fn day_at(&self, date: u64) -> Day {
        Day::local(date, self.now.utc_offset)
    }

    /// Each deed gets a later date than the last, since equal deeds are one.
    pub(crate) fn note(&mut self, did: Did, missed: Option<Missed>) {
        self.last_deed = self.now.date.max(self.last_deed + 1);
        self.ledger.keep_deed(&Deed { date: self.last_deed, day: self.today(), did }, missed);
    }

    pub(crate) fn wake_by(&mut self, time: Millis) {
        self.wake_at = Some(self.wake_at.map_or(time, |sooner| sooner.min(time)));
    }

    pub(crate) fn journal(&mut self, key: &str, change: Change) {
        self.effects.push(Effect::Journal { key: key.into(), change });
    }

    pub(crate) fn recall(&self, key: &str) -> Option<&str> {
        self.memory.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// For this run alone, or for what a face has stored already.
    pub(crate) fn keep_in_mind(&mut self, key: String, value: String) {
        self.memory.retain(|(known, _)| *known != key);
        self.memory.push((key, value));
    }

    /// Keys that begin with `tab.` are each tab's own.
    pub(crate) fn remember(&mut self, key: &str, value: &str) {
        if self.recall(key) != Some(value) {
            self.keep_in_mind(key.into(), value.into());
            let is_for_tab = key.starts_with("tab.");
            self.effects.push(Effect::Remember {
                key: key.into(),
                value: value.into(),
                is_for_tab,
            });
        }
    }

    /// What this tab has chosen, or else what was last chosen in any.
    pub(crate) fn choice(&self, key: &str) -> Option<&str> {
        self.recall(&of_tab(key)).or(self.recall(key))
    }

    /// For this tab, and for those that have yet to choose.
    pub(crate) fn choose(&mut self, key: &str, value: &str) {
        self.remember(&of_tab(key), value);
        self.remember(key, value);
    }

    /// For this run alone.
    pub(crate) fn choose_for_now(&mut self, key: &str, value: String) {
        self.keep_in_mind(of_tab(key), value);
    }

    /// From now on, another tab's choice does not change this one's.
    pub(crate) fn hold_choice(&mut self, key: &str) {
        let value = String::from(self.choice(key).unwrap_or(""));
        self.remember(&of_tab(key), &value);
    }

    pub(crate) fn wants_no_guess(&self) -> bool {
        self.recall(NO_GUESS) == Some("on")
    }
}
