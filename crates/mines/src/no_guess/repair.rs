//! Moving mines until logic can clear the board.
//!
//! Wherever play sticks, one clue's unknown neighbours are made all mines or all safe, and play goes
//! on. That may spoil an earlier deduction, so the board is played again until a pass moves nothing.

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted, Random};

use super::{CELLS_PER_WORK, table::Table};
use crate::position::{Place, State};

pub(super) struct Repair<'a> {
    pub(super) table: &'a mut Table,
    pub(super) random: &'a mut Random,
    pub(super) start: Place,
    /// No mine is moved to these from afar, nor from them. The first click's cells are among them.
    pub(super) kept: &'a [Place],
    /// So many times in a pass, a full count is tried before any mine is moved.
    pub(super) counts: usize,
}

/// Thousands of passes over a small board, and some thirty over the largest.
const WORK: u64 = 32_000_000;
/// The first passes clear most of what can be cleared, and are always made.
const TRIAL_PASSES: u64 = 3;
/// After them, a pass frees a walled-in cell or two at best.
const CELLS_PER_PASS: u64 = 2;
/// What a pass costs besides its cells, and what each mending costs, so that tiny boards end too.
const WORK_TO_BEGIN_PASS: u64 = 50;
const WORK_TO_UNSTICK: u64 = 20;

// How a stuck clue is chosen. These are tuned.
/// The clues that are looked at.
const CLUES_TO_COMPARE: usize = 6;
/// What each mine to be moved costs. The next three are on the same scale.
const COST_PER_MOVE: i64 = 4;
/// The most that an uneven density adds to a cost or takes from it.
const MOST_LEAN: i64 = 6;
/// What filling costs more than emptying, when the density is even.
const COST_OF_FILLING: i64 = 2;
/// A random cost below this is added, so that passes do not repeat one choice.
const JITTER: usize = 4;

/// Breaches of one pass are at least so many rows or columns apart. Tuned.
const BREACH_SPACING: usize = 8;
/// Only the latest are checked for that, which keeps it linear on a large board.
const BREACHES_CHECKED: usize = 500;

/// A crowded board may have no cell that is unreached, or far off. After so many random tries each
/// wish is dropped.
const TRIES_FOR_UNREACHED: usize = 100;
const TRIES_FOR_FAR: usize = 1000;

impl Repair<'_> {
    /// It gives up early when the work left cannot pay for the passes that the board would need.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.lend(WORK, |share| self.make_passes(share))
    }

    fn make_passes(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let work_per_pass = self.table.field.size().area() as u64 + WORK_TO_BEGIN_PASS;
        let (most_passes, mut fewest_left) = (WORK / work_per_pass, u64::MAX);
        for pass in 0..most_passes {
            if pass >= TRIAL_PASSES && fewest_left > CELLS_PER_PASS * (most_passes - pass) {
                break;
            }
            budget.spend(work_per_pass)?;
            self.table.begin_again(self.start);
            self.table.play_simply(budget)?;
            for _ in 0..self.counts {
                if !self.table.is_cleared() && self.table.count(budget)? {
                    self.table.play_simply(budget)?;
                }
            }
            if self.table.is_cleared() {
                return Ok(());
            }
            while !self.table.is_cleared() && self.unstick(budget)? {
                self.table.play_simply(budget)?;
            }
            fewest_left = fewest_left.min(self.table.position.unknown as u64);
        }
        Err(Exhausted)
    }

    /// False when the pass cannot go on.
    fn unstick(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        budget.spend(WORK_TO_UNSTICK)?;
        let Some((clue, fill)) = self.cheapest_clue() else {
            budget.spend(self.table.field.size().area() as u64 / CELLS_PER_WORK)?;
            self.breach_wall(budget)?;
            return Ok(false);
        };
        for cell in self.table.position.unknown_round(clue) {
            if self.table.mines[cell as usize] != fill {
                let other = self.counterpart(fill, clue, budget)?;
                self.table.flip(cell);
                self.table.flip(other);
            }
        }
        Ok(true)
    }

    /// Of a few stuck clues, the one that takes the fewest moves, and whether to fill it with mines.
    fn cheapest_clue(&mut self) -> Option<(Place, bool)> {
        let (position, field) = (&mut self.table.position, self.table.field);
        // Filling draws mines out of the unknown cells, and emptying pushes mines into them. Leaning
        // towards whichever restores their density keeps the board even.
        let surplus = position.mines_left
            - (position.unknown as u64 * field.mines() as u64 / field.size().area() as u64) as i64;
        let mut best: Option<(i64, Place, bool)> = None;
        let mut looks = 0;
        while looks < CLUES_TO_COMPARE && !position.clues.is_empty() {
            let index = self.random.below(position.clues.len());
            let (clue, spot) = (position.clues[index], position.at(position.clues[index]));
            if !spot.is_clue() {
                position.clues.swap_remove(index);
                continue;
            }
            looks += 1;
            let lean = surplus.clamp(-MOST_LEAN, MOST_LEAN);
            for (moves, lean, fill) in [
                (spot.need(), lean, false),
                (spot.free() - spot.need(), COST_OF_FILLING - lean, true),
            ] {
                let cost =
                    i64::from(moves) * COST_PER_MOVE + lean + self.random.below(JITTER) as i64;
                if best.is_none_or(|(least, ..)| cost < least) {
                    best = Some((cost, clue, fill));
                }
            }
        }
        best.map(|(_, clue, fill)| (clue, fill))
    }

    /// Takes a mine out of the wall round cells that no number reaches.
    fn breach_wall(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let position = &self.table.position;
        let is_wall =
            |place: Place| position.at(place).is(State::Mine) && position.at(place).free() > 0;
        let hidden = position.places().filter(|&place| {
            position.at(place).is(State::Unknown) && !self.table.mines[place as usize]
        });
        let hidden: Vec<Place> = hidden.collect();
        let mut mended = Vec::new();
        for &cell in &hidden {
            budget.pace(1)?;
            let wall: Vec<Place> =
                position.neighbours(cell).into_iter().filter(|&place| is_wall(place)).collect();
            // One breach serves the cells near it, and a small pocket is as easily filled in.
            let is_near = |&(other, _): &(Place, Place)| {
                let (one, other) = (position.cell(cell), position.cell(other));
                one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column()))
                    < BREACH_SPACING
            };
            if !wall.is_empty() && !mended.iter().rev().take(BREACHES_CHECKED).any(is_near) {
                mended.push((cell, wall[self.random.below(wall.len())]));
            }
        }
        if mended.is_empty() {
            mended.extend(hidden.iter().take(1).map(|&buried| (buried, buried)));
        }
        for (cell, wall) in mended {
            let flipped = if self.table.position.at(cell).free() <= 1 { cell } else { wall };
            let other = self.counterpart(!self.table.mines[flipped as usize], flipped, budget)?;
            self.table.mines.swap(flipped as usize, other as usize);
        }
        Ok(())
    }

    /// A random cell away from `place`, with a mine or without. It prefers one that play has not reached.
    fn counterpart(
        &mut self,
        with_mine: bool,
        place: Place,
        budget: &mut Budget,
    ) -> Result<Place, Exhausted> {
        let position = &self.table.position;
        let size = position.size();
        let mut tries = 0;
        loop {
            budget.spend(1)?;
            tries += 1;
            let cell = Cell::new(
                self.random.below(size.height()) as u16,
                self.random.below(size.width()) as u16,
            );
            let other = position.place(cell);
            let is_unreached = || {
                position.at(other).is(State::Unknown)
                    && !position
                        .neighbours(other)
                        .iter()
                        .any(|&near| position.at(near).is(State::Open))
            };
            let is_far = || !position.neighbours(place).contains(&other);
            if self.table.mines[other as usize] == with_mine
                && (tries > TRIES_FOR_UNREACHED || is_unreached())
                && (tries > TRIES_FOR_FAR || is_far())
                && !self.kept.contains(&other)
            {
                return Ok(other);
            }
        }
    }
}
