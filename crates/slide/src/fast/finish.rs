//! The guide for a board of up to 5x5, which is searched as a whole.

use alloc::vec::Vec;

use super::beam::{Guide, Slide};
use crate::{Board, Shape};

pub(super) struct Finish {
    shape: Shape,
    /// By tile's number and cell, what the tile adds to the score there. It is 0 only at home.
    penalties: Vec<[i32; 32]>,
    /// By tile's number, the row and column of its home. The blank has none.
    homes: [[usize; 2]; 32],
    /// By cell, its row and column.
    points: [[usize; 2]; 32],
}

const CONFLICT_PENALTY: i32 = 40;

impl Finish {
    pub(super) fn new(shape: Shape) -> Self {
        let points: [_; 32] =
            core::array::from_fn(|cell| [cell / shape.width(), cell % shape.width()]);
        let homes: [_; 32] = core::array::from_fn(|number| {
            number.checked_sub(1).map_or([usize::MAX; 2], |home| points[home])
        });
        let penalty = |home: [usize; 2], cell: [usize; 2]| {
            let [rows, columns] = [0, 1].map(|axis| home[axis].abs_diff(cell[axis]) as i32);
            // Tiles that live far from the blank's corner are the dearest to leave for later.
            let remoteness = (shape.width() + shape.height() - 2 - home[0] - home[1]) as i32;
            (16 + remoteness) * (rows + columns) + 4 * (rows * rows + columns * columns)
        };
        let penalties = (0..shape.area())
            .map(|number| {
                points.map(|cell| if number == 0 { 0 } else { penalty(homes[number], cell) })
            })
            .collect();
        Self { shape, penalties, homes, points }
    }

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
        let (home, point) = (self.homes[usize::from(number) % 32], self.points[cell % 32]);
        if home[axis] != point[axis] {
            return 0;
        }
        let (stride, length) =
            [(1, self.shape.width()), (self.shape.width(), self.shape.height())][axis];
        let first = cell - point[1 - axis] * stride;
        let must_pass = |place: usize| {
            let other = self.homes[usize::from(numbers[first + place * stride]) % 32];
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
        let crossed = usize::from(from.abs_diff(to) == 1);
        let conflicts = self.conflicts(numbers, number, to, crossed)
            - self.conflicts(numbers, number, from, crossed);
        let score =
            score + penalties[to % 32] - penalties[from % 32] + CONFLICT_PENALTY * conflicts;
        Some((score, score.into()))
    }

    fn milestone(&self, score: &i32) -> usize {
        usize::from(*score == 0)
    }

    fn last_milestone(&self) -> usize {
        1
    }

    fn patience(&self) -> usize {
        9 * self.shape.area()
    }
}
