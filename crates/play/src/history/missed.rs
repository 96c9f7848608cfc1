//! The positions that the player has missed.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};
use core::cmp::Reverse;

use binkan_grid::text;
use binkan_mines::Technique;

use crate::{AnyGame, Exercise, Replay, Review, technique_key, technique_of_key};

/// The name by which an exercise knows the game that it came from. It is the same in every history,
/// which a game's key is not.
pub fn source_of(board: u64, started: u64) -> u64 {
    board ^ started
}

fn source(replay: &Replay) -> Option<u64> {
    Some(source_of(replay.game.board_key()?, replay.stamp.started))
}

/// An exercise, and how the player has done on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Missed {
    /// As [`Exercise::to_text`] writes it.
    pub position: String,
    pub technique: Option<Technique>,
    pub misses: u32,
    pub is_solved: bool,
    /// The games in which it was missed, by [`source_of`], in order. A puzzle has none.
    pub sources: BTreeSet<u64>,
}

impl Missed {
    /// A position missed for the first time.
    pub fn first(exercise: &Exercise, technique: Option<Technique>) -> Self {
        let position = exercise.to_text();
        Self { position, technique, misses: 1, is_solved: false, sources: BTreeSet::new() }
    }

    /// The mistakes of a game that are worth practising.
    pub fn of_game(replay: &Replay, review: &Review) -> Vec<Self> {
        let mistakes = Exercise::from_mistakes(replay, review).into_iter();
        mistakes.map(|(exercise, way)| Self::first(&exercise, way).from(replay)).collect()
    }

    fn from(self, replay: &Replay) -> Self {
        Self { sources: source(replay).into_iter().collect(), ..self }
    }

    /// Those of the exercises that name no game but are positions of this one, with it named.
    /// Earlier releases did not note where an exercise came from.
    pub fn traced_to(replay: &Replay, practice: &[Self]) -> Vec<Self> {
        let kind = replay.kind().mines().map_or("slide ".into(), |mines| format!("mines {mines} "));
        let untraced =
            |missed: &&Self| missed.sources.is_empty() && missed.position.starts_with(&kind);
        let mut untraced: BTreeMap<&str, &Self> =
            practice.iter().filter(untraced).map(|it| (it.position.as_str(), it)).collect();
        let mut traced = Vec::new();
        if untraced.is_empty() || replay.kind().size().area() > Exercise::LARGEST {
            return traced;
        }
        for mut leg in replay.legs() {
            for ply in (0..leg.game.plies()).rev() {
                leg.game.seek(ply);
                let position = match &leg.game {
                    AnyGame::Mines(game) => Exercise::Mines(game.position().view().clone()),
                    AnyGame::Slide(game) => Exercise::Slide(game.position().clone()),
                };
                let found = untraced.remove(position.to_text().as_str());
                traced.extend(found.map(|missed| missed.clone().from(replay)));
            }
        }
        traced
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
        let sources = BTreeSet::from_iter(self.sources.iter().copied().chain(other.sources));
        Self { technique, misses, is_solved, sources, ..self }
    }

    /// A short name for its position.
    pub fn key(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(self.position.as_bytes())
    }

    pub(super) fn to_text(&self) -> String {
        let state = if self.is_solved { "solved" } else { "unsolved" };
        let technique = self.technique.map_or("-", technique_key);
        let sources: String =
            self.sources.iter().map(|game| format!("from {game:016x} ")).collect();
        format!("{} {state} {technique} {sources}{}", self.misses, self.position)
    }

    pub(super) fn from_text(written: &str) -> Option<Self> {
        let mut words = text::fields(written).peekable();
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
        let mut sources = BTreeSet::new();
        while words.next_if_eq(&"from").is_some() {
            sources.insert(u64::from_str_radix(words.next()?, 16).ok()?);
        }
        let position = Exercise::from_text(&words.collect::<Vec<_>>().join(" "))?.to_text();
        Some(Self { position, technique, misses, is_solved, sources })
    }
}

/// The most missed first.
pub fn misses_by_technique(practice: &[Missed]) -> Vec<(Technique, u32)> {
    let named = || practice.iter().filter_map(|one| Some((technique_key(one.technique?), one)));
    let sum = |key: &str| {
        let own = named().filter(|&(own, _)| own == key);
        Some((technique_of_key(key)?, own.fold(0, |sum, (_, one)| one.misses.saturating_add(sum))))
    };
    let mut sums: Vec<_> =
        BTreeSet::from_iter(named().map(|(key, _)| key)).into_iter().filter_map(sum).collect();
    sums.sort_by_key(|&(technique, sum)| (Reverse(sum), technique_key(technique)));
    sums
}
