//! A layout being played by logic alone, by a dealer who may also move its mines.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted, Random};

use crate::{
    Field, Layout, View,
    count::Counter,
    overlap::Overlaps,
    position::{Event, Place, Position, State},
};

/// How many numbers simple play looks at together.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    One,
    Two,
}

pub(super) struct Table {
    pub(super) field: Field,
    /// By place.
    pub(super) mines: Vec<bool>,
    pub(super) position: Position,
    pub(super) reach: Reach,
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
            reach: Reach::Two,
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

    /// Clears the places, and mines so many of them at random. It gives those.
    pub(super) fn scatter<'a>(
        &mut self,
        places: &'a mut [Place],
        mines: usize,
        random: &mut Random,
    ) -> &'a [Place] {
        places.iter().for_each(|&place| self.mines[place as usize] = false);
        // A Fisher-Yates shuffle that stops once the mines are drawn.
        for settled in 0..mines {
            places.swap(settled, settled + random.below(places.len() - settled));
            self.mines[places[settled] as usize] = true;
        }
        &places[..mines]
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

    /// Whether play has opened every safe cell, with no need of the mine count.
    pub(super) fn is_all_open(&self) -> bool {
        self.position.mines_left == self.position.unknown as i64
    }

    /// Covers the board, and opens the first cell, with the mines that it has.
    pub(super) fn begin_again(&mut self, start: Place) {
        let mines: Vec<Place> =
            self.position.places().filter(|&place| self.mines[place as usize]).collect();
        self.begin(mines.into_iter(), start);
    }

    /// Among the unknown cells the numbers stay true. Elsewhere they go stale until the next pass.
    pub(super) fn flip(&mut self, place: Place) {
        let (mine, position) = (&mut self.mines[place as usize], &mut self.position);
        *mine = !*mine;
        if position.at(place).is(State::Unknown) {
            let change = if *mine { 1 } else { -1 };
            position.change_numbers_round(place, change);
            position.recheck_round(place);
            position.mines_left += i64::from(change);
        }
    }

    /// Plays on as far as its reach can go.
    pub(super) fn play_simply(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        self.play_simply_until(0, budget)
    }

    /// The same, but it may stop once fewer than so many cells are unknown.
    pub(super) fn play_simply_until(
        &mut self,
        unknown: usize,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        while self.position.unknown >= unknown {
            self.position.settle();
            if self.opened == self.position.trail.len()
                && (self.reach == Reach::One || !self.overlaps.apply(&mut self.position, budget)?)
            {
                break;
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
        Ok(())
    }

    /// Decides every cell that is certain, where simple play has stuck. False if none is safe.
    pub(super) fn count(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        self.position.tidy();
        self.counter.count(&self.position, budget)?;
        self.counter.find_risks(budget)?;
        self.counter.apply_certainties(&mut self.position);
        Ok(self.position.safe_since(self.opened).next().is_some())
    }

    /// Whether logic, the mine count included, clears the board.
    pub(super) fn play_exactly(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        loop {
            self.play_simply(budget)?;
            if self.is_cleared() {
                return Ok(true);
            }
            if !self.count(budget)? {
                return Ok(self.is_cleared());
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
