//! The method that people learn: finish a row or a column, never touch it again, and repeat.
//! It solves every board, so it also stands behind the fast solver.

mod corner;
mod plan;
mod worker;

use alloc::vec::Vec;

pub(crate) use self::{
    corner::Corner,
    plan::{Plan, Task},
    worker::Worker,
};
use crate::{Board, Moves, Tile};

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// From the top.
    Row(usize),
    /// From the left.
    Column(usize),
}

/// What a step of the method achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// One tile goes to its place in the line.
    Place(Tile, Line),
    /// A line's last two tiles go in together.
    PlacePair(Tile, Tile, Line),
    /// The last three tiles go round until they are home.
    Rotate,
}

/// One stage of the method, of a size that a person can follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MethodStep {
    /// What is in place once the moves are made.
    pub aim: Aim,
    /// Never empty. They leave the finished tiles where they are.
    pub moves: Moves,
}

/// The next step of the method, or `None` on a solved board. It goes row by row, and through the
/// last two rows column by column.
///
/// ```
/// use binkan_slide::{Board, Seed, Shape, method_step};
///
/// let mut board = Board::scrambled(Shape::FIFTEEN, Seed(1));
/// while let Some(step) = method_step(&board) {
///     board = board.after(&step.moves)?;
/// }
/// assert!(board.is_solved());
/// # Ok::<(), binkan_slide::IllegalMove>(())
/// ```
pub fn method_step(board: &Board) -> Option<MethodStep> {
    let plan = Plan::rows_first(board.shape());
    let mut worker = Worker::new(&plan, board);
    let tile = |home: usize| Tile::new(home + 1);
    plan.tasks.iter().enumerate().find_map(|(index, task)| {
        worker.perform(index);
        if worker.moves.is_empty() {
            return None;
        }
        let aim = match task {
            Task::Place { home, line } => Aim::Place(tile(*home)?, *line),
            Task::PlacePair { corner, line } => {
                Aim::PlacePair(tile(corner.homes[0])?, tile(corner.homes[1])?, *line)
            }
            Task::Rotate => Aim::Rotate,
        };
        Some(MethodStep { aim, moves: worker.moves.iter().copied().collect() })
    })
}

/// Every move of the plan.
pub(crate) fn follow(plan: &Plan, board: &Board) -> Vec<crate::Move> {
    let mut worker = Worker::new(plan, board);
    (0..plan.tasks.len()).for_each(|task| worker.perform(task));
    worker.moves
}
