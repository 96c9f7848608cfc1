//! A review in words.

mod mines;
mod slide;
mod time;

use alloc::vec::Vec;

use binkan_locales::{Message, message};

use crate::{Replay, Review, either, words::Fact};

/// A review in words, in pieces that a face lays out as it likes.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// One plain sentence.
    pub verdict: Message,
    /// Sentences that explain the verdict.
    pub reasons: Vec<Message>,
    /// The game's figures, in the order to show them.
    pub facts: Vec<Fact>,
    /// Further remarks, such as that the game had hints.
    pub notes: Vec<Message>,
}

impl Review {
    /// Puts the review in words. `replay` must be the game that it was made from.
    pub fn report(&self, replay: &Replay) -> Report {
        let mut report = match self {
            Self::Mines(review) => mines::report(review, replay),
            Self::Slide(review) => slide::report(review, replay),
        };
        if either!(&replay.game, game => game.is_assisted()) {
            report.notes.push(message!("game-had-hints-undos"));
        }
        report
    }

    /// What the coach says of one move, and after that why.
    pub fn comment(&self, ply: usize) -> Vec<Message> {
        match self {
            Self::Mines(review) => review
                .moves
                .get(ply)
                .map_or(Vec::new(), |judged| mines::comment(judged, time::comment(review, ply))),
            Self::Slide(review) => slide::comment(review, ply).into_iter().collect(),
        }
    }
}
