//! A review in words.

mod mines;
mod slide;

use alloc::{string::String, vec::Vec};

use super::Lang;
use crate::{Replay, Review, either, say};

/// A label and its value.
pub type Fact = (&'static str, String);

/// A review as text in one language, in pieces that a face lays out as it likes.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// One plain sentence.
    pub verdict: String,
    /// Sentences that explain the verdict.
    pub reasons: Vec<String>,
    /// The game's figures, in the order to show them.
    pub facts: Vec<Fact>,
    /// Further remarks, such as that the game had hints.
    pub notes: Vec<String>,
}

impl Review {
    /// Puts the review in words. `replay` must be the game that it was made from.
    pub fn report(&self, replay: &Replay, lang: Lang) -> Report {
        let mut report = match self {
            Self::Mines(review) => mines::report(review, replay, lang),
            Self::Slide(review) => slide::report(review, replay, lang),
        };
        if either!(&replay.game, game => game.is_assisted()) {
            report.notes.push(say!(
                lang,
                "힌트나 되돌리기를 썼거나 시계가 끊긴 게임입니다. 되돌린 수는 복기하지 않습니다.",
                "The game had hints, undos or a break in its clock. Moves that were undone are not reviewed."
            ));
        }
        report
    }

    /// What the coach says of one move, and after that why.
    pub fn comment(&self, ply: usize, lang: Lang) -> Vec<String> {
        match self {
            Self::Mines(review) => {
                review.moves.get(ply).map_or(Vec::new(), |judged| mines::comment(judged, lang))
            }
            Self::Slide(review) => slide::comment(review, ply, lang).into_iter().collect(),
        }
    }
}
