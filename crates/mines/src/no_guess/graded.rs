//! Dealing no-guess boards of a chosen difficulty.
//!
//! Boards that stick several times are too rare to wait for, so the sticking places are planted one
//! at a time. Once play has stuck where a full count frees it, all that it has seen is kept, and only
//! the rest of the board is dealt again. Play up to there cannot tell the difference.
//!
//! The constants are measured by the benchmark's `difficulties` part.

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted, Random, Seed};

use super::{
    CELLS_PER_WORK, NoGuess, NoGuessError,
    repair::Repair,
    table::{Reach, Table},
};
use crate::{
    Field, Level,
    position::{Place, State},
};

/// The work for each cell of the board before mines are moved as well as dealt, and before it gives
/// up. No board counts as smaller or larger than the last two, so a refusal is quick.
const WORK_PER_CELL_TO_DEAL: u64 = 2_000;
const WORK_PER_CELL: u64 = 20_000;
const CELLS_PAID_FOR: (u64, u64) = (200, 1_500);
/// What is kept may be a dead end, so after so many deals of the rest it is all begun again. Tuned.
const DEALS_TO_PLANT: usize = 200;
const DEALS_TO_FINISH: usize = 20;
const PASSES_TO_REPAIR: u64 = 60;
/// A sticking place is looked for within so many cells of the last, so that a large board is not
/// played to its end each time.
const MOST_BETWEEN: usize = 150;

/// How much reasoning a no-guess board needs.
///
/// Reasoning is *stuck* when it finds no safe cell. Then every cell that is certainly safe is opened,
/// and it goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// One number at a time is never stuck.
    Easy,
    /// One number at a time is stuck, but two are never.
    Medium,
    /// Two numbers at a time are stuck at least once, and twice from 480 cells up.
    Hard,
    /// They are stuck twice as often as [`Difficulty::Hard`] asks.
    Evil,
}

impl Difficulty {
    /// From the easiest to the hardest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// Its name in flags, files and JSON.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "evil"][self as usize]
    }

    /// The reach that must be stuck, and how often.
    fn sticks(self, field: Field) -> (Reach, usize) {
        let hard = 1 + usize::from(field.size().area() >= Level::Expert.field().size().area());
        match self {
            Self::Easy => (Reach::One, 0),
            Self::Medium => (Reach::One, 1),
            Self::Hard => (Reach::Two, hard),
            Self::Evil => (Reach::Two, 2 * hard),
        }
    }
}

impl Field {
    /// [`Field::deal_no_guess`], of a difficulty. A seed's board may change between releases.
    ///
    /// ```
    /// use binkan_mines::{Budget, Cell, Difficulty, Level, Seed};
    ///
    /// let (field, start) = (Level::Expert.field(), Cell::new(3, 3));
    /// let dealt = field.deal_graded(Difficulty::Evil, Seed(1), start, &mut Budget::unlimited())?;
    /// assert_eq!(dealt.layout.mine_count(), 99);
    /// # Ok::<(), binkan_mines::NoGuessError>(())
    /// ```
    pub fn deal_graded(
        self,
        difficulty: Difficulty,
        seed: Seed,
        start: Cell,
        budget: &mut Budget,
    ) -> Result<NoGuess, NoGuessError> {
        let (table, not_found) = (Table::new(self), NoGuessError::NotOfDifficulty(difficulty));
        let (clear, others) = self.places_round(start, &table)?;
        let mut planter = Planter {
            start: *clear.first().ok_or(not_found)?,
            random: Random::new(seed),
            kept: Vec::new(),
            free: Vec::new(),
            decided: Vec::new(),
            table,
            difficulty,
        };
        let cells = (self.size().area() as u64).clamp(CELLS_PAID_FOR.0, CELLS_PAID_FOR.1);
        let repairs_from = budget.spent().saturating_add(cells * WORK_PER_CELL_TO_DEAL);
        let dealt = budget.lend(cells * WORK_PER_CELL, |share| {
            loop {
                (planter.kept, planter.free) = (clear.clone(), others.clone());
                if planter.plant(share)? {
                    if planter.finish(share)? {
                        return Ok(difficulty == Difficulty::Easy);
                    }
                    if share.spent() > repairs_from && planter.repair(share)? {
                        return Ok(false);
                    }
                }
            }
        });
        match dealt {
            Ok(uniform) => Ok(NoGuess { layout: planter.table.layout(), uniform }),
            Err(Exhausted) if budget.spend(0).is_ok() => Err(not_found),
            Err(Exhausted) => Err(NoGuessError::Stopped),
        }
    }
}

struct Planter {
    table: Table,
    difficulty: Difficulty,
    random: Random,
    start: Place,
    /// The places whose mines stay as they are, and the rest.
    kept: Vec<Place>,
    free: Vec<Place>,
    /// What play has decided by the last planted place.
    decided: Vec<Place>,
}

impl Planter {
    /// Deals the free places again, and opens the first cell.
    fn deal(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let table = &mut self.table;
        // The last deal's play is paid for here, by its trail.
        budget.spend(
            (table.position.span() + 2 * table.position.trail.len()) as u64 / CELLS_PER_WORK,
        )?;
        let kept = self.kept.iter().copied().filter(|&place| table.mines[place as usize]);
        let kept: Vec<Place> = kept.collect();
        let free =
            table.scatter(&mut self.free, table.field.mines() - kept.len(), &mut self.random);
        table.begin(kept.into_iter().chain(free.iter().copied()), self.start);
        Ok(())
    }

    /// False if it came to a dead end.
    fn plant(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        let (reach, wanted) = self.difficulty.sticks(self.table.field);
        self.table.reach = reach;
        let (mut planted, mut deals) = (0, 0);
        self.decided.clear();
        while planted < wanted && deals < DEALS_TO_PLANT.min(self.free.len() * 2 + 1) {
            self.deal(budget)?;
            deals += 1;
            if self.sticks_again(planted, budget)? && !self.has_seen_toss_up() {
                let position = &self.table.position;
                let is_seen = |place: &mut Place| {
                    let is_open = |&near: &Place| position.at(near).is(State::Open);
                    !position.at(*place).is(State::Unknown)
                        || position.neighbours(*place).iter().any(is_open)
                };
                self.kept.extend(self.free.extract_if(.., is_seen));
                self.decided.clone_from(&self.kept);
                self.decided.retain(|&place| !position.at(place).is(State::Unknown));
                (planted, deals) = (planted + 1, 0);
            }
        }
        Ok(planted == wanted)
    }

    /// Plays on from the last planted place, and says whether a count soon frees it once more.
    fn sticks_again(&mut self, planted: usize, budget: &mut Budget) -> Result<bool, Exhausted> {
        let table = &mut self.table;
        // Room is left for the places that are still to come.
        let is_last = planted + 1 == self.difficulty.sticks(table.field).1;
        let most_between = MOST_BETWEEN.min(self.free.len() / if is_last { 1 } else { 2 });
        for &place in &self.decided {
            if table.position.at(place).is(State::Unknown) {
                table.position.assume(place, table.mines[place as usize]);
            }
        }
        let too_far = table.position.unknown.saturating_sub(most_between);
        table.play_simply_until(too_far, budget)?;
        Ok(table.position.unknown >= too_far && !table.is_cleared() && table.count(budget)?)
    }

    /// Whether a mine beside an open cell is in a 50/50, which no deal of the rest is likely to mend.
    fn has_seen_toss_up(&self) -> bool {
        let Table { position, mines, .. } = &self.table;
        let mut frontier = position.clues.iter().flat_map(|&clue| position.unknown_round(clue));
        frontier.any(|place| mines[place as usize] && self.table.is_toss_up(place, self.start))
    }

    fn finish(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        for _ in 0..DEALS_TO_FINISH {
            self.deal(budget)?;
            let (table, start) = (&self.table, self.start);
            let is_toss_up =
                |&place: &Place| table.mines[place as usize] && table.is_toss_up(place, start);
            if !self.free.iter().any(is_toss_up) && self.has_difficulty(budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn repair(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        let Self { table, random, start, kept, difficulty, .. } = self;
        let counts =
            if *difficulty >= Difficulty::Hard { difficulty.sticks(table.field).1 } else { 0 };
        let work = table.position.span() as u64 * PASSES_TO_REPAIR;
        let mut repair = Repair { table, random, start: *start, kept, counts };
        let is_repaired = budget.lend(work, |share| repair.run(share)).is_ok();
        budget.spend(0)?;
        self.table.begin_again(self.start);
        Ok(is_repaired && self.has_difficulty(budget)?)
    }

    /// Plays a board that has been begun. Where the definition leaves a doubt, the board is held to
    /// the harsher reading: an ending that only the mine count settles is no sticking place for a
    /// board that needs one, and is one for a board that must have none.
    fn has_difficulty(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        let table = &mut self.table;
        let (reach, wanted) = self.difficulty.sticks(table.field);
        if self.difficulty <= Difficulty::Medium {
            table.reach = reach;
            table.play_simply(budget)?;
            if self.difficulty == Difficulty::Medium {
                let is_stuck = !table.is_cleared();
                table.reach = Reach::Two;
                table.play_simply(budget)?;
                return Ok(is_stuck && table.is_all_open());
            }
            return Ok(table.is_all_open());
        }
        let mut stuck = 0;
        table.play_simply(budget)?;
        while !table.is_cleared() && table.count(budget)? {
            stuck += 1;
            table.play_simply(budget)?;
        }
        let is_evil = stuck >= Difficulty::Evil.sticks(table.field).1;
        Ok(table.is_cleared()
            && stuck >= wanted
            && is_evil == (self.difficulty == Difficulty::Evil))
    }
}
