//! The bottom right corner of a board, as a board of its own. It is what is left once the rows above
//! it and the columns to its left are home.

use binkan_grid::{Budget, Cell};

use crate::{
    Board, Effort, Metric, Move, Moves, Shape, Shelf, Solution, Unsolved, fast::solve_soon,
    optimal::SMALL_CELLS, solve, solve::NODES_FOR_A_MOMENT, solve_exactly,
};

impl Shape {
    /// The smallest of its corners that holds one of them and a cell.
    fn corner_with(self, corner: Self, cell: Cell) -> Self {
        let width = corner.width().max(self.width() - cell.column());
        Self::new(width, corner.height().max(self.height() - cell.row())).unwrap_or(self)
    }
}

impl Board {
    /// The smallest corner outside which every tile is home.
    pub(crate) fn unsolved_corner(&self) -> Shape {
        let shape = self.shape();
        let is_home = |cell: Cell| self.tile_at(cell).is_some_and(|it| it.home(shape) == cell);
        let unsolved = shape.cells().filter(|&cell| !is_home(cell));
        unsolved.fold(Shape::SMALLEST, |corner, cell| shape.corner_with(corner, cell))
    }

    /// The shortest finish inside that corner, if it is a part of the board and has tables.
    pub(crate) fn shortest_inside(
        &self,
        metric: Metric,
        shelf: &dyn Shelf,
        budget: &mut Budget,
    ) -> Option<(Moves, Shape)> {
        let corner = self.unsolved_corner();
        (corner != self.shape() && corner.area() <= SMALL_CELLS).then_some(())?;
        Some((solve_exactly(&self.corner(corner), metric, shelf, budget).ok()?, corner))
    }

    /// All that lies outside the corner must be home.
    pub fn corner(&self, part: Shape) -> Self {
        let whole = self.shape();
        let (top, left) = (whole.height() - part.height(), whole.width() - part.width());
        let number =
            |home: Cell| ((home.row() - top) * part.width() + home.column() - left + 1) as u16;
        let cells = whole.cells().filter(|cell| cell.row() >= top && cell.column() >= left);
        let numbers =
            cells.map(|cell| self.tile_at(cell).map_or(0, |tile| number(tile.home(whole))));
        Self::unchecked(part, numbers.collect())
    }

    /// The first ply from which some legal moves, and all that they leave unsolved, keep to a corner
    /// that has tables; and that corner.
    pub fn last_corner(&self, moves: &[Move]) -> Option<(usize, Shape)> {
        let (shape, mut board) = (self.shape(), self.after(moves).ok()?);
        let (mut corner, mut found) = (board.unsolved_corner(), None);
        for ply in (0..=moves.len()).rev() {
            corner = shape.corner_with(corner, board.blank());
            if corner.area() > SMALL_CELLS {
                break;
            }
            found = Some((ply, corner));
            if let Some(before) = ply.checked_sub(1) {
                board.slide(moves[before].opposite()).ok()?;
            }
        }
        found
    }
}

/// A solution for a player who is waiting.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    /// The moves, with the lower bound for the whole board.
    pub solution: Solution,
    /// The corner inside which nothing is shorter, if that is all that is proved.
    pub inside: Option<Shape>,
}

impl Way {
    /// One that is proved shortest, on the whole board or inside a corner.
    pub fn proved(board: &Board, shelf: &dyn Shelf, budget: &mut Budget) -> Result<Self, Unsolved> {
        let metric = Metric::SingleTile;
        let (patience, inside) = match board.shape().area() {
            ..=SMALL_CELLS => (u64::MAX, None),
            _ => (NODES_FOR_A_MOMENT, board.shortest_inside(metric, shelf, budget)),
        };
        let unsolved =
            match budget.lend(patience, |share| solve_exactly(board, metric, shelf, share)) {
                Ok(moves) => {
                    return Ok(Self { solution: Solution::shortest(moves, metric), inside: None });
                }
                Err(unsolved) => unsolved,
            };
        let (moves, corner) = inside.ok_or(unsolved)?;
        let lower_bound = unsolved.lower_bound().max(board.lower_bound(metric));
        let solution = Solution { moves, metric, lower_bound };
        Ok(Self { inside: Some(corner).filter(|_| !solution.is_optimal()), solution })
    }

    /// A proved one where that is quick, and otherwise a short one.
    pub fn short(board: &Board, shelf: &dyn Shelf, budget: &mut Budget) -> Self {
        let metric = Metric::SingleTile;
        if board.shape().area() <= SMALL_CELLS {
            return Self {
                solution: solve(board, metric, Effort::Usual, shelf, budget),
                inside: None,
            };
        }
        Self::proved(board, shelf, budget).unwrap_or_else(|unsolved| {
            let mut solution = solve_soon(board, budget);
            solution.lower_bound = solution.lower_bound.max(unsolved.lower_bound());
            Self { solution, inside: None }
        })
    }
}
