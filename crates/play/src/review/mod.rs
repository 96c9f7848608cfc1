//! The coach's review of a game.

pub(crate) mod grids;
mod mines;
pub(crate) mod phases;
pub(crate) mod ranking;
mod sight;
mod slide;
pub(crate) mod time;
mod waste;

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell};
use binkan_mines::{Grade, Guesses};
use binkan_slide::Shelf;

pub use self::{
    mines::{Judged, MinesReview, Pause},
    slide::{Finish, RowSplit, SlideReview, Stretch},
};
use crate::{AnyGame, Highlight, Millis, MinesHint, Origin, Replay};

/// Moves are known by their ply: the number of moves made before them.
#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    /// Each move is graded by what could be seen.
    Mines(MinesReview),
    /// Each move is measured by the distance from home.
    Slide(SlideReview),
}

impl Review {
    /// What the budget does not cover is left ungraded, or estimated. `on_move` hears each ply.
    /// Of a relay or a marathon it takes the board in hand, so give it each of [`Replay::legs`].
    pub fn of(
        replay: &Replay,
        shelf: &dyn Shelf,
        budget: &mut Budget,
        on_move: &dyn Fn(usize),
    ) -> Self {
        match &replay.game {
            AnyGame::Slide(game) => Self::Slide(SlideReview::of(game, shelf, budget, on_move)),
            AnyGame::Mines(game) => {
                let start = game.start();
                let promised = match start.deal() {
                    Some(_) => start.promised_cell().is_some(),
                    None => {
                        replay.origin == Origin::Imported
                            || start
                                .marked_start()
                                .is_some_and(|marked| game.first_opened() == Some(marked))
                    }
                };
                let promised = promised || start.mode.guesses != Guesses::Luck;
                Self::Mines(MinesReview::of(game, promised, budget, on_move))
            }
        }
    }

    /// The plies, in order, of needless or worse guesses, or of moves that led away from home. On a
    /// large sliding board those are known only within the corner that the game came down to.
    pub fn mistakes(&self) -> Vec<usize> {
        match self {
            Self::Mines(review) => {
                (0..review.moves.len()).filter(|&ply| review.moves[ply].is_mistake()).collect()
            }
            Self::Slide(review) => {
                (0..review.moves.len()).filter(|&ply| review.is_mistake(ply)).collect()
            }
        }
    }

    /// A height from 0 to 1 for each move: its risk, or how far from home it was made.
    pub fn graph(&self) -> Vec<f64> {
        match self {
            Self::Mines(review) => review.moves.iter().map(Judged::risk).collect(),
            Self::Slide(review) => {
                let distances = &review.progress.distances;
                let farthest = distances.iter().copied().fold(1, usize::max);
                distances[..review.moves.len()]
                    .iter()
                    .map(|&distance| distance as f64 / farthest as f64)
                    .collect()
            }
        }
    }

    /// For each move, the 3BV or the tiles a second over the moves round it. It is empty for a game
    /// that was not timed. `times` are the game's [`AnyGame::move_times`].
    pub fn pace(&self, times: &[Millis]) -> Vec<f64> {
        /// A window is this share of the game on either side, and at least two moves.
        const PARTS: usize = 25;
        let done_by = |ply: usize| match self {
            Self::Mines(review) => review.moves.get(ply).map_or(0, |judged| judged.cleared),
            Self::Slide(_) => 1,
        };
        let running = (0..times.len()).scan(0, |sum, ply| {
            *sum += done_by(ply);
            Some(*sum)
        });
        let (done, reach): (Vec<usize>, _) = (running.collect(), (times.len() / PARTS).max(2));
        let rate = |ply: usize| {
            let (from, to) = (ply.saturating_sub(reach), (ply + reach).min(times.len() - 1));
            crate::per_second(done[to] - done[from], times[to].since(times[from])).unwrap_or(0.0)
        };
        let is_timed = times.last() > times.first();
        (0..times.len()).filter(|_| is_timed).map(rate).collect()
    }

    /// The move that comes next, or after the last move that one, if the game is lost.
    pub fn judged(&self, ply: usize, is_lost: bool) -> Option<&Judged> {
        let Self::Mines(review) = self else { return None };
        review.moves.get(ply).or(review.moves.last().filter(|_| is_lost))
    }

    /// The cell of the move that comes next, and what the coach would have done instead.
    /// After the last move it is that move, if it was a mistake.
    pub fn highlights(&self, ply: usize) -> Vec<(Cell, Highlight)> {
        let Some(judged) = (if let Self::Mines(review) = self {
            review.moves.get(ply).or(review.moves.last().filter(|last| last.is_mistake()))
        } else {
            None
        }) else {
            return Vec::new();
        };
        let mut lit = match &judged.grade {
            Some((_, Grade::WorseGuess(best))) => MinesHint::Guess(*best).highlights(0),
            Some((_, Grade::NeedlessGuess(proof))) => {
                MinesHint::Safe { proof: proof.clone(), flagged: false }.highlights(2)
            }
            _ => Vec::new(),
        };
        lit.extend(
            judged.left_behind.filter(|_| lit.is_empty()).map(|(cell, _)| (cell, Highlight::Safe)),
        );
        lit.push((judged.step.cell(), Highlight::Played));
        lit
    }
}
