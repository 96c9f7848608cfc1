//! The ways in which a value can be remembered.

use binkan_play::PerGame;

use super::Stored;
use crate::{Effect, prelude::*};

const OF_TAB: &str = "tab.";

pub(crate) trait Entry {
    fn new(key: &str) -> Self;
    fn take_in(&mut self, key: &str, text: &str);
    fn save(&mut self, effects: &mut Vec<Effect>);
}

/// One value under one key.
pub(crate) struct Remembered<T> {
    key: String,
    value: Option<T>,
    is_unsaved: bool,
}

impl<T: Stored> Remembered<T> {
    pub(crate) fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub(crate) fn or(&self, usual: T) -> T {
        self.value.clone().unwrap_or(usual)
    }

    pub(crate) fn set(&mut self, value: T) {
        self.is_unsaved |= self.get() != Some(&value);
        self.value = Some(value);
    }

    pub(crate) fn clear(&mut self) {
        self.is_unsaved |= self.value.take().is_some();
    }
}

impl<T: Stored> Entry for Remembered<T> {
    fn new(key: &str) -> Self {
        Self { key: key.into(), value: None, is_unsaved: false }
    }

    fn take_in(&mut self, key: &str, text: &str) {
        if key == self.key {
            self.value = T::read(text);
        }
    }

    fn save(&mut self, effects: &mut Vec<Effect>) {
        if core::mem::take(&mut self.is_unsaved) {
            let (key, value) = (self.key.clone(), self.get().map(T::write).unwrap_or_default());
            effects.push(Effect::Remember { is_for_tab: key.starts_with(OF_TAB), key, value });
        }
    }
}

/// What this tab has chosen, or else what was last chosen in any.
pub(crate) struct Chosen<T> {
    own: Remembered<T>,
    shared: Remembered<T>,
}

impl<T: Stored> Chosen<T> {
    pub(crate) fn get(&self) -> Option<&T> {
        self.own.get().or(self.shared.get())
    }

    /// For this tab, and for those that have yet to choose.
    pub(crate) fn set(&mut self, value: T) {
        self.own.set(value.clone());
        self.shared.set(value);
    }

    pub(crate) fn set_for_this_run(&mut self, value: T) {
        self.own.value = Some(value);
    }

    pub(crate) fn clear(&mut self) {
        self.own.clear();
        self.shared.clear();
    }
}

impl<T: Stored + Default> Chosen<T> {
    /// From now on, another tab's choice does not change this one's.
    pub(crate) fn hold(&mut self) {
        self.own.set(self.get().cloned().unwrap_or_default());
    }
}

impl<T: Stored> Entry for Chosen<T> {
    fn new(key: &str) -> Self {
        Self { own: Entry::new(&format!("{OF_TAB}{key}")), shared: Entry::new(key) }
    }

    fn take_in(&mut self, key: &str, text: &str) {
        self.own.take_in(key, text);
        self.shared.take_in(key, text);
    }

    fn save(&mut self, effects: &mut Vec<Effect>) {
        self.own.save(effects);
        self.shared.save(effects);
    }
}

impl<E: Entry> Entry for PerGame<E> {
    fn new(key: &str) -> Self {
        let of = |game: GameName| E::new(&format!("{key}.{game}"));
        Self { mines: of(GameName::Mines), slide: of(GameName::Slide) }
    }

    fn take_in(&mut self, key: &str, text: &str) {
        self.iter_mut().for_each(|entry| entry.take_in(key, text));
    }

    fn save(&mut self, effects: &mut Vec<Effect>) {
        self.iter_mut().for_each(|entry| entry.save(effects));
    }
}
