//! The guide for the first stage on a large board, which brings every tile near home at once.
//!
//! The score is the sum of the squares of the tiles' distances from home. The blank always has some
//! tile beside it that wants to come its way, so most moves are good ones, where fetching a single
//! tile wastes four in five. The learnt terms of [`Touching`] are added, so that tiles which go the
//! same way keep together.
//!
//! That score alone traps the blank. Going outward pushes tiles inward, which is their way on
//! average, so the blank sinks into a corner and stays. The score therefore has a *level* for the
//! blank's cell that cancels whatever a move gains and the way back would lose. What is left is the
//! gain of going round. The levels solve a Poisson equation, and follow the board as it changes.

use alloc::{vec, vec::Vec};
use core::f32::consts::PI;

use super::{
    beam::{Guide, Slide},
    touching::Touching,
};
use crate::{Board, Metric, shape::NO_CELL};

/// The score of one square step, which leaves room for the levels' fractions.
const UNIT: i32 = 16;
/// So much of the learnt terms counts as one in the score. Tuned.
const TERMS_PER_SCORE: i64 = 2;
/// The sweeps of successive over-relaxation for each row and column at first, and at each look after
/// that. Tuned.
const FIRST_SWEEPS_PER_SIDE: usize = 4;
const SWEEPS: usize = 8;
/// The levels are a little too steep, which draws the blank to where the disorder is. Tuned.
const STEEPNESS: f32 = 1.1;
/// It looks at the board after so many moves, or one for so many cells if that is more.
const MOVES_BETWEEN_LOOKS: usize = 10;
const CELLS_PER_MOVE: usize = 25;
/// It is done when the tiles are this near home on average. Any nearer, and what is left is knots that
/// cost more to undo. Tuned.
const TENTHS_OF_A_STEP_FROM_HOME: usize = 22;
/// It gives up when, over a move for each cell, it has taken so many moves to gain a step.
const MOST_MOVES_PER_STEP: usize = 5;

pub(super) struct Gather<'a> {
    touching: &'a Touching<'a>,
    /// By cell, its row and column.
    points: Vec<[i32; 2]>,
    /// Each cell with its neighbours, and itself for one that it lacks. The cells of one colour come
    /// first, so that in a sweep none waits for the one before.
    stencils: Vec<(u16, [u16; 4])>,
    levels: Vec<f32>,
    /// How far a sweep goes past the mean. The best is nearer 2 the longer the board is (Young 1950).
    overshoot: f32,
    period: usize,
    /// The Manhattan distance at each look.
    distances: Vec<usize>,
}

fn is_spread(distance: usize, area: usize) -> bool {
    distance * 10 > area * TENTHS_OF_A_STEP_FROM_HOME
}

/// Tiles that are near home already need no gathering.
pub(super) fn is_worthwhile(board: &Board) -> bool {
    is_spread(board.lower_bound(Metric::SingleTile), board.shape().area())
}

impl<'a> Gather<'a> {
    pub(super) fn new(board: &Board, touching: &'a Touching<'a>) -> Self {
        let shape = board.shape();
        let stencil = |(cell, sources): (u16, [u16; 4])| {
            (cell, sources.map(|other| if other == NO_CELL { cell } else { other }))
        };
        let mut stencils: Vec<_> = (0..).zip(shape.sources()).map(stencil).collect();
        stencils.sort_by_key(|&(cell, _)| {
            let cell = shape.cell_at(cell.into());
            (cell.row() + cell.column()) % 2
        });
        let mut gather = Self {
            touching,
            points: shape.cells().map(|cell| [cell.row() as i32, cell.column() as i32]).collect(),
            stencils,
            levels: vec![0.0; shape.area()],
            overshoot: 2.0 / (1.0 + PI / shape.width().max(shape.height()) as f32),
            period: MOVES_BETWEEN_LOOKS.max(shape.area() / CELLS_PER_MOVE),
            distances: Vec::new(),
        };
        gather.level(board.numbers(), FIRST_SWEEPS_PER_SIDE * (shape.width() + shape.height()));
        gather
    }

    /// What a tile's slide adds to the sum of squares.
    #[inline]
    fn change(&self, Slide { number, from, to }: Slide) -> i32 {
        let Some(home) = usize::from(number).checked_sub(1) else { return 0 };
        let square = |cell: usize| {
            let (point, home) = (self.points[cell], self.points[home]);
            (point[0] - home[0]).pow(2) + (point[1] - home[1]).pow(2)
        };
        UNIT * (square(to) - square(from))
    }

    fn level(&mut self, numbers: &[u16], sweeps: usize) {
        let slide = |from: usize, to| self.change(Slide { number: numbers[from], from, to });
        // Half the difference between the blank's going to a neighbour and its coming from there.
        let outflow = |&(cell, round): &(u16, [u16; 4])| {
            let towards =
                |other: u16| slide(other.into(), cell.into()) - slide(cell.into(), other.into());
            round.into_iter().map(towards).sum::<i32>() as f32 * (STEEPNESS / 2.0)
        };
        let outflows: Vec<f32> = self.stencils.iter().map(outflow).collect();
        let levels = &mut self.levels[..];
        for _ in 0..sweeps {
            for (&(cell, round), outflow) in self.stencils.iter().zip(&outflows) {
                let sum =
                    round.iter().fold(*outflow, |sum, &other| sum + levels[usize::from(other)]);
                let level = &mut levels[usize::from(cell)];
                *level += self.overshoot * (sum / 4.0 - *level);
            }
        }
    }
}

impl Guide for Gather<'_> {
    /// The squares and the terms, relative to the start.
    type State = i64;

    #[inline]
    fn after(&self, sum: &i64, numbers: &[u16], slide: Slide) -> Option<(i64, i64)> {
        let squares = TERMS_PER_SCORE * i64::from(self.change(slide));
        let sum = sum + squares + i64::from(self.touching.change(numbers, slide));
        Some((sum, sum / TERMS_PER_SCORE + self.levels[slide.from] as i64))
    }

    fn goes_on(&mut self, depth: usize, _: &i64, numbers: &[u16]) -> bool {
        if !depth.is_multiple_of(self.period) {
            return true;
        }
        self.level(numbers, SWEEPS);
        let steps = |(point, &number): (&[i32; 2], &u16)| {
            let home = self.points[usize::from(number).checked_sub(1)?];
            Some((point[0].abs_diff(home[0]) + point[1].abs_diff(home[1])) as usize)
        };
        let distance = self.points.iter().zip(numbers).filter_map(steps).sum();
        self.distances.push(distance);
        let earlier = self.distances.iter().nth_back(numbers.len().div_ceil(self.period));
        is_spread(distance, numbers.len())
            && earlier
                .is_none_or(|&earlier| earlier > distance + numbers.len() / MOST_MOVES_PER_STEP)
    }
}
