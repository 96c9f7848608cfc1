//! Goals other than the tiles in order with the blank last.
//!
//! Mirroring a board and renumbering its tiles changes no distance, so a goal whose blank is in a
//! corner is the usual goal in disguise. Any other is a few moves away from such a one.

mod search;

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Cell};

use crate::{Arrangement, Board, BoardError, Goal, Move, Moves, Shape, Solution, Tile};

/// A goal, and the way to see a written board so that the solvers' own goal stands for it.
#[derive(Clone, Debug)]
pub struct Target {
    goal: Arrangement,
    /// Whether rows, and columns, are mirrored to bring the goal's blank towards the last corner.
    mirrors: [bool; 2],
    /// The solvers' number for each written one.
    renumbered: Vec<usize>,
    /// And the reverse.
    written: Vec<usize>,
    /// The moves from the solvers' goal to this one. There are none if its blank is in a corner.
    last_leg: Moves,
}

impl Target {
    /// One of the two goals that have a name.
    pub fn named(goal: Goal, shape: Shape) -> Self {
        let first = usize::from(goal == Goal::BlankLast);
        let numbers = (first..first + shape.area()).map(|number| number % shape.area()).collect();
        Self::new(Arrangement::new(shape, numbers).expect("each number is there once"))
    }

    /// Any goal.
    pub fn new(goal: Arrangement) -> Self {
        let shape = goal.shape();
        let blank = shape.cell_at(goal.numbers().iter().position(|&tile| tile == 0).unwrap_or(0));
        let mirrors =
            [blank.row() * 2 < shape.height() - 1, blank.column() * 2 < shape.width() - 1];
        let mut board = mirrored(&goal, mirrors);
        let mut to_corner = Vec::new();
        for step in [Move::Up, Move::Left] {
            while board.slide(step).is_ok() {
                to_corner.push(step);
            }
        }
        let mut renumbered = vec![0; shape.area()];
        for (index, &tile) in board.numbers().iter().enumerate() {
            renumbered[usize::from(tile)] = (index + 1) % shape.area();
        }
        let last_leg = to_corner.iter().rev().map(|step| step.opposite()).collect();
        let mut written = vec![0; shape.area()];
        renumbered.iter().enumerate().for_each(|(number, &own)| written[own] = number);
        Self { goal, mirrors, renumbered, written, last_leg }
    }

    /// The goal as it was written.
    pub fn goal(&self) -> &Arrangement {
        &self.goal
    }

    /// Whether solving [`Target::board`] is the same as reaching this goal.
    pub fn has_blank_in_a_corner(&self) -> bool {
        self.last_leg.is_empty()
    }

    /// The written tiles as the solvers see them.
    pub fn board(&self, tiles: &Arrangement) -> Result<Board, BoardError> {
        let (expected, found) = (self.goal.shape(), tiles.shape());
        if expected != found {
            return Err(BoardError::WrongShape { expected, found });
        }
        let seen = mirrored(tiles, self.mirrors);
        let numbers: Vec<_> =
            seen.numbers().iter().map(|&tile| self.renumbered[usize::from(tile)]).collect();
        Board::new(found, &numbers)
    }

    /// What is written on one of the solvers' tiles.
    pub fn written_number(&self, tile: Tile) -> usize {
        self.written[tile.number()]
    }

    /// The reverse of [`Target::board`]: the written numbers in reading order, with 0 for the blank.
    pub fn written(&self, board: &Board) -> Vec<usize> {
        let numbers =
            board.numbers().iter().map(|&number| self.written[usize::from(number)]).collect();
        let tiles = Arrangement::new(board.shape(), numbers).expect("each number is there once");
        mirrored(&tiles, self.mirrors).numbers().iter().map(|&number| number.into()).collect()
    }

    /// Translates moves between the solvers' board and the written one. It is its own inverse.
    pub fn orient(&self, moves: Moves) -> Moves {
        let is_mirrored =
            |step: Move| self.mirrors[usize::from(matches!(step, Move::Left | Move::Right))];
        moves.iter().map(|&step| if is_mirrored(step) { step.opposite() } else { step }).collect()
    }

    /// Carries a solution of the solvers' board on to this goal, and seeks a shorter one while the
    /// budget lasts. The moves are for the solvers' board.
    pub fn reach(&self, board: &Board, to_corner: Solution, budget: &mut Budget) -> Solution {
        if self.has_blank_in_a_corner() {
            return to_corner;
        }
        let metric = to_corner.metric;
        let moves =
            Moves::without_reversals(to_corner.moves.iter().chain(&*self.last_leg).copied());
        let lower_bound = to_corner.lower_bound.saturating_sub(self.last_leg.length(metric));
        search::shorten(board, &self.end(), Solution { moves, metric, lower_bound }, budget)
    }

    /// The goal as the solvers see it.
    pub fn end(&self) -> Board {
        Board::solved(self.goal.shape()).after(&self.last_leg).expect("the blank came this way")
    }
}

/// It is only slid about and looked at, so it need not be solvable.
fn mirrored(tiles: &Arrangement, [rows, columns]: [bool; 2]) -> Board {
    let shape = tiles.shape();
    let source = |cell: Cell| {
        let row = if rows { shape.height() - 1 - cell.row() } else { cell.row() };
        let column = if columns { shape.width() - 1 - cell.column() } else { cell.column() };
        tiles.numbers()[row * shape.width() + column] as u16
    };
    Board::unchecked(shape, shape.cells().map(source).collect())
}
