//! Many games that are stepped together, for Gymnasium.

mod mines;
mod slide;

use std::{num::NonZero, sync::OnceLock, thread};

use binkan_grid::{Seed, Size};
use numpy::{Element, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

pub(crate) use self::{mines::MinesGames, slide::SlideGames};
use crate::{
    batch::{Array, cores, shaped, stacked},
    fault::Fault,
};

trait Game: Send {
    type Cell: Element + Copy + Default + Send;

    fn restart(&mut self, seed: Seed);
    /// Gives the reward. An action that the mask forbids changes nothing.
    fn act(&mut self, action: usize) -> Result<f32, Fault>;
    fn has_ended(&self) -> bool;
    fn observe(&self, cells: &mut [Self::Cell], mask: &mut [i8]);
}

#[derive(Clone)]
struct Seat<G> {
    game: G,
    seed: Seed,
    episodes: u64,
    /// Those of this episode. With the seed they give the position, which is how a game is pickled.
    actions: Vec<u32>,
}

/// For each game: its seed, its episodes, and the actions of the last.
type State = Vec<(u64, u64, Vec<u32>)>;

#[derive(Clone)]
struct Games<G> {
    seats: Vec<Seat<G>>,
    size: Size,
    actions: usize,
    most_steps: usize,
    /// A game that has ended starts again at the next step, whose action is ignored.
    restarts: bool,
    threads: usize,
}

/// How many games, the steps after which one is cut short, whether they restart, and the threads.
#[derive(FromPyObject)]
pub(crate) struct Seating(usize, usize, bool, Option<NonZero<usize>>);

/// Observations, masks, rewards, and which games have ended or been cut short.
type Stepped<'py, T> =
    (Array<'py, T>, Array<'py, i8>, Array<'py, f32>, Array<'py, bool>, Array<'py, bool>);

#[derive(Clone, Copy, Default)]
struct Outcome {
    reward: f32,
    has_ended: bool,
    is_cut_short: bool,
}

impl<G: Game> Seat<G> {
    fn restart(&mut self) -> Outcome {
        self.game.restart(self.seed.nth(self.episodes));
        self.episodes += 1;
        self.actions.clear();
        Outcome::default()
    }

    fn act(&mut self, action: u32) -> Result<f32, Fault> {
        let reward = if self.game.has_ended() { 0.0 } else { self.game.act(action as usize)? };
        self.actions.push(action);
        Ok(reward)
    }
}

impl<G: Game + Clone> Games<G> {
    fn new(
        game: G,
        size: Size,
        actions: usize,
        Seating(count, most_steps, restarts, threads): Seating,
    ) -> Self {
        /// Starting a thread takes about as long as stepping so many cells.
        const CELLS_PER_THREAD: usize = 50_000;
        let seats = (0..count)
            .map(|_| Seat { game: game.clone(), seed: Seed(0), episodes: 0, actions: Vec::new() })
            .collect();
        let threads = cores(threads).min(count * size.area() / CELLS_PER_THREAD).max(1);
        Self { seats, size, actions, most_steps, restarts, threads }
    }

    fn state(&self) -> State {
        self.seats.iter().map(|seat| (seat.seed.0, seat.episodes, seat.actions.clone())).collect()
    }

    fn restore(&mut self, state: State) -> PyResult<()> {
        for (index, (seat, (seed, episodes, actions))) in
            self.seats.iter_mut().zip(state).enumerate()
        {
            // A game that was never reset has no episode to play again.
            let Some(earlier) = episodes.checked_sub(1) else { continue };
            (seat.seed, seat.episodes) = (Seed(seed), earlier);
            seat.restart();
            for action in actions.into_iter().filter(|&action| (action as usize) < self.actions) {
                seat.act(action).map_err(|fault| fault.at(index))?;
            }
        }
        Ok(())
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: &PyReadonlyArray1<u64>,
    ) -> PyResult<Stepped<'py, G::Cell>> {
        let seeds = seeds.to_vec()?;
        self.each(py, |index, seat| {
            (seat.seed, seat.episodes) = (Seed(seeds[index]), 0);
            Ok(seat.restart())
        })
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: &PyReadonlyArray1<i64>,
    ) -> PyResult<Stepped<'py, G::Cell>> {
        let actions = actions.to_vec()?;
        let Self { most_steps, restarts, actions: count, .. } = *self;
        if let Some(index) = actions.iter().position(|action| !(0..count as i64).contains(action)) {
            return Err(Fault::Invalid(format!(
                "an action must be 0 to {}, not {}",
                count - 1,
                actions[index]
            ))
            .at(index));
        }
        self.each(py, |index, seat| {
            if restarts && (seat.game.has_ended() || seat.actions.len() >= most_steps) {
                return Ok(seat.restart());
            }
            let (reward, has_ended) = (seat.act(actions[index] as u32)?, seat.game.has_ended());
            Ok(Outcome {
                reward,
                has_ended,
                is_cut_short: !has_ended && seat.actions.len() >= most_steps,
            })
        })
    }

    fn each<'py>(
        &mut self,
        py: Python<'py>,
        work: impl Fn(usize, &mut Seat<G>) -> Result<Outcome, Fault> + Sync,
    ) -> PyResult<Stepped<'py, G::Cell>> {
        let (count, area, actions) = (self.seats.len(), self.size.area(), self.actions);
        let (mut cells, mut masks) =
            (vec![G::Cell::default(); count * area], vec![0; count * actions]);
        let (mut outcomes, share) = (vec![Outcome::default(); count], count.div_ceil(self.threads));
        let shares = self.seats.chunks_mut(share).zip(outcomes.chunks_mut(share));
        let shares =
            shares.zip(cells.chunks_mut(share * area).zip(masks.chunks_mut(share * actions)));
        let failure = OnceLock::new();
        let (work, first_failure) = (&work, &failure);
        let mut jobs = shares.enumerate().map(|(number, ((seats, outcomes), (cells, masks)))| {
            move || {
                let views = cells.chunks_exact_mut(area).zip(masks.chunks_exact_mut(actions));
                for ((index, (seat, outcome)), (cells, mask)) in
                    (number * share..).zip(seats.iter_mut().zip(outcomes)).zip(views)
                {
                    match work(index, seat) {
                        Ok(done) => *outcome = done,
                        Err(fault) => drop(first_failure.set((index, fault))),
                    }
                    seat.game.observe(cells, mask);
                }
            }
        });
        py.detach(|| {
            thread::scope(|scope| {
                let own = jobs.next();
                jobs.for_each(|job| drop(scope.spawn(job)));
                own.into_iter().for_each(|job| job());
            })
        });
        if let Some((index, fault)) = failure.into_inner() {
            return Err(fault.at(index));
        }
        Ok((
            stacked(py, cells, self.size)?,
            shaped(py, masks, &[count, actions])?,
            shaped(py, outcomes.iter().map(|it| it.reward).collect(), &[count])?,
            shaped(py, outcomes.iter().map(|it| it.has_ended).collect(), &[count])?,
            shaped(py, outcomes.iter().map(|it| it.is_cut_short).collect(), &[count])?,
        ))
    }
}
