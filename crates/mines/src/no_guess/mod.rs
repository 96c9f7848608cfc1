//! Dealing boards that logic alone can clear.
//!
//! It is rejection sampling: deal at random, play by logic, and deal again if that sticks. Every
//! such board is then equally likely. Where too few deals succeed, [`repair`] mends the last one,
//! and a board too dense for that is left to [`growth`].
//!
//! The constants called tuned in these files are measured by:
//!
//! ```sh
//! cargo run --release --manifest-path bench/peers/Cargo.toml no-guess
//! ```
//!
//! A seed's uniform board must never change, so no limit in [`draw`] may be made stricter.

mod graded;
mod growth;
mod repair;
mod table;

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted, OffBoard, Random, Seed};

pub use self::graded::Difficulty;
use self::{growth::Growth, repair::Repair, table::Table};
use crate::{Field, FirstClick, Layout, position::Place};

/// A plain pass over the board is quick, so several cells make one unit of the budget.
const CELLS_PER_WORK: u64 = 8;

/// With more mines in a hundred cells, a repair takes long and often fails. Tuned.
const DENSEST_REPAIR: usize = 40;

/// A layout that needs no guess from its first cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoGuess {
    /// Started from any other cell, it may still need a guess.
    pub layout: Layout,
    /// Whether every such layout was equally likely.
    pub uniform: bool,
}

/// Why [`Field::deal_no_guess`] has no board to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoGuessError {
    /// The first cell is not on the board.
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    /// The dealer's own limits ended the search, so a larger budget would not help. Fewer mines
    /// may.
    #[error("no board of this size and number of mines was found that needs no guess")]
    NotFound,
    /// The caller's budget ended it. A larger one may find a board.
    #[error("the budget ended before a board was found")]
    Stopped,
    /// As [`NoGuessError::NotFound`], for a board of this difficulty. The board may also be too small
    /// or too empty for it.
    #[error("no {} board of this size and number of mines was found", .0.name())]
    NotOfDifficulty(Difficulty),
}

impl Field {
    /// A layout that logic, the mine count included, clears from `start`, which is a 0 if there is
    /// room for one. The work is bounded even when the budget is not.
    ///
    /// A seed's uniform board never changes. One that is not uniform may change between releases.
    pub fn deal_no_guess(
        self,
        seed: Seed,
        start: Cell,
        budget: &mut Budget,
    ) -> Result<NoGuess, NoGuessError> {
        let mut table = Table::new(self);
        let (kept_clear, mut places) = self.places_round(start, &table)?;
        let &start = kept_clear.first().ok_or(NoGuessError::NotFound)?;
        let mut random = Random::new(seed);
        let uniform = match draw(&mut table, &mut places, start, &mut random, budget) {
            Some(uniform) => Ok(uniform),
            None => {
                let (table, random, area) = (&mut table, &mut random, self.size().area());
                let can_grow = area <= growth::MOST_CELLS;
                let is_dense = can_grow && self.mines() * 100 > area * DENSEST_REPAIR;
                let mut repair = Repair { table, random, start, kept: &kept_clear, counts: 0 };
                let mut mended = if is_dense { Err(Exhausted) } else { repair.run(budget) };
                if mended.is_err() && can_grow {
                    mended = Growth::new(table, random).run(&mut places, start, budget);
                }
                mended.map(|()| false)
            }
        };
        match uniform {
            Ok(uniform) => Ok(NoGuess { layout: table.layout(), uniform }),
            Err(Exhausted) if budget.spend(0).is_ok() => Err(NoGuessError::NotFound),
            Err(Exhausted) => Err(NoGuessError::Stopped),
        }
    }

    /// The places that the first click keeps clear, with its own first, and all the others.
    fn places_round(
        self,
        start: Cell,
        table: &Table,
    ) -> Result<(Vec<Place>, Vec<Place>), OffBoard> {
        let mut places: Vec<Place> = table.position.places().collect();
        let clear = self.kept_clear(FirstClick::Opening, start)?;
        let clear: Vec<Place> = clear.iter().map(|&index| places[index]).collect();
        places.retain(|place| !clear.contains(place));
        Ok((clear, places))
    }
}

/// Deals until a board can be cleared, and says whether each board before it was surely not one.
/// On `None` the table holds the last deal.
fn draw(
    table: &mut Table,
    places: &mut [Place],
    start: Place,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<bool> {
    /// The deals end after so many cells in all, but no board gets fewer or more than these. Tuned.
    const CELLS_TO_DEAL: usize = 4_000_000;
    const FEWEST_DEALS: usize = 4;
    const MOST_DEALS: usize = 20_000;
    /// By then some deal must have come near to being cleared, or the rest are not worth trying.
    const TRIAL: usize = 200;
    /// Near is at most one cell in so many left unknown. Tuned.
    const NEAR: usize = 4;
    /// A board with no more cells is so cheap to deal that it is spared the trial.
    const SMALL_AREA: usize = 100;
    /// A deal with a plain 50/50 is refused unplayed, but one in so many is played regardless, to
    /// see how near the deals come.
    const PLAY_ONE_IN: usize = 4;
    /// A deal that takes more is passed over, though logic might clear it, so the result is not
    /// uniform.
    const WORK_PER_DEAL: u64 = 5_000_000;
    let (area, mine_count) = (table.field.size().area(), table.field.mines());
    let (mut uniform, mut fewest_unknown) = (true, area);
    for deal in 0..(CELLS_TO_DEAL / area).clamp(FEWEST_DEALS, MOST_DEALS) {
        if deal >= TRIAL && area > SMALL_AREA && fewest_unknown * NEAR > area {
            break;
        }
        let mines = table.scatter(places, mine_count, random);
        budget.spend(area as u64 / CELLS_PER_WORK).ok()?;
        let may_skip = !(deal + 1).is_multiple_of(PLAY_ONE_IN);
        if may_skip && mines.iter().any(|&mine| table.is_toss_up(mine, start)) {
            continue;
        }
        table.begin(mines.iter().copied(), start);
        match budget.lend(WORK_PER_DEAL, |share| table.play_exactly(share)) {
            Ok(true) => return Some(uniform),
            Ok(false) => fewest_unknown = fewest_unknown.min(table.position.unknown),
            Err(Exhausted) => uniform = false,
        }
        budget.spend(0).ok()?;
    }
    None
}
