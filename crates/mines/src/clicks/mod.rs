//! The fewest clicks that clear a known layout.
//!
//! All that matters is which numbers are chorded, which is a [`Plan`]. The search for the best one
//! has four stages:
//!
//! 1. [`chords`] lists what each chord would flag and open.
//! 2. [`needless`] strikes out the chords that a best plan can do without.
//! 3. [`steps`] puts the rest in an order that crosses the board along a short front.
//! 4. [`sweep`] decides them in that order, and keeps only the [`state`]s that no [`rivals`] beat.
//!
//! [`route`] then turns the plan into moves.

mod chords;
mod needless;
mod plan;
mod rivals;
mod route;
mod state;
mod steps;
mod sweep;

use alloc::vec::Vec;
use core::ops::Range;

use binkan_grid::{Budget, Exhausted};

use self::{chords::Chords, plan::Plan, steps::Step};
use crate::{Layout, Move};

/// A short way to win, for a player who knows where the mines are.
#[non_exhaustive]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClickPath {
    /// One click each. All are legal on a new [`Board`](crate::Board), and the last one wins. There
    /// are none if every cell is a mine.
    pub moves: Vec<Move>,
    /// Whether it is proved that no shorter list wins.
    pub is_fewest: bool,
}

/// The states that a first sweep keeps. On Expert it ends within a click of the fewest, on average.
const QUICK_BEAM: usize = 16;

/// A second sweep, for when the proof may not come. It takes about ten times as long.
const CAREFUL_BEAM: usize = 256;

/// A sweep that never fills its beam is a proof. One that fills this takes about [`MOST_WORK`].
const PROVING_BEAM: usize = 1 << 16;

/// The [`steps::effort`] at which a proof takes from a tenth of a second to several. Below it a
/// careful sweep would save little, and above it a proof is not tried.
const DOUBTFUL_EFFORT: Range<u64> = 1 << 20..1 << 23;

/// Ends a search that nobody else limits, after about five seconds. It also bounds the memory.
const MOST_WORK: u64 = 1_000_000_000;

/// A larger board is hardly ever narrow or empty enough for one sweep.
const LARGEST_WHOLE_AREA: usize = 10_000;

/// The rows of a large board that are planned together. Their front fits a state's 64 bits.
const BAND_HEIGHT: usize = 16;

impl ClickPath {
    /// The shortest path that the budget finds, which is never longer than
    /// [`Figures::zini`](crate::Figures::zini), even if the budget is spent already. About 200,000
    /// units of the budget take a millisecond. ZiNi and the moves themselves are not counted, and
    /// take time in proportion to the area.
    ///
    /// ```
    /// use binkan_mines::{Budget, ClickPath, Figures, Level, Seed};
    ///
    /// let layout = Level::Beginner.field().deal_anywhere(Seed(1));
    /// let path = ClickPath::of(&layout, &mut Budget::unlimited());
    /// assert!(path.is_fewest && path.moves.len() <= Figures::of(&layout).zini());
    /// ```
    pub fn of(layout: &Layout, budget: &mut Budget) -> Self {
        let mut best = Plan::greedy(layout);
        let is_fewest = budget.lend(MOST_WORK, |budget| improve(&mut best, budget)) == Ok(true);
        Self { moves: route::moves(&best), is_fewest }
    }
}

/// Replaces the plan by ever better ones, and tells whether the last is proved the best.
fn improve(best: &mut Plan, budget: &mut Budget) -> Result<bool, Exhausted> {
    budget.spend(1)?;
    let area = best.layout.size().area();
    let mut trial = best.clone();
    if area <= LARGEST_WHOLE_AREA
        && let Some(steps) = reopen(&mut trial, 0..area, budget)?
    {
        let effort = steps::effort(&steps);
        let careful = (effort >= DOUBTFUL_EFFORT.start).then_some(CAREFUL_BEAM);
        let proving = (effort < DOUBTFUL_EFFORT.end).then_some(PROVING_BEAM);
        for beam in [Some(QUICK_BEAM), careful, proving].into_iter().flatten() {
            let found = sweep::best_chords(&steps, beam, budget)?;
            best.keep_the_better(trial.clone().with_chords(&found.cells));
            if found.is_best {
                return Ok(true);
            }
        }
        return Ok(false);
    }
    let mut trial = best.clone();
    let ending = improve_by_bands(&mut trial, budget);
    best.keep_the_better(trial);
    ending.map(|()| false)
}

/// Plans each band of rows afresh while the others stay as they are. A second round, shifted by
/// half a band, mends the seams.
fn improve_by_bands(plan: &mut Plan, budget: &mut Budget) -> Result<(), Exhausted> {
    let size = plan.layout.size();
    let band = BAND_HEIGHT * size.width();
    for (beam, shift) in [(QUICK_BEAM, 0), (CAREFUL_BEAM, band / 2)] {
        for start in (shift..size.area()).step_by(band) {
            let mut trial = plan.clone();
            if let Some(steps) = reopen(&mut trial, start..size.area().min(start + band), budget)? {
                *plan = trial.with_chords(&sweep::best_chords(&steps, beam, budget)?.cells);
            }
        }
    }
    Ok(())
}

/// Takes the chords on these cells out of the plan, and gives the steps that decide them again.
/// `None` if their front is too long.
fn reopen(
    plan: &mut Plan,
    cells: Range<usize>,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Exhausted> {
    plan.unchord(cells.clone());
    let mut chords = Chords::new(plan, cells, budget)?;
    needless::strike_out(&mut chords, budget)?;
    steps::across(&chords, budget)
}
