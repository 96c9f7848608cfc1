//! Reasoning from only some of a position's numbers, to find which of them a conclusion needs.

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted};

use crate::{
    View,
    count::Counter,
    position::{Place, Position},
};

pub(crate) struct Premises<'a> {
    pub(crate) view: &'a View,
    /// The view with no number in use.
    pub(crate) position: &'a mut Position,
    pub(crate) counter: Counter,
}

/// What is to be shown impossible, besides the numbers.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    pub(crate) mine_on: Option<Place>,
    pub(crate) mine_count: bool,
}

impl<'a> Premises<'a> {
    pub(crate) fn new(view: &'a View, bare: &'a mut Position) -> Self {
        Self { view, position: bare, counter: Counter::default() }
    }

    pub(crate) fn number(&self, place: Place) -> Option<i32> {
        self.view.number(self.position.cell(place)).map(i32::from)
    }

    /// Every number that says something about a covered cell, or cannot be true.
    pub(crate) fn all_clues(&self) -> Vec<Place> {
        let says_something = |&place: &Place| {
            self.number(place)
                .is_some_and(|number| number > 0 || self.position.at(place).free() > 0)
        };
        self.position.places().filter(says_something).collect()
    }

    pub(crate) fn cells(&self, places: &[Place]) -> Vec<Cell> {
        let mut cells: Vec<Cell> = places.iter().map(|&place| self.position.cell(place)).collect();
        cells.sort_by(Cell::cmp);
        cells
    }

    /// Puts the numbers and the mine into the position. False if the one-number rules refute them.
    pub(crate) fn adopt(&mut self, clues: &[Place], mine_on: Option<Place>) -> bool {
        mine_on.into_iter().for_each(|place| self.position.assume(place, true));
        clues.iter().for_each(|&clue| self.position.open(clue, self.number(clue).unwrap_or(0)));
        self.position.settle()
    }

    /// Whether no layout meets both the clues and the claim. The position is left as it was.
    pub(crate) fn refute(
        &mut self,
        clues: &[Place],
        claim: Claim,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        budget.spend(clues.len() as u64 + 1)?;
        let mark = self.position.mark();
        let refuted = match self.adopt(clues, claim.mine_on) {
            false => Ok(true),
            true if claim.mine_count => {
                self.counter.count(self.position, budget).map(|layouts| layouts.is_zero())
            }
            true => self.counter.fits_clues(self.position, budget).map(|fits| !fits),
        };
        self.position.undo(mark);
        refuted
    }

    /// Drops clues, from the front first, for as long as the rest still refute the claim.
    ///
    /// It tries to drop them in large runs and then in ever smaller ones, as delta debugging does,
    /// so a few needed clues among thousands take few tries.
    pub(crate) fn trim(
        &mut self,
        mut clues: Vec<Place>,
        claim: Claim,
        budget: &mut Budget,
    ) -> Vec<Place> {
        /// Fewer numbers can be harder to count, so a try that gets dear keeps its clues.
        const WORK_PER_TRY: u64 = 300_000;
        /// Even an easy count reads each clue a few times, so a try with many gets that on top.
        const WORK_PER_CLUE: u64 = 4;
        /// After this the clues that are left are kept. They still refute the claim.
        const WORK: u64 = 20_000_000;
        budget.lend(WORK, |budget| {
            let mut chunk = clues.len().next_power_of_two();
            while chunk > 0 {
                let mut start = 0;
                while start < clues.len() && budget.spend(0).is_ok() {
                    let rest = [&clues[..start], &clues[clues.len().min(start + chunk)..]].concat();
                    match budget.lend(WORK_PER_TRY + WORK_PER_CLUE * rest.len() as u64, |share| {
                        self.refute(&rest, claim, share)
                    }) {
                        Ok(true) => clues = rest,
                        _ => start += chunk,
                    }
                }
                chunk /= 2;
            }
        });
        clues
    }
}
