//! The positions that the player has missed.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::cmp::Reverse;

use binkan_grid::text;
use binkan_mines::Technique;

use crate::{Exercise, technique_key, technique_of_key};

/// An exercise, and how the player has done on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Missed {
    /// As [`Exercise::to_text`] writes it.
    pub position: String,
    pub technique: Option<Technique>,
    pub misses: u32,
    pub is_solved: bool,
}

impl Missed {
    /// Of two accounts of one position, the later. A miss raises the count and a right answer then
    /// marks it solved, so that pair only ever grows. Adding counts would count a miss at each restore.
    pub fn merged(self, other: Self) -> Self {
        let (misses, is_solved) =
            (self.misses, self.is_solved).max((other.misses, other.is_solved));
        let techniques = self.technique.into_iter().chain(other.technique);
        let technique = techniques.min_by_key(|&technique| technique_key(technique));
        Self { technique, misses, is_solved, ..self }
    }

    pub(super) fn to_text(&self) -> String {
        let state = if self.is_solved { "solved" } else { "unsolved" };
        let technique = self.technique.map_or("-", technique_key);
        format!("{} {state} {technique} {}", self.misses, self.position)
    }

    pub(super) fn from_text(written: &str) -> Option<Self> {
        let mut words = text::fields(written);
        // Half the range leaves room to go on counting.
        let misses = words.next()?.parse().ok().filter(|&misses| misses <= u32::MAX / 2)?;
        let is_solved = match words.next()? {
            "solved" => true,
            "unsolved" => false,
            _ => return None,
        };
        let technique = match words.next()? {
            "-" => None,
            key => Some(technique_of_key(key)?),
        };
        let position = Exercise::from_text(&words.collect::<Vec<_>>().join(" "))?.to_text();
        Some(Self { position, technique, misses, is_solved })
    }
}

/// The most missed first, from each exercise's technique key and misses.
pub fn misses_by_technique(exercises: &[(String, u32)]) -> Vec<(Technique, u32)> {
    let mut sums = BTreeMap::<&str, u32>::new();
    for (key, misses) in exercises {
        let sum = sums.entry(key).or_default();
        *sum = sum.saturating_add(*misses);
    }
    let mut sums: Vec<_> =
        sums.into_iter().filter_map(|(key, sum)| Some((technique_of_key(key)?, sum))).collect();
    sums.sort_unstable_by_key(|&(technique, sum)| (Reverse(sum), technique_key(technique)));
    sums
}
