//! An action opens the cell with that index in reading order. A win gives 1, and a mine -1.

use binkan_grid::Seed;
use binkan_mines::{Board, Field, FirstClick, Move, Status};
use binkan_play::{Deal, words::Wording};
use binkan_translate::Translator;
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use super::{Game, Games, Seating, State, Stepped};
use crate::{
    fault::Fault,
    mines::{Dealing, shown},
};

#[derive(Clone)]
struct Mines {
    field: Field,
    rule: FirstClick,
    no_guess: bool,
    seed: Seed,
    /// It is dealt at the first action.
    board: Option<Board>,
}

impl Game for Mines {
    type Cell = i8;

    fn restart(&mut self, seed: Seed) {
        (self.seed, self.board) = (seed, None);
    }

    fn act(&mut self, action: usize) -> Result<f32, Fault> {
        let cell = self.field.size().cell_at(action);
        let board = match &mut self.board {
            Some(board) => board,
            None => {
                let Self { field, rule: first_click, seed, no_guess, .. } = *self;
                let dealt = Deal { field, seed, first_click, no_guess }.layout(cell);
                self.board.insert(Board::new(dealt.map_err(|error| {
                    Fault::Invalid(Translator::english().say(&error.wording()))
                })?))
            }
        };
        let _ = board.apply(Move::Open(cell));
        Ok(match board.status() {
            Status::Playing => 0.0,
            Status::Won => 1.0,
            Status::Lost { .. } => -1.0,
        })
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
    fn new(dealing: Dealing, no_guess: bool, seating: Seating) -> PyResult<Self> {
        let (field, rule) = dealing.read()?;
        let game = Mines { field, rule, no_guess, seed: Seed(0), board: None };
        Ok(Self(Games::new(game, field.size(), field.size().area(), seating)))
    }

    fn state(&self) -> State {
        self.0.state()
    }

    fn restore(&mut self, state: State) -> PyResult<()> {
        self.0.restore(state)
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
