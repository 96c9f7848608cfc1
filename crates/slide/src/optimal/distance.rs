//! Boards that are a given number of moves from home.
//!
//! A walk starts from some board and steps outward, and a search checks each step. A walk that
//! does not arrive soon is caught among boards whose every move leads back, and starts again.

use alloc::vec::Vec;

use binkan_grid::{Budget, Random, Seed};

use super::Tables;
use crate::{Board, Metric, Move, Shape, Unsolved};

/// A walk may take so many steps for each one that it must gain, and a few more, since it sometimes
/// has to step back. The figures only decide when it starts again.
const STEPS_PER_GAIN: usize = 4;
const SPARE_STEPS: usize = 20;

/// The most single-tile moves that any board of the shape needs, for shapes of up to 16 cells.
/// The figures come from complete breadth-first searches (Korf and Schultze 2005; Korf 2008).
pub fn farthest_distance(shape: Shape) -> Option<usize> {
    // By the shorter side, and then by how much longer the other is: 2x2, 2x3, 2x4 and so on.
    let by_length: &[usize] = match shape.width().min(shape.height()) {
        2 => &[6, 21, 36, 55, 80, 108, 140],
        3 => &[31, 53, 84],
        4 => &[80],
        _ => &[],
    };
    by_length.get(shape.width().abs_diff(shape.height())).copied()
}

impl Tables {
    pub(crate) fn board_at_distance(
        &self,
        shape: Shape,
        distance: usize,
        seed: Seed,
        budget: &mut Budget,
    ) -> Result<Board, Unsolved> {
        let farthest = farthest_distance(shape)
            .filter(|_| self.kind.metric() == Metric::SingleTile)
            .ok_or(Unsolved::WrongTables)?;
        let mut random = Random::new(seed);
        loop {
            // Climbing from home is slow near the top, where turning the board round lands at once.
            let mut board = if distance * 4 > farthest * 3 {
                nearly_half_turned(shape, &mut random)
            } else {
                Board::solved(shape)
            };
            let way_home = self.solve(&board, budget)?;
            if let Some(surplus) = way_home.len().checked_sub(distance) {
                return board.after(&way_home[..surplus]).map_err(|_| Unsolved::WrongTables);
            }
            let (mut reached, mut last) = (way_home.len(), None);
            for _ in 0..STEPS_PER_GAIN * (distance - reached) + SPARE_STEPS {
                let (step, next, further) =
                    self.step_outward(&board, reached, last, &mut random, budget)?;
                (board, reached, last) =
                    (next, if further { reached + 1 } else { reached - 1 }, Some(step));
                if reached == distance {
                    return Ok(board);
                }
            }
        }
    }

    /// A random move that leads further from home if one does, and whether it does.
    fn step_outward(
        &self,
        board: &Board,
        distance: usize,
        last: Option<Move>,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(Move, Board, bool), Unsolved> {
        let onward = Move::ALL.into_iter().filter(|step| Some(step.opposite()) != last);
        let mut choices: Vec<(Move, Board)> =
            onward.filter_map(|step| Some((step, board.after(&[step]).ok()?))).collect();
        random.shuffle(&mut choices);
        budget.spend(1).map_err(|_| Unsolved::Exhausted { lower_bound: 0 })?;
        for (step, next) in &choices {
            if distance == 0 || self.solve_in(next, distance - 1, budget)?.is_none() {
                return Ok((*step, next.clone(), true));
            }
        }
        let (step, next) = choices.swap_remove(0);
        Ok((step, next, false))
    }
}

/// The goal turned half round, which puts every tile far from home, with a few neighbours swapped.
fn nearly_half_turned(shape: Shape, random: &mut Random) -> Board {
    /// Enough that seeds differ, and few enough that the board stays far from home.
    const SWAPS: core::ops::Range<usize> = 2..8;
    let mut numbers: Vec<u16> = Board::solved(shape).numbers().iter().rev().copied().collect();
    for _ in 0..SWAPS.start + random.below(SWAPS.len()) {
        let cell = random.below(numbers.len());
        numbers.swap(
            cell,
            shape.blank_after(cell, Move::ALL[random.below(Move::ALL.len())]).unwrap_or(cell),
        );
    }
    Board::made_solvable(shape, numbers)
}
