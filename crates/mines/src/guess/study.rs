//! What the tuning tool asks the guesser. The counter must have just found the position's risks.

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted};

use super::{ENDGAME_WORK, Lookahead, Search, Shortlist, list_ending};
pub use super::{
    judge::{OUTPUT_SCALE, UNITS, WEIGHT_STEP, softsign, standardised},
    traits::TRAITS,
};
use crate::{autoplay::Player, count::Wide, position::Place};

/// A guess as the judge sees it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Portrait {
    /// The look-ahead's score.
    pub score: f64,
    /// The score with the correction of the weights that are compiled in.
    pub rating: f64,
    /// What the correction is read from.
    pub traits: [f64; TRAITS],
}

pub(crate) fn finalists(player: &mut Player, layouts: Wide) -> Vec<Place> {
    let budget = &mut Budget::unlimited();
    let mut lookahead = Lookahead::new(&mut player.position, &mut player.counter, layouts);
    let candidates = lookahead.prospect(budget).candidates;
    let finalists = lookahead.finalists(&candidates, Shortlist::USUAL, budget);
    finalists.iter().map(|trial| trial.candidate.place).collect()
}

pub(crate) fn portraits(
    player: &mut Player,
    layouts: Wide,
    places: &[Place],
) -> Result<Vec<Portrait>, Exhausted> {
    let budget = &mut Budget::unlimited();
    let mut lookahead = Lookahead::new(&mut player.position, &mut player.counter, layouts);
    lookahead.prospect(budget);
    let portrait = |&place| {
        let trial = lookahead.try_out(lookahead.survey.candidate(place), 0.0, budget)?;
        let traits = lookahead.describe(&trial, budget)?;
        let rating = trial.score + super::judge::correction(&traits);
        Ok(Portrait { score: trial.score, rating, traits: traits.0 })
    };
    places.iter().map(portrait).collect()
}

/// The chance of winning with best play, if the game tree can be searched.
pub(crate) fn ending_chance(player: &Player, layouts: Wide) -> Option<f64> {
    let listing = list_ending(&player.position, &player.counter, layouts)?;
    let budget = &mut Budget::new(ENDGAME_WORK);
    let (_, wins) = Search::new(&player.position, &listing, budget).solve().ok()?;
    Some(f64::from(wins) / listing.layouts.len() as f64)
}
