//! Lower bounds that need no tables, and the plain search built on them.
//!
//! The Manhattan distance adds up each tile's rows and columns from home. Two tiles that are in
//! their own line but in the wrong order are a linear conflict: one must step out of the line and
//! back, which is two moves that the distance does not count.

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted};

use crate::{Board, Metric, Move, Moves, Unsolved};

impl Board {
    /// No solution is shorter than this. For single tiles it is the Manhattan distance plus linear
    /// conflicts (Hansson, Mayer and Yung 1992).
    pub fn lower_bound(&self, metric: Metric) -> usize {
        let shape = self.shape();
        let (mut vertical, mut horizontal) = (0, 0);
        for (cell, home) in
            shape.cells().filter_map(|cell| Some((cell, self.tile_at(cell)?.home(shape))))
        {
            vertical += cell.row().abs_diff(home.row());
            horizontal += cell.column().abs_diff(home.column());
        }
        horizontal +=
            (0..shape.width()).map(|column| self.detours_from_column(column)).sum::<usize>();
        vertical += (0..shape.height()).map(|row| self.detours_from_row(row)).sum::<usize>();
        match metric {
            Metric::SingleTile => vertical + horizontal,
            Metric::MultiTile => {
                vertical.div_ceil(shape.height() - 1) + horizontal.div_ceil(shape.width() - 1)
            }
        }
    }

    fn detours_from_row(&self, row: usize) -> usize {
        let width = self.shape().width();
        detours(
            homes(self.numbers()[row * width..][..width].iter()).filter(|home| home / width == row),
        )
    }

    fn detours_from_column(&self, column: usize) -> usize {
        let width = self.shape().width();
        detours(
            homes(self.numbers()[column..].iter().step_by(width))
                .filter(|home| home % width == column),
        )
    }

    /// The part of the single-tile bound that depends on where the tile at `index` is.
    fn bound_around(&self, index: usize, step: Move) -> usize {
        let shape = self.shape();
        let (cell, home) =
            (shape.cell_at(index), shape.cell_at(usize::from(self.numbers()[index]) - 1));
        match step {
            Move::Up | Move::Down => {
                cell.row().abs_diff(home.row()) + self.detours_from_row(home.row())
            }
            Move::Left | Move::Right => {
                cell.column().abs_diff(home.column()) + self.detours_from_column(home.column())
            }
        }
    }
}

fn homes<'a>(numbers: impl Iterator<Item = &'a u16>) -> impl Iterator<Item = usize> {
    numbers.filter_map(|&number| usize::from(number).checked_sub(1))
}

/// Of the tiles in their own line, all but a longest rising run must step out and back.
///
/// The run is a longest increasing subsequence, found by patience sorting: `run_ends[n]` is the
/// lowest home that ends a run of `n + 1` tiles.
fn detours(homes: impl Iterator<Item = usize>) -> usize {
    let mut run_ends = [0u16; crate::Shape::MAX_SIDE];
    let (mut tiles, mut longest) = (0, 0);
    for home in homes {
        let place = run_ends[..longest].partition_point(|&end| usize::from(end) < home);
        run_ends[place] = home as u16;
        longest = longest.max(place + 1);
        tiles += 1;
    }
    2 * (tiles - longest)
}

/// The fewest single-tile moves, by plain iterative deepening. It takes any size but finishes only
/// on boards near home. It is also the reference that the fast solvers are tested against.
pub fn search_without_tables(board: &Board, budget: &mut Budget) -> Result<Moves, Unsolved> {
    /// Keeps the recursion shallow; no deeper search would finish.
    const DEEPEST: usize = 1000;
    let estimate = board.lower_bound(Metric::SingleTile);
    let mut path = Vec::new();
    let mut lower_bound = estimate;
    while lower_bound <= DEEPEST {
        match descend(&mut board.clone(), estimate, lower_bound, &mut path, budget) {
            Ok(true) => return Ok(path.into_iter().collect()),
            // All solutions of a board have the same parity.
            Ok(false) => lower_bound += 2,
            Err(Exhausted) => break,
        }
    }
    Err(Unsolved::Exhausted { lower_bound })
}

/// Whether `left` moves solve the board. If so they are added to `path`, and otherwise both are as
/// they were.
fn descend(
    board: &mut Board,
    estimate: usize,
    left: usize,
    path: &mut Vec<Move>,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    if estimate == 0 || estimate > left {
        return Ok(estimate == 0);
    }
    budget.spend(1)?;
    // Each move reads a whole row or column.
    budget.pace(board.shape().width().max(board.shape().height()))?;
    for step in Move::ALL {
        let to = board.blank_index();
        let from =
            board.shape().blank_after(to, step).filter(|_| path.last() != Some(&step.opposite()));
        let Some(from) = from else { continue };
        let others = estimate - board.bound_around(from, step);
        board.slide_from(from);
        path.push(step);
        if descend(board, others + board.bound_around(to, step), left - 1, path, budget)? {
            return Ok(true);
        }
        path.pop();
        board.slide_from(to);
    }
    Ok(false)
}
