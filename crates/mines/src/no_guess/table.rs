//! A layout being played by logic alone, by a dealer who may also move its mines.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted};

use crate::{
    Field, Layout, View,
    count::Counter,
    overlap::Overlaps,
    position::{Event, Place, Position, State},
};

pub(super) struct Table {
    pub(super) field: Field,
    /// By place.
    pub(super) mines: Vec<bool>,
    pub(super) position: Position,
    overlaps: Overlaps,
    covered: Position,
    counter: Counter,
    /// How much of the trail has been searched for safe cells to open.
    opened: usize,
}

impl Table {
    pub(super) fn new(field: Field) -> Self {
        let covered = Position::of(&View::covered(field.size(), field.mines()));
        Self {
            field,
            mines: vec![false; covered.span()],
            position: covered.clone(),
            overlaps: Overlaps::new(&covered),
            covered,
            counter: Counter::default(),
            opened: 0,
        }
    }

    pub(super) fn layout(&self) -> Layout {
        let mined =
            self.position.places().enumerate().filter(|&(_, place)| self.mines[place as usize]);
        Layout::from_indices(self.field.size(), mined.map(|(index, _)| index))
    }

    /// Covers the board, counts `mines` into its numbers, and opens the first cell.
    pub(super) fn begin(&mut self, mines: impl Iterator<Item = Place>, start: Place) {
        self.position.reset_to(&self.covered);
        self.overlaps.reset();
        self.opened = 0;
        mines.for_each(|place| self.position.change_numbers_round(place, 1));
        self.position.assume(start, false);
    }

    /// Whether every cell left is a mine, or none is.
    pub(super) fn is_cleared(&self) -> bool {
        self.position.mines_left == 0 || self.position.mines_left == self.position.unknown as i64
    }

    /// Plays on as far as one number or two at a time can go.
    pub(super) fn play_simply(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        loop {
            self.position.settle();
            if self.opened == self.position.trail.len()
                && !self.overlaps.apply(&mut self.position, budget)?
            {
                return Ok(());
            }
            let end = self.position.trail.len();
            budget.pace(end - self.opened)?;
            for index in core::mem::replace(&mut self.opened, end)..end {
                // `begin` has put every number in already, so there is nothing to add.
                if let (place, Event::Safe) = self.position.trail[index] {
                    self.position.open(place, 0);
                }
            }
        }
    }

    /// Whether logic, the mine count included, clears the board.
    pub(super) fn play_exactly(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        loop {
            self.play_simply(budget)?;
            if self.is_cleared() {
                return Ok(true);
            }
            self.position.tidy();
            self.counter.count(&self.position, budget)?;
            self.counter.find_risks(budget)?;
            if !self.counter.apply_certainties(&mut self.position) {
                return Ok(false);
            }
        }
    }

    /// Whether a mine could change places with the cell beside it and no other number would differ.
    /// Unless one of the two is the start, no logic can clear such a board.
    ///
    /// ```text
    /// B     B
    /// B * . B    each B is blind: a mine, or off the board
    /// B     B
    /// ```
    ///
    /// The first four tests are joined by `&`, so they make one branch and not four unpredictable
    /// ones.
    pub(super) fn is_toss_up(&self, mine: Place, start: Place) -> bool {
        let stride = self.position.stride();
        let is_blind =
            |place: Place| self.mines[place as usize] | self.covered.at(place).is(State::Outside);
        [(1, stride), (-1, stride), (stride, 1), (-stride, 1)].into_iter().any(|(along, across)| {
            let at =
                |steps: i32, side: i32| mine.wrapping_add_signed(steps * along + side * across);
            (is_blind(at(-1, 0)) & is_blind(at(2, 0)) & is_blind(at(-1, 1)) & !is_blind(at(1, 0)))
                && at(1, 0) != start
                && [at(-1, -1), at(2, -1), at(2, 1)].into_iter().all(is_blind)
        })
    }
}
