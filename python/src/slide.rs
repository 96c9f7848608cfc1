//! The sliding puzzle. A board has 0 for the blank, which is last in the goal.

use std::sync::LazyLock;

use binkan_grid::{Seed, Size};
use binkan_slide::{
    Board, BoardError, Effort, Metric, Shape, farthest_distance, solve, solve_exactly, solve_fast,
};
use binkan_store::{Folders, TableCache};
use numpy::PyReadonlyArray3;
use pyo3::prelude::*;

use crate::{
    batch::{self, Array, Boards, Job, Limits, shaped, stacked},
    fault::{Fault, one_of, wrong},
};

/// The same tables on disk as the program's.
static TABLES: LazyLock<TableCache> = LazyLock::new(|| TableCache::new(&Folders::usual()));

pub(crate) fn shape(height: usize, width: usize) -> PyResult<Shape> {
    Shape::new(width, height).map_err(|error| wrong(format!("shape ({height}, {width}): {error}")))
}

pub(crate) fn size_of(shape: Shape) -> Size {
    Size::new(shape.width(), shape.height()).expect("a shape is a size")
}

fn read_metric(name: &str) -> PyResult<Metric> {
    one_of("metric", name, &[("stm", Metric::SingleTile), ("mtm", Metric::MultiTile)])
}

fn each_board<T: Clone + Default + Send + 'static>(
    tiles: &PyReadonlyArray3<i64>,
    limits: Limits,
    work: impl Fn(&Board, &Job) -> Result<T, Fault> + Send + Sync + 'static,
) -> PyResult<Vec<T>> {
    let boards = Boards::of(tiles)?;
    let shape = shape(boards.size.height(), boards.size.width())?;
    batch::run(tiles.py(), limits, (boards.len(), 1), move |job, values| {
        let numbers = boards.get(job.index).iter().map(|&number| {
            usize::try_from(number).map_err(|_| {
                Fault::Invalid(format!("a tile must not be negative, but one is {number}"))
            })
        });
        let board = Board::new(shape, &numbers.collect::<Result<Vec<_>, _>>()?).map_err(
            |error| match error {
                BoardError::Unsolvable => Fault::Contradiction(
                    "the board is unsolvable: no moves lead to the goal with the blank last".into(),
                ),
                _ => Fault::invalid(error),
            },
        )?;
        values[0] = work(&board, job)?;
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn distances<'py>(
    tiles: PyReadonlyArray3<'py, i64>,
    metric: &str,
    limits: Limits,
) -> PyResult<Array<'py, i64>> {
    let metric = read_metric(metric)?;
    let values = each_board(&tiles, limits, move |board, job| {
        let found = TABLES.within(job.time, &|| job.is_wanted(), |shelf, budget| {
            solve_exactly(board, metric, shelf, budget)
        });
        found.map(|moves| moves.length(metric) as i64).map_err(|unsolved| {
            let least = unsolved.lower_bound();
            Fault::TooHard(format!("the board is too hard to prove: it takes at least {least} moves, and solve() gives a short way"))
        })
    })?;
    let count = values.len();
    shaped(tiles.py(), values, &[count])
}

/// For each board: a letter for each tile moved, the length in the metric, and the lower bound.
#[pyfunction]
pub(crate) fn solutions(
    tiles: PyReadonlyArray3<i64>,
    metric: &str,
    is_fast: bool,
    limits: Limits,
) -> PyResult<Vec<(String, usize, usize)>> {
    let metric = read_metric(metric)?;
    each_board(&tiles, limits, move |board, job| {
        let solution =
            TABLES.within(job.time, &|| job.is_wanted(), |shelf, budget| match is_fast {
                true => solve_fast(board, metric, Effort::Usual, budget),
                false => solve(board, metric, Effort::Usual, shelf, budget),
            });
        Ok((
            solution.moves.iter().map(|step| step.letter()).collect(),
            solution.length(),
            solution.lower_bound,
        ))
    })
}

#[pyfunction]
pub(crate) fn scrambles(
    py: Python<'_>,
    sides: (usize, usize),
    distance: Option<usize>,
    series: (u64, usize),
    limits: Limits,
) -> PyResult<Array<'_, i16>> {
    let (shape, (seed, count)) = (shape(sides.0, sides.1)?, series);
    match (distance, farthest_distance(shape)) {
        (Some(_), None) => return Err(wrong("distance works for boards of up to 16 cells")),
        (Some(distance), Some(most)) if distance > most => {
            return Err(wrong(format!(
                "no board of this shape is more than {most} moves from home"
            )));
        }
        _ => {}
    }
    let values = batch::run(py, limits, (count, shape.area()), move |job, values| {
        let seed = Seed(seed).nth(job.index as u64);
        let board = match distance {
            None => Board::scrambled(shape, seed),
            Some(distance) => TABLES
                .within(job.time, &|| job.is_wanted(), |shelf, budget| {
                    Board::at_distance(shape, distance, seed, shelf, budget)
                })
                .map_err(|_| {
                    Fault::TooHard("no board at that distance was found within time_limit".into())
                })?,
        };
        values.iter_mut().zip(board.numbers()).for_each(|(value, &number)| *value = number as i16);
        Ok(())
    })?;
    stacked(py, values, size_of(shape))
}
