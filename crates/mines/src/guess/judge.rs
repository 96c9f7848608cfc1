//! Choosing among the guesses that the look-ahead scores best.
//!
//! The look-ahead sees two guesses ahead, and what lies beyond can outweigh a small difference in
//! score. So a guess's rating is its score plus a correction, which a network with one hidden layer
//! reads from the guess's [traits](super::traits). `examples/tune` fits its [`WEIGHTS`] to games
//! played on from each finalist, so that ratings stand in the ratio of the chances of winning.

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted};

use super::{
    lookahead::{Lookahead, Trial},
    survey::Candidate,
    traits::{TRAITS, Traits},
    weights::WEIGHTS,
};
use crate::position::Place;

/// The network's hidden units.
pub const UNITS: usize = 16;
/// A weight is kept in a byte, as a whole number of these.
pub const WEIGHT_STEP: f32 = 1.0 / 64.0;
/// The correction that one unit can make with a weight of 1.
pub const OUTPUT_SCALE: f32 = 0.05;
/// A trait is cut off at so many standard deviations, so that a position unlike any that was fitted
/// cannot get a wild rating.
const MOST_DEVIATIONS: f32 = 5.0;

/// How near to the first useful cell's worth a candidate must come to be tried. Tuned.
const NEAR_ENOUGH: f64 = 0.86;

/// How many of the best scores go before the judge, and the share of the best that they must reach.
#[derive(Clone, Copy)]
pub(super) struct Shortlist {
    pub(super) room: usize,
    pub(super) share: f64,
}

impl Shortlist {
    /// A longer one takes more time, since fewer trials can stop early. Tuned.
    pub(super) const USUAL: Self = Self { room: 7, share: 0.94 };

    fn to_beat(self, finalists: &[Trial]) -> f64 {
        let score = |rank: usize| finalists.get(rank).map_or(0.0, |trial| trial.score);
        (score(0) * self.share).max(score(self.room - 1))
    }
}

pub(super) struct Weights {
    /// By trait: its mean, its standard deviation, and its weight in each unit.
    pub(super) inputs: [(f32, f32, [i8; UNITS]); TRAITS],
    pub(super) biases: [i8; UNITS],
    pub(super) outputs: [i8; UNITS],
}

/// A trait as the network takes it.
pub fn standardised(value: f64, mean: f32, deviation: f32) -> f32 {
    ((value as f32 - mean) / deviation).clamp(-MOST_DEVIATIONS, MOST_DEVIATIONS)
}

/// A unit's answer. It takes only arithmetic, so every platform agrees.
pub fn softsign(sum: f32) -> f32 {
    sum / (1.0 + sum.abs())
}

pub(super) fn correction(traits: &Traits) -> f64 {
    let mut sums = WEIGHTS.biases.map(f32::from);
    for (&value, (mean, deviation, weights)) in traits.0.iter().zip(&WEIGHTS.inputs) {
        let value = standardised(value, *mean, *deviation);
        sums.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum += value * f32::from(weight));
    }
    let units = sums.iter().zip(&WEIGHTS.outputs);
    let total: f32 =
        units.map(|(sum, &weight)| softsign(sum * WEIGHT_STEP) * f32::from(weight)).sum();
    (total * WEIGHT_STEP * OUTPUT_SCALE).into()
}

impl Lookahead<'_> {
    /// Those with the best scores, the best first. When the budget ends, the best so far.
    pub(super) fn finalists(
        &mut self,
        candidates: &[Candidate],
        shortlist: Shortlist,
        budget: &mut Budget,
    ) -> Vec<Trial> {
        let (mut finalists, mut least_worth) = (Vec::new(), 0.0);
        for &candidate in candidates {
            if candidate.worth() < least_worth {
                break;
            }
            let to_beat = shortlist.to_beat(&finalists);
            let Ok(trial) = self.try_out(candidate, to_beat, budget) else { break };
            if trial.score > to_beat && !trial.is_dead() {
                least_worth = f64::max(least_worth, candidate.worth() * NEAR_ENOUGH);
                let ahead = finalists.partition_point(|other| other.score >= trial.score);
                finalists.insert(ahead, trial);
                let least = finalists[0].score * shortlist.share;
                let close = finalists.partition_point(|other| other.score >= least);
                finalists.truncate(close.min(shortlist.room));
            }
        }
        finalists
    }

    pub(super) fn rate(&mut self, trial: &Trial, budget: &mut Budget) -> Result<f64, Exhausted> {
        Ok(trial.score + correction(&self.describe(trial, budget)?))
    }

    /// The finalists with their ratings, the best first. If the budget ends, their scores stand in.
    pub(super) fn judge(
        &mut self,
        candidates: &[Candidate],
        shortlist: Shortlist,
        budget: &mut Budget,
    ) -> Vec<(f64, Place)> {
        let finalists = self.finalists(candidates, shortlist, budget);
        let mut rated: Vec<(f64, Place)> = Vec::new();
        for trial in &finalists {
            let Ok(rating) = self.rate(trial, budget) else {
                return finalists.iter().map(|it| (it.score, it.candidate.place)).collect();
            };
            let ahead = rated.partition_point(|&(other, _)| other >= rating);
            rated.insert(ahead, (rating, trial.candidate.place));
        }
        rated
    }
}
