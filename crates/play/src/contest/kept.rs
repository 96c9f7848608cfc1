//! The contests that a history's events add up to. Entries stay packed until one is looked at.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::{Entry, Key, link};
use crate::history::{Activity, Event};

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    /// When it came or was removed, in milliseconds since 1970.
    pub date: u64,
    pub is_own: bool,
    pub is_removed: bool,
    pub code: String,
}

impl Kept {
    pub fn entry(&self) -> Option<Entry> {
        link::read_kept(&self.code)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contests(BTreeMap<Key, BTreeMap<u64, Kept>>);

impl Contests {
    /// Events are added in the order of their dates, and the last word on an entry stands.
    pub fn add(&mut self, Event { date, activity, .. }: &Event) {
        match activity {
            Activity::Entered { contest, id, is_own, code } => {
                let kept =
                    Kept { date: *date, is_own: *is_own, is_removed: false, code: code.clone() };
                self.0.entry(*contest).or_default().insert(*id, kept);
            }
            Activity::Withdrew { contest, id } => {
                if let Some(kept) = self.0.get_mut(contest).and_then(|all| all.get_mut(id)) {
                    (kept.date, kept.is_removed) = (*date, true);
                }
            }
            _ => {}
        }
    }

    /// Even one that was removed.
    pub fn get(&self, contest: Key, id: u64) -> Option<&Kept> {
        self.0.get(&contest)?.get(&id)
    }

    /// A contest's entries by their ids, in the order that they came.
    pub fn of(&self, contest: Key) -> Vec<(u64, &Kept)> {
        let all = self.0.get(&contest).into_iter().flatten().filter(|(_, kept)| !kept.is_removed);
        let mut all: Vec<_> = all.map(|(&id, kept)| (id, kept)).collect();
        all.sort_by_key(|(_, kept)| kept.date);
        all
    }

    /// Those that have an entry.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.0
            .iter()
            .filter(|(_, all)| all.values().any(|kept| !kept.is_removed))
            .map(|(&key, _)| key)
    }
}
