//! The guide for a board of up to 5x5, which is searched as a whole.
//!
//! A score is a weighted Manhattan distance, plus a penalty for each pair of tiles that are in
//! their own line in the wrong order. Unlike a lower bound it may overestimate: it only ranks
//! positions.

use alloc::vec::Vec;

use super::beam::{Guide, Slide};
use crate::{Board, Shape};

/// The length of the arrays by cell and by tile: the power of two above 5x5. `% ROOM` changes no
/// index, but is only a mask, and spares a bounds check.
pub(super) const ROOM: usize = 32;

// The weights of a score. They are tuned, and only their ratios matter.
/// For each row and column between a tile and its home.
const STEP_PENALTY: i32 = 16;
/// For the squares of those, so that no tile is left far behind.
const SQUARE_PENALTY: i32 = 4;
/// For each pair of tiles that must pass each other in their line.
const CONFLICT_PENALTY: i32 = 40;

/// The search gives up at about twice the usual length of a 5x5 solution.
const PATIENCE_PER_CELL: usize = 9;

pub(super) struct Finish {
    shape: Shape,
    /// By tile's number and cell, what the tile adds to the score there. It is 0 only at home.
    penalties: Vec<[i32; ROOM]>,
    /// By tile's number, the row and column of its home. The blank has none.
    homes: [[usize; 2]; ROOM],
    /// By cell, its row and column.
    points: [[usize; 2]; ROOM],
}

impl Finish {
    pub(super) fn new(shape: Shape) -> Self {
        let points: [_; ROOM] =
            core::array::from_fn(|cell| [cell / shape.width(), cell % shape.width()]);
        let homes: [_; ROOM] = core::array::from_fn(|number| {
            number.checked_sub(1).map_or([usize::MAX; 2], |home| points[home])
        });
        let penalty = |home: [usize; 2], cell: [usize; 2]| {
            let [rows, columns] = [0, 1].map(|axis| home[axis].abs_diff(cell[axis]) as i32);
            // Tiles that live far from the blank's corner are the dearest to leave for later.
            let remoteness = (shape.width() + shape.height() - 2 - home[0] - home[1]) as i32;
            (STEP_PENALTY + remoteness) * (rows + columns)
                + SQUARE_PENALTY * (rows * rows + columns * columns)
        };
        let penalties = (0..shape.area())
            .map(|number| {
                points.map(|cell| if number == 0 { 0 } else { penalty(homes[number], cell) })
            })
            .collect();
        Self { shape, penalties, homes, points }
    }

    /// The score of a whole board. Each conflict is seen from both its tiles, and so is halved.
    pub(super) fn start(&self, board: &Board) -> i32 {
        let numbers = board.numbers();
        let tiles = || numbers.iter().enumerate().filter(|(_, number)| **number != 0);
        let conflicts: i32 = tiles()
            .map(|(cell, &number)| {
                self.conflicts(numbers, number, cell, 0) + self.conflicts(numbers, number, cell, 1)
            })
            .sum();
        tiles().map(|(cell, &number)| self.penalties[usize::from(number)][cell]).sum::<i32>()
            + CONFLICT_PENALTY * conflicts / 2
    }

    /// The tiles that share a home row (axis 0) or column with a tile on `cell`, and must pass it.
    #[inline]
    fn conflicts(&self, numbers: &[u16], number: u16, cell: usize, axis: usize) -> i32 {
        let (home, point) = (self.homes[usize::from(number) % ROOM], self.points[cell % ROOM]);
        if home[axis] != point[axis] {
            return 0;
        }
        let (stride, length) =
            [(1, self.shape.width()), (self.shape.width(), self.shape.height())][axis];
        let first = cell - point[1 - axis] * stride;
        let must_pass = |place: usize| {
            let other = self.homes[usize::from(numbers[first + place * stride]) % ROOM];
            (other[axis] == home[axis])
                & ((other[1 - axis] < home[1 - axis]) != (place < point[1 - axis]))
        };
        (0..length).map(|place| i32::from(must_pass(place))).sum()
    }
}

impl Guide for Finish {
    type State = i32;

    #[inline]
    fn after(
        &self,
        score: &i32,
        numbers: &[u16],
        Slide { number, from, to }: Slide,
    ) -> Option<(i32, i64)> {
        let penalties = &self.penalties[usize::from(number)];
        // A tile keeps its order in the line that it moves along, so only the lines that it crosses
        // change.
        let crossed = usize::from(from.abs_diff(to) == 1);
        let conflicts = self.conflicts(numbers, number, to, crossed)
            - self.conflicts(numbers, number, from, crossed);
        let score =
            score + penalties[to % ROOM] - penalties[from % ROOM] + CONFLICT_PENALTY * conflicts;
        Some((score, score.into()))
    }

    fn milestone(&self, score: &i32) -> usize {
        usize::from(*score == 0)
    }

    fn last_milestone(&self) -> usize {
        1
    }

    fn patience(&self) -> usize {
        PATIENCE_PER_CELL * self.shape.area()
    }
}
