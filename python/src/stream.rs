//! The positions that the engine meets, game after game.

use std::collections::VecDeque;

use binkan_grid::{Random, Seed};
use binkan_mines::{Field, FirstClick, Playthrough};
use pyo3::prelude::*;

use crate::{
    batch::{self, Array, Limits, cores, shaped, stacked},
    mines::{Dealing, mines_of, shown},
};

#[pyclass]
pub(crate) struct Stream {
    field: Field,
    rule: FirstClick,
    seed: Seed,
    /// The chance that a position is given, and what decides it.
    share: f64,
    random: Random,
    /// The games that are played and not yet given whole, and the number of the first.
    waiting: VecDeque<Playthrough>,
    game: u64,
    /// The batch so far, which outlasts an interruption.
    taken: Columns,
}

/// Positions, layouts, moves and games.
type Taken<'py> = (Array<'py, i8>, Array<'py, bool>, Array<'py, i64>, Array<'py, i64>);

#[pymethods]
impl Stream {
    #[new]
    fn new(dealing: Dealing, seed: u64, share: f64) -> PyResult<Self> {
        let ((field, rule), seed) = (dealing.read()?, Seed(seed));
        Ok(Self {
            field,
            rule,
            seed,
            share,
            random: Random::new(seed),
            waiting: VecDeque::new(),
            game: 0,
            taken: Columns::default(),
        })
    }

    fn take<'py>(&mut self, py: Python<'py>, count: usize, limits: Limits) -> PyResult<Taken<'py>> {
        while py.detach(|| self.fill(count)) < count {
            self.play_more(py, limits)?;
        }
        // Python would raise a waiting Ctrl-C as this call returns, and the batch would be lost.
        py.check_signals()?;
        let (size, Columns { positions, layouts, moves, games }) =
            (self.field.size(), std::mem::take(&mut self.taken));
        Ok((
            stacked(py, positions, size)?,
            stacked(py, layouts, size)?,
            shaped(py, moves, &[count, 2])?,
            shaped(py, games, &[count])?,
        ))
    }
}

#[derive(Default)]
struct Columns {
    positions: Vec<i8>,
    layouts: Vec<bool>,
    moves: Vec<i64>,
    games: Vec<i64>,
}

impl Stream {
    /// Gives how many there now are, which is fewer than `count` if the waiting games ran out.
    fn fill(&mut self, count: usize) -> usize {
        let taken = &mut self.taken;
        while taken.games.len() < count
            && let Some(game) = self.waiting.front_mut()
        {
            let Some((view, cell)) = game.next() else {
                self.waiting.pop_front();
                self.game += 1;
                continue;
            };
            if self.random.fraction() < self.share {
                taken.positions.extend(view.squares().iter().copied().map(shown));
                taken.layouts.extend(mines_of(game.layout()));
                taken.moves.extend([cell.row() as i64, cell.column() as i64]);
                taken.games.push(self.game as i64);
            }
        }
        taken.games.len()
    }

    fn play_more(&mut self, py: Python, limits: Limits) -> PyResult<()> {
        /// The cells that a thread plays at a time: 16 Expert games, which evens out their lengths.
        const CELLS: usize = 16 * 480;
        let (field, rule, seed, first) = (self.field, self.rule, self.seed, self.game);
        let count = cores(limits.0) * CELLS.div_ceil(field.size().area());
        let played = batch::run(py, limits, (count, 1), move |job, played| {
            played[0] = Some(Playthrough::of(field, rule, seed.nth(first + job.index as u64)));
            Ok(())
        })?;
        self.waiting.extend(played.into_iter().flatten());
        py.check_signals()
    }
}
