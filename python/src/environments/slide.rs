//! An action slides a tile up, down, left or right. Every step gives -1.

use binkan_grid::{Random, Seed};
use binkan_slide::{Board, Move};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use super::{Game, Games, Seating, State, Stepped};
use crate::{
    fault::Fault,
    slide::{shape, size_of},
};

const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

#[derive(Clone)]
struct Slide {
    board: Board,
    is_solved: bool,
    /// The random moves that make a start. With none, it is drawn from all boards.
    scramble: Option<usize>,
}

impl Slide {
    /// It never takes a move straight back, and goes on if it should end at home.
    fn walk(&mut self, moves: usize, seed: Seed) {
        let (mut random, mut last, mut made) = (Random::new(seed), None, 0);
        self.board = Board::solved(self.board.shape());
        while made < moves || self.board.is_solved() {
            let step = MOVES[random.below(MOVES.len())];
            if last != Some(step.opposite()) && self.board.slide(step).is_ok() {
                (last, made) = (Some(step), made + 1);
            }
        }
    }
}

impl Game for Slide {
    type Cell = i16;

    fn restart(&mut self, seed: Seed) {
        match self.scramble {
            Some(moves) => self.walk(moves, seed),
            None => self.board = Board::scrambled(self.board.shape(), seed),
        }
        self.is_solved = false;
    }

    fn act(&mut self, action: usize) -> Result<f32, Fault> {
        self.is_solved = self.board.slide(MOVES[action]).is_ok() && self.board.is_solved();
        Ok(-1.0)
    }

    fn has_ended(&self) -> bool {
        self.is_solved
    }

    fn observe(&self, cells: &mut [i16], mask: &mut [i8]) {
        cells
            .iter_mut()
            .zip(self.board.numbers())
            .for_each(|(cell, &number)| *cell = number as i16);
        mask.copy_from_slice(&MOVES.map(|step| i8::from(self.board.tile_moved_by(step).is_some())));
    }
}

#[pyclass]
pub(crate) struct SlideGames(Games<Slide>);

#[pymethods]
impl SlideGames {
    #[new]
    fn new(sides: (usize, usize), scramble: Option<usize>, seating: Seating) -> PyResult<Self> {
        let shape = shape(sides.0, sides.1)?;
        let game = Slide { board: Board::solved(shape), is_solved: true, scramble };
        Ok(Self(Games::new(game, size_of(shape), MOVES.len(), seating)))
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
    ) -> PyResult<Stepped<'py, i16>> {
        self.0.reset(py, &seeds)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Stepped<'py, i16>> {
        self.0.step(py, &actions)
    }
}
