//! Working through a batch on every core, with the interpreter's lock released and Ctrl-C answered.

use std::{
    num::NonZero,
    panic,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use binkan_grid::{Budget, Size};
use numpy::{
    Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray3, PyUntypedArrayMethods,
};
use pyo3::prelude::*;

use crate::fault::{Fault, wrong};

/// How often a waiting caller looks for a signal.
const GLANCE: Duration = Duration::from_millis(50);

/// The threads, or `None` for every core, and the seconds for each board.
#[derive(Clone, Copy, FromPyObject)]
pub(crate) struct Limits(pub(crate) Option<NonZero<usize>>, f64);

pub(crate) fn cores(wanted: Option<NonZero<usize>>) -> usize {
    static ALL: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    wanted.map_or(*ALL, NonZero::get)
}

/// A copy, since Python may change the array while the lock is released.
pub(crate) struct Boards<T> {
    pub(crate) size: Size,
    cells: Vec<T>,
}

impl<T: Element + Copy> Boards<T> {
    pub(crate) fn of(array: &PyReadonlyArray3<T>) -> PyResult<Self> {
        let (height, width) = (array.shape()[1], array.shape()[2]);
        let size = Size::new(width, height)
            .map_err(|error| wrong(format!("shape ({height}, {width}): {error}")))?;
        Ok(Self { size, cells: array.to_vec()? })
    }

    pub(crate) fn len(&self) -> usize {
        self.cells.len() / self.size.area()
    }

    pub(crate) fn get(&self, index: usize) -> &[T] {
        &self.cells[index * self.size.area()..][..self.size.area()]
    }
}

pub(crate) type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

pub(crate) fn shaped<'py, T: Element>(
    py: Python<'py>,
    values: Vec<T>,
    shape: &[usize],
) -> PyResult<Array<'py, T>> {
    PyArray1::from_vec(py, values).reshape(shape)
}

/// An array of boards.
pub(crate) fn stacked<T: Element>(
    py: Python<'_>,
    values: Vec<T>,
    size: Size,
) -> PyResult<Array<'_, T>> {
    let shape = [values.len() / size.area(), size.height(), size.width()];
    shaped(py, values, &shape)
}

/// The work on one board.
pub(crate) struct Job<'a> {
    pub(crate) index: usize,
    pub(crate) time: Duration,
    /// No board from this index on is wanted: an earlier one has failed, or the caller has gone.
    unwanted: &'a AtomicUsize,
}

impl Job<'_> {
    pub(crate) fn is_wanted(&self) -> bool {
        self.index < self.unwanted.load(Ordering::Relaxed)
    }

    pub(crate) fn within<T>(&self, work: impl FnOnce(&mut Budget) -> T) -> T {
        let start = Instant::now();
        work(&mut Budget::unlimited().watched(&|_| self.is_wanted() && start.elapsed() < self.time))
    }
}

/// `work` fills in `each` values for each of `count` boards. Of several faults, the first is raised.
///
/// It runs apart from the caller, who can so leave at once on Ctrl-C, even while tables are being built.
/// The threads are its own, since a pool would not survive a fork.
pub(crate) fn run<T: Clone + Default + Send + 'static>(
    py: Python,
    Limits(threads, seconds): Limits,
    (count, each): (usize, usize),
    work: impl Fn(&Job, &mut [T]) -> Result<(), Fault> + Send + Sync + 'static,
) -> PyResult<Vec<T>> {
    let time = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    let (threads, unwanted) = (cores(threads).min(count), Arc::new(AtomicUsize::new(count)));
    // Allocating would abort the interpreter where asking only fails.
    Vec::<T>::new()
        .try_reserve(count.saturating_mul(each))
        .map_err(|error| pyo3::exceptions::PyMemoryError::new_err(error.to_string()))?;
    let ((done, mut finished), shared) = (mpsc::channel::<()>(), unwanted.clone());
    let lead = binkan_store::solver_thread().spawn(move || {
        let _done = done;
        let mut values = vec![T::default(); count * each];
        let fault = share(&mut values, (threads, each), |index, values| {
            let job = Job { index, time, unwanted: &shared };
            let fault = job.is_wanted().then(|| work(&job, values).err()).flatten()?;
            (shared.fetch_min(index, Ordering::Relaxed) > index).then_some(fault)
        });
        fault.map_or(Ok(values), Err)
    })?;
    loop {
        let waiting = &mut finished;
        if py.detach(move || waiting.recv_timeout(GLANCE)) != Err(RecvTimeoutError::Timeout) {
            let outcome = lead.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            return outcome.map_err(|(index, fault)| fault.at(index));
        }
        py.check_signals().inspect_err(|_| unwanted.store(0, Ordering::Relaxed))?;
    }
}

/// Gives the fault with the lowest index.
fn share<T: Send>(
    values: &mut [T],
    (threads, each): (usize, usize),
    work: impl Fn(usize, &mut [T]) -> Option<Fault> + Sync,
) -> Option<(usize, Fault)> {
    /// Boards are handed out in runs, but in enough of them that a hard board holds up few others.
    const RUNS_PER_THREAD: usize = 64;
    let run = (values.len() / each / (threads.max(1) * RUNS_PER_THREAD)).clamp(1, 64);
    let (runs, faults) =
        (Mutex::new(values.chunks_mut(run * each).enumerate()), Mutex::new(Vec::new()));
    let take_runs = || {
        while let Some((number, values)) = runs.lock().ok().and_then(|mut runs| runs.next()) {
            for (index, values) in (number * run..).zip(values.chunks_mut(each)) {
                if let Some(fault) = work(index, values)
                    && let Ok(mut faults) = faults.lock()
                {
                    faults.push((index, fault));
                }
            }
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        (1..threads)
            .for_each(|_| drop(binkan_store::solver_thread().spawn_scoped(scope, take_runs)));
        take_runs();
    });
    faults.into_inner().ok()?.into_iter().min_by_key(|(index, _)| *index)
}
