//! Minesweeper. A position has -1 for a covered cell, and a layout `true` for a mine.

use binkan_grid::{Budget, Cell, Seed, Size};
use binkan_mines::{
    Analysis, Certainties, Difficulty, Field, Figures, FirstClick, Layout, Level, NoGuessError,
    Number, Square, View,
};
use binkan_play::words::proof;
use binkan_translate::Translator;
use numpy::{PyArrayMethods, PyReadonlyArray1, PyReadonlyArray3};
use pyo3::prelude::*;

use crate::{
    batch::{self, Array, Boards, Limits, shaped, stacked},
    fault::{Fault, one_of, place, wrong},
};

const COVERED: i8 = -1;

pub(crate) fn shown(square: Square) -> i8 {
    if let Square::Open(number) = square { number.get() as i8 } else { COVERED }
}

pub(crate) fn mines_of(layout: &Layout) -> impl Iterator<Item = bool> {
    layout.size().cells().map(|cell| layout.is_mine(cell))
}

/// The boards, and the number of mines on each.
#[derive(FromPyObject)]
pub(crate) struct Positions<'py>(PyReadonlyArray3<'py, i8>, PyReadonlyArray1<'py, i64>);

impl Positions<'_> {
    /// With `each` values for each position, given its size.
    fn run<T: Clone + Default + Send + 'static>(
        &self,
        limits: Limits,
        each: fn(Size) -> usize,
        work: impl Fn(&View, &mut Budget, &mut [T]) -> Result<(), Fault> + Send + Sync + 'static,
    ) -> PyResult<(Vec<T>, Size)> {
        let (boards, mines) = (Boards::of(&self.0)?, self.1.to_vec()?);
        let (size, count) = (boards.size, boards.len().min(mines.len()));
        let values = batch::run(self.0.py(), limits, (count, each(size)), move |job, values| {
            let view = view(size, boards.get(job.index), mines[job.index])?;
            job.within(|budget| work(&view, budget, values))
        })?;
        Ok((values, size))
    }
}

fn view(size: Size, cells: &[i8], mines: i64) -> Result<View, Fault> {
    let is_wrong = |value: i8| !(COVERED..=8).contains(&value);
    if cells.iter().fold(false, |any, &value| any | is_wrong(value)) {
        let cell =
            place(size.cell_at(cells.iter().position(|&value| is_wrong(value)).unwrap_or(0)));
        return Err(Fault::Invalid(format!(
            "the cell at {cell:?} must be -1 for covered, or 0 to 8"
        )));
    }
    let mines = usize::try_from(mines)
        .map_err(|_| Fault::Invalid(format!("mines must not be negative, but is {mines}")))?;
    let square = |&value: &i8| Number::new(value.into()).map_or(Square::Covered, Square::Open);
    Ok(View::from_squares(size, mines, cells.iter().map(square).collect())
        .expect("a board has all its cells"))
}

#[pyfunction]
pub(crate) fn odds<'py>(
    py: Python<'py>,
    positions: Positions,
    limits: Limits,
) -> PyResult<Array<'py, f64>> {
    let (values, size) = positions.run(limits, Size::area, |view, budget, values| {
        let odds = Analysis::of(view, budget)?.odds();
        values
            .iter_mut()
            .zip(odds.risks())
            .for_each(|(value, risk)| *value = risk.unwrap_or(f64::NAN));
        Ok(())
    })?;
    stacked(py, values, size)
}

#[pyfunction]
pub(crate) fn safe<'py>(
    py: Python<'py>,
    positions: Positions,
    is_counted: bool,
    limits: Limits,
) -> PyResult<Array<'py, bool>> {
    let (values, size) = positions.run(limits, Size::area, move |view, budget, values| {
        let cells = match is_counted {
            true => Analysis::of(view, budget)?.odds().safe().collect(),
            false => Certainties::of(view, budget)?.safe(),
        };
        cells
            .into_iter()
            .filter_map(|cell| view.size().index(cell).ok())
            .for_each(|index| values[index] = true);
        Ok(())
    })?;
    stacked(py, values, size)
}

#[pyfunction]
pub(crate) fn best_moves<'py>(
    py: Python<'py>,
    positions: Positions,
    limits: Limits,
) -> PyResult<Array<'py, i64>> {
    let (values, _) = positions.run(
        limits,
        |_| 2,
        |view, budget, values| {
            let best =
                Analysis::of(view, budget)?.best_move(budget)?.map(|choice| place(choice.cell));
            values.copy_from_slice(
                &best.map_or([-1; 2], |(row, column)| [row as i64, column as i64]),
            );
            Ok(())
        },
    )?;
    let count = values.len() / 2;
    shaped(py, values, &[count, 2])
}

type Proved = ((usize, usize), Vec<(usize, usize)>, bool, Vec<String>);

#[pyfunction]
pub(crate) fn proofs(
    positions: Positions,
    lang: &str,
    limits: Limits,
) -> PyResult<Vec<Option<Proved>>> {
    let languages: Vec<_> = binkan_locales::LANGUAGES.iter().map(|it| (it.tag, it)).collect();
    let translator = Translator::of(one_of("lang", lang, &languages)?);
    let found = positions.run(
        limits,
        |_| 1,
        move |view, budget, values| {
            values[0] = Analysis::of(view, budget)?.easiest_proof(|_| true, budget)?.map(|found| {
                let clues = found.clues.iter().copied().map(place).collect();
                let steps =
                    proof::steps(&found, &[]).iter().map(|step| translator.say(step)).collect();
                (place(found.cell), clues, found.uses_mine_count, steps)
            });
            Ok(())
        },
    );
    Ok(found?.0)
}

/// Its height, width and mines.
#[pyfunction]
pub(crate) fn level(name: &str) -> PyResult<(usize, usize, usize)> {
    let levels = [
        ("beginner", Level::Beginner),
        ("intermediate", Level::Intermediate),
        ("expert", Level::Expert),
    ];
    let field = one_of("level", name, &levels)?.field();
    Ok((field.size().height(), field.size().width(), field.mines()))
}

/// The height, the width, the mines and the rule for the first click.
#[derive(FromPyObject)]
pub(crate) struct Dealing(usize, usize, usize, String);

impl Dealing {
    pub(crate) fn read(&self) -> PyResult<(Field, FirstClick)> {
        let rules = [
            ("safe", FirstClick::Safe),
            ("opening", FirstClick::Opening),
            ("any", FirstClick::Any),
        ];
        let field = Field::new(Size::new(self.1, self.0).map_err(wrong)?, self.2).map_err(wrong)?;
        Ok((field, one_of("first_click", &self.3, &rules)?))
    }
}

/// `logic` is whether no guess may be needed, and a difficulty. `series` is the seed and the count.
/// Gives the first cell too.
#[pyfunction]
pub(crate) fn deal<'py>(
    py: Python<'py>,
    dealing: Dealing,
    start: Option<(i64, i64)>,
    logic: (bool, Option<String>),
    series: (u64, usize),
    limits: Limits,
) -> PyResult<(Array<'py, bool>, (usize, usize))> {
    let ((field, rule), (no_guess, difficulty), (seed, count)) = (dealing.read()?, logic, series);
    let difficulties: Vec<_> = Difficulty::ALL.iter().map(|&it| (it.name(), it)).collect();
    let difficulty =
        difficulty.map(|name| one_of("difficulty", &name, &difficulties)).transpose()?;
    let on_board = |(row, column): (i64, i64)| {
        let cell = field.size().cell_from_one(row.saturating_add(1), column.saturating_add(1));
        cell.map_err(|_| wrong(format!("start {:?} is off the board", (row, column))))
    };
    let start: Cell = start.map_or(Ok(field.size().centre()), on_board)?;
    let values = batch::run(py, limits, (count, field.size().area()), move |job, values| {
        let seed = Seed(seed).nth(job.index as u64);
        let too_hard = |error: NoGuessError| Fault::TooHard(error.to_string());
        let layout = match difficulty {
            Some(difficulty) => {
                job.within(|budget| field.deal_graded(difficulty, seed, start, budget))
                    .map_err(too_hard)?
                    .layout
            }
            None if no_guess => {
                job.within(|budget| field.deal_no_guess(seed, start, budget))
                    .map_err(too_hard)?
                    .layout
            }
            None => field.deal(seed, rule, start).map_err(Fault::invalid)?,
        };
        values.iter_mut().zip(mines_of(&layout)).for_each(|(value, is_mine)| *value = is_mine);
        Ok(())
    })?;
    Ok((stacked(py, values, field.size())?, place(start)))
}

fn layout(size: Size, cells: &[i8]) -> Result<Layout, Fault> {
    if let Some(index) = cells.iter().position(|value| !(0..=1).contains(value)) {
        return Err(Fault::Invalid(format!(
            "the cell at {:?} must be 1 for a mine, or 0",
            place(size.cell_at(index))
        )));
    }
    Layout::new(
        size,
        size.cells().zip(cells).filter(|(_, value)| **value == 1).map(|(cell, _)| cell),
    )
    .map_err(Fault::invalid)
}

#[pyfunction]
pub(crate) fn numbers<'py>(
    layouts: PyReadonlyArray3<'py, i8>,
    limits: Limits,
) -> PyResult<Array<'py, i8>> {
    let boards = Boards::of(&layouts)?;
    let size = boards.size;
    let values =
        batch::run(layouts.py(), limits, (boards.len(), size.area()), move |job, values| {
            let layout = layout(size, boards.get(job.index))?;
            let number = |cell| layout.number(cell).map_or(COVERED, |number| number.get() as i8);
            values.iter_mut().zip(size.cells()).for_each(|(value, cell)| *value = number(cell));
            Ok(())
        })?;
    stacked(layouts.py(), values, size)
}

/// For each layout: 3BV, openings, islands and ZiNi.
#[pyfunction]
pub(crate) fn figures<'py>(
    layouts: PyReadonlyArray3<'py, i8>,
    limits: Limits,
) -> PyResult<Array<'py, i64>> {
    let boards = Boards::of(&layouts)?;
    let shape = [boards.len(), 4];
    let values = batch::run(layouts.py(), limits, shape.into(), move |job, values| {
        let layout = layout(boards.size, boards.get(job.index))?;
        let figures = Figures::of(&layout);
        values.copy_from_slice(
            &[figures.bbbv(), figures.openings(), figures.islands(), figures.zini()]
                .map(|it| it as i64),
        );
        Ok(())
    })?;
    shaped(layouts.py(), values, &shape)
}
