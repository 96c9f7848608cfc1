//! Choosing a cell when none is safe.
//!
//! The safest cell is not always the best, since another may tell more. In order of preference:
//!
//! 1. With few layouts left, on the board or in an enclosed part, [`endgame`] finds the best play.
//! 2. A 50/50 that can never be avoided ([`toss_ups`]) is played at once.
//! 3. Otherwise [`survey`] picks the safest cells, [`lookahead`] scores them by what they lead to,
//!    and the [`judge`] chooses among the best.
//!
//! [`compare`] sets other cells beside that choice, for hints and grades.
//!
//! The constants called tuned in these files trade wins against time. `examples/tune` measures a
//! change, and fits the judge's weights again.

mod cliques;
mod compare;
mod endgame;
mod judge;
mod lookahead;
pub(crate) mod study;
mod survey;
mod toss_ups;
mod traits;
mod weights;

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted};

pub(crate) use self::{
    compare::{Standing, rank, weigh},
    survey::is_mute,
};
use self::{endgame::Search, judge::Shortlist, lookahead::Lookahead, survey::Candidate};
use crate::{
    count::{Counter, Listing, Wide},
    position::{Place, Position},
};

/// With no more layouts than this, the whole game tree is searched, as far as the work allows.
const MOST_LAYOUTS: usize = 10_000;
const _: () =
    assert!(MOST_LAYOUTS <= u16::MAX as usize, "the endgame numbers and counts layouts in 16 bits");
/// An endgame that takes more is left to the look-ahead. Tuned.
const ENDGAME_WORK: u64 = 800_000;
/// Each try counts the board again, so these keep a guess on a huge frontier from taking for ever.
/// The search for 50/50s has a part of the look-ahead's work, and so cannot use it all up.
const LOOKAHEAD_WORK: u64 = 5_000_000;
const TOSS_UP_WORK: u64 = 1_000_000;

/// Chances that differ by less than this share of themselves are equal but for rounding.
pub(crate) const ROUNDING: f64 = 1e-9;

/// The cell to open next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// It is covered, but may have a flag, since the analysis ignores them.
    pub cell: Cell,
    /// The exact chance that it is a mine.
    pub risk: f64,
    /// For a guess whose whole game tree was searched, the chance of winning with best play.
    pub winning_chance: Option<f64>,
    /// What speaks for it.
    pub merit: Merit,
}

impl Choice {
    /// Of a cell that is known to be safe.
    pub fn safe(cell: Cell) -> Self {
        Self { cell, risk: 0.0, winning_chance: None, merit: Merit::Safest }
    }
}

/// Why a cell is worth opening.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merit {
    /// No cell has less risk.
    Safest,
    /// The whole game tree was searched, and [`Choice::winning_chance`] is the reason.
    Wins,
    /// It is a mine only in a 50/50 that no number can ever settle.
    TossUp,
    /// It is the best play in a pocket of cells that nothing elsewhere can tell anything about.
    Pocket,
    /// It is not the safest, and is liked for what its number may tell, or for a 50/50 that it may
    /// forestall.
    Tells,
}

/// The layouts of a position that has few enough for its game tree to be searched.
fn list_ending(position: &Position, counter: &Counter, layouts: Wide) -> Option<Listing> {
    // The count is a float, so a half allows for its rounding.
    let is_few = layouts.to_f64() < MOST_LAYOUTS as f64 + 0.5;
    is_few.then(|| counter.list_all(position, MOST_LAYOUTS)).flatten()
}

/// The guesser's choice, with the chance of winning if the whole game tree was searched.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) place: Place,
    pub(crate) winning_chance: Option<f64>,
    /// `None` if it was chosen by its score.
    pub(crate) merit: Option<Merit>,
}

/// For a position with unknown cells, none of them certain, whose risks the counter has just found.
pub(crate) fn guess(
    position: &mut Position,
    counter: &mut Counter,
    layouts: Wide,
    budget: &mut Budget,
) -> Result<Guess, Exhausted> {
    let search = |listing: &Listing, budget: &mut Budget| {
        budget.lend(ENDGAME_WORK, |share| Search::new(position, listing, share).solve()).ok()
    };
    if let Some(listing) = list_ending(position, counter, layouts)
        && let Some((place, wins)) = search(&listing, budget)
    {
        let winning_chance = Some(f64::from(wins) / listing.layouts.len() as f64);
        return Ok(Guess { place, winning_chance, merit: Some(Merit::Wins) });
    }
    if let Some(listing) = counter.list_enclosed(position, MOST_LAYOUTS, budget)?
        && let Some((place, _)) = search(&listing, budget)
    {
        return Ok(Guess { place, winning_chance: None, merit: Some(Merit::Pocket) });
    }
    budget.pace(position.span())?;
    let (place, merit) = budget.lend(LOOKAHEAD_WORK, |share| {
        let mut lookahead = Lookahead::new(position, counter, layouts);
        let prospect = lookahead.prospect(share);
        if let Some(&place) = prospect.unavoidable.first() {
            return (place, Some(Merit::TossUp));
        }
        let rated = lookahead.judge(&prospect.candidates, Shortlist::USUAL, share);
        (rated.first().map_or_else(|| lookahead.survey.safest(), |&(_, place)| place), None)
    });
    Ok(Guess { place, winning_chance: None, merit })
}

/// What the look-ahead finds out before it scores any cell.
struct Prospect {
    /// A cell that is a mine only in a 50/50 must be risked some time, and now it may tell something.
    unavoidable: Vec<Place>,
    candidates: Vec<Candidate>,
}

impl Lookahead<'_> {
    fn prospect(&mut self, budget: &mut Budget) -> Prospect {
        let mut unavoidable = Vec::new();
        // Where the work runs out, the 50/50s found so far will do.
        let _ = budget.lend(TOSS_UP_WORK, |share| self.note_toss_ups(&mut unavoidable, share));
        Prospect { unavoidable, candidates: self.survey.candidates() }
    }
}
