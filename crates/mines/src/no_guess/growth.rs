//! Growing the safe cells of a dense board outward from the first.
//!
//! With so many mines, play soon walls itself in, and moving mines one for one cannot free it. Here
//! the number of mines is left loose. Wherever play sticks, one clue's unknown neighbours are all made
//! safe, which spoils no earlier deduction. The clue is the one with the fewest safe cells near it, so
//! they spread over the board. Once enough are open, every other cell is a mine.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted, Random};

use super::table::Table;
use crate::position::{Event, Place, State};

/// On a larger board the few clues that are compared would not spread the safe cells.
pub(super) const MOST_CELLS: usize = 10_000;
/// A try fails if play opens a cell too many, which most do.
const TRIES: usize = 400;
/// Near is within so many rows and columns. Tuned.
const REACH: usize = 3;
const CLUES_TO_COMPARE: usize = 64;
/// Chance adds less than this to a clue's open cells. Tuned.
const JITTER: usize = 3;
/// So many steps from the start make up for an open cell, so that the far side is reached in time.
/// Tuned.
const STEPS_PER_CELL: usize = 2;

pub(super) struct Growth<'a> {
    table: &'a mut Table,
    random: &'a mut Random,
    /// By place. The rim has fewer cells near it, which makes up for its being reached from one side.
    open_nearby: Vec<u8>,
    /// How much of the trail has been counted into those.
    trail_seen: usize,
}

impl<'a> Growth<'a> {
    pub(super) fn new(table: &'a mut Table, random: &'a mut Random) -> Self {
        Self { open_nearby: vec![0; table.position.span()], table, random, trail_seen: 0 }
    }

    /// `places` are those that may have mines.
    pub(super) fn run(
        &mut self,
        places: &mut [Place],
        start: Place,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let field = self.table.field;
        for _ in 0..TRIES {
            budget.spend(field.size().area() as u64)?;
            // Among more mines than this, play would wall itself in all the same.
            let scattered = field.mines().min(field.size().area() / 2);
            let mines = self.table.scatter(places, scattered, self.random);
            self.table.begin(mines.iter().copied(), start);
            if self.grow(start, field.size().area() - field.mines(), budget)? {
                for place in self.table.position.places() {
                    self.table.mines[place as usize] =
                        !self.table.position.at(place).is(State::Open);
                }
                self.table.begin_again(start);
                self.table.play_simply(budget)?;
                if self.table.is_cleared() {
                    return Ok(());
                }
            }
        }
        Err(Exhausted)
    }

    /// Whether play came to have exactly so many cells open.
    fn grow(
        &mut self,
        start: Place,
        wanted: usize,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        self.open_nearby.fill(0);
        self.trail_seen = 0;
        let mut opened = 0;
        loop {
            self.table.play_simply(budget)?;
            opened += self.count_opened();
            let Some(clue) =
                wanted.checked_sub(opened).and_then(|room| self.loneliest_clue(start, room))
            else {
                return Ok(opened == wanted);
            };
            budget.spend(CLUES_TO_COMPARE as u64)?;
            for cell in self.table.position.unknown_round(clue) {
                if self.table.mines[cell as usize] {
                    self.table.flip(cell);
                }
            }
        }
    }

    /// How many cells were opened since the last time.
    fn count_opened(&mut self) -> usize {
        let trail = &self.table.position.trail;
        let events = &trail[core::mem::replace(&mut self.trail_seen, trail.len())..];
        let mut count = 0;
        for &(place, _) in events.iter().filter(|(_, event)| *event == Event::Safe) {
            count_near(self.table, place, &mut self.open_nearby);
            count += 1;
        }
        count
    }

    /// Of some stuck clues with at most `room` unknown neighbours, that which would leave the fewest
    /// open cells near it.
    fn loneliest_clue(&mut self, start: Place, room: usize) -> Option<Place> {
        self.table.position.tidy();
        let position = &self.table.position;
        let stride = position.clues.len().div_ceil(CLUES_TO_COMPARE).max(1);
        let clues = position.clues.iter().copied().skip(self.random.below(stride)).step_by(stride);
        let free = |clue: Place| position.at(clue).free() as usize;
        clues.filter(|&clue| free(clue) <= room).min_by_key(|&clue| {
            let crowding = usize::from(self.open_nearby[clue as usize]) + free(clue);
            let distance = position.cell(clue).steps_to(position.cell(start));
            (crowding + self.random.below(JITTER)) as isize - (distance / STEPS_PER_CELL) as isize
        })
    }
}

/// Adds one for each place near this one.
fn count_near(table: &Table, place: Place, counts: &mut [u8]) {
    let (cell, size, stride) =
        (table.position.cell(place), table.field.size(), table.position.stride() as usize);
    let [up, left] = [cell.row(), cell.column()].map(|room| room.min(REACH));
    let [down, right] = [size.height() - 1 - cell.row(), size.width() - 1 - cell.column()]
        .map(|room| room.min(REACH));
    for row in 0..=up + down {
        let first = place as usize - up * stride - left + row * stride;
        counts[first..=first + left + right].iter_mut().for_each(|count| *count += 1);
    }
}
