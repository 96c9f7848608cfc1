//! How far from home a board is after each move of a game.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use binkan_grid::{Budget, Cell, Exhausted};

use crate::{
    Board, IllegalMove, Metric, Move, Moves, Shelf, Unsolved, solve::with_tables, solve_exactly,
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The moves left at the start, and after each move.
    pub distances: Vec<usize>,
    /// If not, each is the sum of the tiles' distances from home, which is a lower bound.
    pub exact: bool,
}

fn apart(one: Cell, other: Cell) -> usize {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column())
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
        let exact = (start.shape().area() <= 16)
            .then(|| exact(start, moves, shelf, budget, on_move).ok())
            .flatten();
        Ok(Self { exact: exact.is_some(), distances: exact.unwrap_or(estimates) })
    }
}

fn estimates(start: &Board, moves: &[Move]) -> Result<Vec<usize>, IllegalMove> {
    let (shape, mut board) = (start.shape(), start.clone());
    let from_home =
        |board: &Board, cell| board.tile_at(cell).map_or(0, |tile| apart(tile.home(shape), cell));
    let mut distance: usize = shape.cells().map(|cell| from_home(start, cell)).sum();
    let mut distances = vec![distance];
    for &step in moves {
        let to = board.blank();
        board.slide(step)?;
        let before = board.tile_at(to).map_or(0, |tile| apart(tile.home(shape), board.blank()));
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
    const MOST_REMEMBERED: usize = 100_000;
    let mut board = start.clone();
    let mut way = solve_exactly(&board, Metric::SingleTile, shelf, budget)?.to_vec();
    let mut distances = vec![way.len()];
    let mut seen = BTreeMap::new();
    for (done, &step) in moves.iter().enumerate() {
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

impl Board {
    /// The fewest moves that do what `moves` do, on a board of any size.
    pub fn shortcut(&self, moves: &[Move], budget: &mut Budget) -> Option<Moves> {
        let (target, shape) = (self.after(moves).ok()?, self.shape());
        let mut goals = vec![Cell::new(0, 0); shape.area()];
        shape
            .cells()
            .zip(target.numbers())
            .for_each(|(cell, &number)| goals[usize::from(number)] = cell);
        let tiles = shape.cells().zip(self.numbers()).filter(|&(_, &number)| number != 0);
        let least: usize =
            tiles.map(|(cell, &number)| apart(cell, goals[usize::from(number)])).sum();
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
    /// By tile.
    goals: Vec<Cell>,
    path: Vec<Move>,
}

impl Shortcut {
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
                least + apart(to, goal) - apart(self.board.blank(), goal),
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
