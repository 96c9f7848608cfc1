//! How far from home a board is after each move of a game.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use binkan_grid::Budget;

use crate::{
    Board, IllegalMove, Metric, Move, Shelf, Unsolved, optimal::SMALL_CELLS, solve::with_tables,
    solve_exactly,
};

/// How far from home each position of a game was, in single-tile moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The moves left at the start, and after each move.
    pub distances: Vec<usize>,
    /// If not, each is the sum of the tiles' distances from home, which is a lower bound.
    pub exact: bool,
}

impl Progress {
    /// Exact up to 16 cells, if the budget lasts. `on_move` hears how many moves are done.
    pub fn of(
        start: &Board,
        moves: &[Move],
        shelf: &dyn Shelf,
        budget: &mut Budget,
        on_move: &dyn Fn(usize),
    ) -> Result<Self, IllegalMove> {
        let estimates = estimates(start, moves)?;
        let exact = (start.shape().area() <= SMALL_CELLS)
            .then(|| exact(start, moves, shelf, budget, on_move).ok())
            .flatten();
        Ok(Self { exact: exact.is_some(), distances: exact.unwrap_or(estimates) })
    }
}

fn estimates(start: &Board, moves: &[Move]) -> Result<Vec<usize>, IllegalMove> {
    let (shape, mut board) = (start.shape(), start.clone());
    let from_home =
        |board: &Board, cell| board.tile_at(cell).map_or(0, |tile| tile.home(shape).steps_to(cell));
    let mut distance: usize = shape.cells().map(|cell| from_home(start, cell)).sum();
    let mut distances = vec![distance];
    for &step in moves {
        let to = board.blank();
        board.slide(step)?;
        let before = board.tile_at(to).map_or(0, |tile| tile.home(shape).steps_to(board.blank()));
        distance = distance + from_home(&board, to) - before;
        distances.push(distance);
    }
    Ok(distances)
}

/// A move changes the distance by exactly one, so each needs at most one search, at one depth. A
/// move along the shortest way already in hand, or to a position seen before, needs none.
fn exact(
    start: &Board,
    moves: &[Move],
    shelf: &dyn Shelf,
    budget: &mut Budget,
    on_move: &dyn Fn(usize),
) -> Result<Vec<usize>, Unsolved> {
    /// Each position keeps a whole solution, so this bounds the memory of a very long game.
    const MOST_REMEMBERED: usize = 100_000;
    let mut board = start.clone();
    let mut way = solve_exactly(&board, Metric::SingleTile, shelf, budget)?.to_vec();
    let mut distances = vec![way.len()];
    let mut seen = BTreeMap::new();
    for (done, &step) in moves.iter().enumerate() {
        budget.pace(1).map_err(|_| Unsolved::Exhausted { lower_bound: 0 })?;
        on_move(done);
        if seen.len() < MOST_REMEMBERED {
            seen.insert(board.numbers().to_vec(), way.clone());
        }
        board.slide(step).map_err(|_| Unsolved::WrongTables)?;
        way = if way.first() == Some(&step) {
            way[1..].to_vec()
        } else if let Some(known) = seen.get(board.numbers()) {
            known.clone()
        } else {
            let closer = |length| {
                with_tables(board.shape(), Metric::SingleTile, shelf, budget, |tables, share| {
                    tables.solve_in(&board, length, share)
                })
            };
            let closer = way.len().checked_sub(1).map(closer).transpose()?.flatten();
            closer.map_or_else(|| [&[step.opposite()], &way[..]].concat(), |moves| moves.to_vec())
        };
        distances.push(way.len());
    }
    Ok(distances)
}
