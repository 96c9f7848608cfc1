//! The shortest way between two positions that are near each other, at any size.
//!
//! It is iterative deepening on the Manhattan distance to the second position. Every way between
//! two positions has the same parity, so the lengths go up in twos.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Cell, Exhausted};

use crate::{Board, Move, Moves};

impl Board {
    /// The fewest moves that do what `moves` do, on a board of any size.
    /// `None` if one of them is illegal, or the budget ends.
    pub fn shortcut(&self, moves: &[Move], budget: &mut Budget) -> Option<Moves> {
        let (target, shape) = (self.after(moves).ok()?, self.shape());
        let mut goals = vec![Cell::new(0, 0); shape.area()];
        shape
            .cells()
            .zip(target.numbers())
            .for_each(|(cell, &number)| goals[usize::from(number)] = cell);
        let tiles = shape.cells().zip(self.numbers()).filter(|&(_, &number)| number != 0);
        let least: usize =
            tiles.map(|(cell, &number)| cell.steps_to(goals[usize::from(number)])).sum();
        let mut search = Shortcut { board: self.clone(), goals, path: Vec::new() };
        for length in (least..=moves.len()).step_by(2) {
            if search.reaches(least, length, budget).ok()? {
                return Some(search.path.into_iter().collect());
            }
        }
        None
    }
}

struct Shortcut {
    board: Board,
    /// By tile's number, its cell in the position to be reached.
    goals: Vec<Cell>,
    path: Vec<Move>,
}

impl Shortcut {
    /// `least` is the Manhattan distance that is left. On success the moves are in `path`.
    fn reaches(
        &mut self,
        least: usize,
        moves_left: usize,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        if least == 0 || least > moves_left {
            return Ok(least == 0);
        }
        budget.spend(1)?;
        for step in Move::ALL {
            let (tile, to) = (self.board.tile_moved_by(step), self.board.blank());
            let Some(tile) = tile.filter(|_| {
                self.path.last() != Some(&step.opposite()) && self.board.slide(step).is_ok()
            }) else {
                continue;
            };
            let goal = self.goals[tile.number()];
            self.path.push(step);
            if self.reaches(
                least + to.steps_to(goal) - self.board.blank().steps_to(goal),
                moves_left - 1,
                budget,
            )? {
                return Ok(true);
            }
            self.path.pop();
            let taken_back = self.board.slide(step.opposite());
            debug_assert!(taken_back.is_ok());
        }
        Ok(false)
    }
}
