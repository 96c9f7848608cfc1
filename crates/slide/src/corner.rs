//! The bottom right corner of a board, as a board of its own. It is what is left once the rows above
//! it and the columns to its left are home.

use binkan_grid::{Budget, Cell};

use crate::{
    Board, Effort, Metric, Move, Shape, Shelf, Solution, Unsolved, optimal::SMALL_CELLS, solve,
    solve::NODES_FOR_A_MOMENT, solve_exactly, solve_fast,
};

impl Shape {
    /// Its smallest corner that holds all the cells.
    pub(crate) fn corner_round(self, cells: impl Iterator<Item = Cell>) -> Self {
        let (width, height) =
            cells.fold((Self::MIN_SIDE, Self::MIN_SIDE), |(width, height), cell| {
                (width.max(self.width() - cell.column()), height.max(self.height() - cell.row()))
            });
        Self::new(width, height).unwrap_or(self)
    }
}

impl Board {
    /// The cells that do not hold their own tile.
    pub(crate) fn unsolved_cells(&self) -> impl Iterator<Item = Cell> {
        let is_home =
            |cell: Cell| self.tile_at(cell).is_some_and(|it| it.home(self.shape()) == cell);
        self.shape().cells().filter(move |&cell| !is_home(cell))
    }

    /// All that lies outside the corner must be home.
    #[doc(hidden)]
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
    #[doc(hidden)]
    pub fn last_corner(&self, moves: &[Move]) -> Option<(usize, Shape)> {
        let (shape, mut board) = (self.shape(), self.after(moves).ok()?);
        let (mut corner, mut found) = (shape.corner_round(board.unsolved_cells()), None);
        for ply in (0..=moves.len()).rev() {
            let first = shape.cell_at(
                shape.area() - 1 - (corner.height() - 1) * shape.width() - (corner.width() - 1),
            );
            corner = shape.corner_round([first, board.blank()].into_iter());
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
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub solution: Solution,
    /// The corner inside which nothing is shorter, if that is all that is proved.
    pub inside: Option<Shape>,
}

impl Way {
    /// One that is proved shortest, on the whole board or inside a corner.
    pub fn proved(board: &Board, shelf: &dyn Shelf, budget: &mut Budget) -> Result<Self, Unsolved> {
        let (shape, metric) = (board.shape(), Metric::SingleTile);
        let patience = if shape.area() <= SMALL_CELLS { u64::MAX } else { NODES_FOR_A_MOMENT };
        let unsolved =
            match budget.lend(patience, |share| solve_exactly(board, metric, shelf, share)) {
                Ok(moves) => {
                    return Ok(Self { solution: Solution::shortest(moves, metric), inside: None });
                }
                Err(unsolved) => unsolved,
            };
        let corner = shape.corner_round(board.unsolved_cells());
        if corner == shape || corner.area() > SMALL_CELLS {
            return Err(unsolved);
        }
        let moves =
            solve_exactly(&board.corner(corner), metric, shelf, budget).or(Err(unsolved))?;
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
            let mut solution = solve_fast(board, metric, Effort::Usual, budget);
            solution.lower_bound = solution.lower_bound.max(unsolved.lower_bound());
            Self { solution, inside: None }
        })
    }
}
