//! Choosing a cell when none is safe.
//!
//! The safest cell is not always the best, since another may tell more. In order of preference:
//!
//! 1. With few layouts left, on the board or in an enclosed part, [`endgame`] finds the best play.
//! 2. A 50/50 that can never be avoided ([`toss_ups`]) is played at once.
//! 3. Otherwise [`lookahead`] scores the safest cells by what they lead to.
//!
//! The constants called tuned in these files trade wins against time. `binkan mines autoplay
//! --games 100000 --seed N` measures a change, with the same seed before and after.

mod endgame;
mod lookahead;
mod toss_ups;

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted};

use self::lookahead::Lookahead;
use crate::{
    count::{Counter, Wide},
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
const ROUNDING: f64 = 1e-9;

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
}

/// For a position with unknown cells, none of them certain, whose risks the counter has just found.
/// It gives the cell, and the chance of winning if the whole game tree was searched.
pub(crate) fn guess(
    position: &mut Position,
    counter: &mut Counter,
    layouts: Wide,
    budget: &mut Budget,
) -> Result<(Place, Option<f64>), Exhausted> {
    let search = |listing, budget: &mut Budget| {
        budget.lend(ENDGAME_WORK, |share| endgame::solve(position, &listing, share)).ok()
    };
    // The count is a float, so a half allows for its rounding.
    if layouts.to_f64() < MOST_LAYOUTS as f64 + 0.5
        && let Some(listing) = counter.list_all(position, MOST_LAYOUTS)
        && let count = listing.layouts.len()
        && let Some((place, wins)) = search(listing, budget)
    {
        return Ok((place, Some(f64::from(wins) / count as f64)));
    }
    if let Some(listing) = counter.list_enclosed(position, MOST_LAYOUTS, budget)?
        && let Some((place, _)) = search(listing, budget)
    {
        return Ok((place, None));
    }
    budget.pace(position.span())?;
    let root = position.trail.len();
    let place = budget.lend(LOOKAHEAD_WORK, |share| {
        look_ahead(Lookahead { position, counter, layouts, root }, share)
    });
    Ok((place, None))
}

fn look_ahead(mut lookahead: Lookahead, budget: &mut Budget) -> Place {
    let (frontier, loose) = lookahead.survey();
    let places: Vec<Place> = frontier.iter().map(|(cell, _)| cell.place).collect();
    let toss_ups = budget
        .lend(TOSS_UP_WORK, |share| lookahead.toss_ups(&places, share))
        .unwrap_or_else(|Exhausted| Vec::new());
    for toss_up in &toss_ups {
        // A cell that is a mine only in a 50/50 must be risked some time, and now it may tell something.
        let is_unavoidable = |cell: &&(lookahead::Candidate, bool)| {
            toss_up.cells.contains(&cell.0.place)
                && (1.0 - cell.0.safety) * (1.0 - ROUNDING) < toss_up.chance / 2.0
        };
        if let Some((cell, _)) = frontier.iter().find(is_unavoidable) {
            return cell.place;
        }
    }
    let in_toss_up = |place| toss_ups.iter().any(|toss_up| toss_up.cells.contains(&place));
    let candidates = lookahead.candidates(in_toss_up, &frontier, &loose);
    if let [only] = candidates[..] {
        only.place
    } else {
        lookahead.choose(&candidates, &toss_ups, budget)
    }
}
