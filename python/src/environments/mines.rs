//! An action opens the cell with that index in reading order. A win gives 1, and a mine -1.

use binkan_grid::Seed;
use binkan_mines::{Board, Field, FirstClick, Move, Status};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use super::{Game, Games, Seating, Stepped};
use crate::mines::{Dealing, shown};

#[derive(Clone)]
struct Mines {
    field: Field,
    rule: FirstClick,
    seed: Seed,
    /// It is dealt at the first action.
    board: Option<Board>,
}

impl Game for Mines {
    type Cell = i8;

    fn restart(&mut self, seed: Seed) {
        (self.seed, self.board) = (seed, None);
    }

    fn act(&mut self, action: usize) -> f32 {
        let cell = self.field.size().cell_at(action);
        let deal = || {
            Board::new(
                self.field.deal(self.seed, self.rule, cell).expect("the cell is on the board"),
            )
        };
        let board = self.board.get_or_insert_with(deal);
        let _ = board.apply(Move::Open(cell));
        match board.status() {
            Status::Playing => 0.0,
            Status::Won => 1.0,
            Status::Lost { .. } => -1.0,
        }
    }

    fn has_ended(&self) -> bool {
        self.board.as_ref().is_some_and(Board::has_ended)
    }

    fn observe(&self, cells: &mut [i8], mask: &mut [i8]) {
        match &self.board {
            Some(board) => cells
                .iter_mut()
                .zip(board.view().squares())
                .for_each(|(cell, &square)| *cell = shown(square)),
            None => cells.fill(-1),
        }
        mask.iter_mut().zip(cells).for_each(|(allowed, cell)| *allowed = i8::from(*cell < 0));
    }
}

#[pyclass]
pub(crate) struct MinesGames(Games<Mines>);

#[pymethods]
impl MinesGames {
    #[new]
    fn new(dealing: Dealing, seating: Seating) -> PyResult<Self> {
        let (field, rule) = dealing.read()?;
        let game = Mines { field, rule, seed: Seed(0), board: None };
        Ok(Self(Games::new(game, field.size(), field.size().area(), seating)))
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        Self(self.0.clone())
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: PyReadonlyArray1<u64>,
    ) -> PyResult<Stepped<'py, i8>> {
        self.0.reset(py, &seeds)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Stepped<'py, i8>> {
        self.0.step(py, &actions)
    }
}
