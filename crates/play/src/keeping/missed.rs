//! The positions that the player has missed.

use alloc::{format, string::String, vec::Vec};
use core::cmp::Reverse;

use binkan_grid::{
    order::{Arrange, distinct},
    text,
};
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
    /// A position missed for the first time.
    pub fn first(exercise: &Exercise, technique: Option<Technique>) -> Self {
        Self { position: exercise.to_text(), technique, misses: 1, is_solved: false }
    }

    /// The account of a position after an answer. A right answer retires it, and a wrong one is
    /// a miss. One that was never missed has no account.
    pub fn answered(known: Option<&Self>, first: Self, is_right: bool) -> Option<Self> {
        let Some(known) = known.cloned() else { return (!is_right).then_some(first) };
        Some(Self { misses: known.misses + u32::from(!is_right), is_solved: is_right, ..known })
    }

    /// Of two accounts of one position, the later. A miss raises the count and a right answer then
    /// marks it solved, so that pair only ever grows. Adding counts would count a miss at each restore.
    pub fn merged(self, other: Self) -> Self {
        let (misses, is_solved) =
            (self.misses, self.is_solved).max((other.misses, other.is_solved));
        let techniques = self.technique.into_iter().chain(other.technique);
        let technique = techniques.min_by_key(|&technique| technique_key(technique));
        Self { technique, misses, is_solved, ..self }
    }

    /// A short name for its position.
    pub fn key(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(self.position.as_bytes())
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

/// The positions not yet answered rightly. The least missed come first, so that a wrong answer
/// sends one to the back, and no order depends on how they were stored.
pub fn to_practise(practice: &[Missed]) -> Vec<&str> {
    let mut unsolved: Vec<_> = practice.iter().filter(|missed| !missed.is_solved).collect();
    unsolved.arrange(|&missed| (missed.misses, &missed.position));
    unsolved.into_iter().map(|missed| missed.position.as_str()).collect()
}

/// The most missed first.
pub fn misses_by_technique(practice: &[Missed]) -> Vec<(Technique, u32)> {
    let named = || practice.iter().filter_map(|one| Some((technique_key(one.technique?), one)));
    let sum = |key: &str| {
        let own = named().filter(|&(own, _)| own == key);
        Some((technique_of_key(key)?, own.fold(0, |sum, (_, one)| one.misses.saturating_add(sum))))
    };
    let mut sums: Vec<_> =
        distinct(named().map(|(key, _)| key)).into_iter().filter_map(sum).collect();
    sums.arrange(|&(technique, sum)| (Reverse(sum), technique_key(technique)));
    sums
}
