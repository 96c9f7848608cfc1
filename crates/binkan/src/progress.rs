//! Progress bars. They go to standard error, and only if that is a terminal.

use std::{
    cell::OnceCell,
    io::{self, IsTerminal},
    sync::{LazyLock, Mutex, PoisonError},
    time::{Duration, Instant},
};

use binkan_store::{Folders, TableCache};
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

fn bar(length: usize, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    BARS.add(ProgressBar::new(length as u64).with_style(style.progress_chars("=> ")))
}

/// Counts finished inputs. A person typing them in, or giving only one, needs no count.
pub(crate) fn counter(total: Option<usize>) -> ProgressBar {
    match total {
        Some(total @ 2..) => bar(total, "[{bar:30}] {human_pos}/{human_len} {eta_precise}"),
        None if !io::stdin().is_terminal() => bar(0, "{human_pos} {elapsed_precise}"),
        _ => ProgressBar::hidden(),
    }
}

/// A bar that appears only if the work turns out to be slow.
pub(crate) struct Slow {
    total: usize,
    start: Instant,
    bar: OnceCell<ProgressBar>,
}

impl Slow {
    pub(crate) fn new(total: usize) -> Self {
        Self { total, start: Instant::now(), bar: OnceCell::new() }
    }

    pub(crate) fn reach(&self, done: usize) {
        if self.start.elapsed() > Duration::from_millis(300) {
            self.bar.get_or_init(|| counter(Some(self.total))).set_position(done as u64);
        }
    }
}

impl Drop for Slow {
    fn drop(&mut self) {
        self.bar.get().into_iter().for_each(ProgressBar::finish_and_clear);
    }
}

/// Writes to standard output without tearing the bars.
pub(crate) fn above<T>(print: impl FnOnce() -> T) -> T {
    static SHARES_THE_SCREEN: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    if *SHARES_THE_SCREEN { BARS.suspend(print) } else { print() }
}

pub(crate) fn clear() {
    let _ = BARS.clear();
}

pub(crate) fn above_messages(print: impl FnOnce()) {
    BARS.suspend(print);
}

/// The user's table cache, with a bar for each build.
pub(crate) fn table_cache() -> TableCache {
    let current = Mutex::new(None);
    TableCache::new(&Folders::usual()).with_progress(move |kind, share| {
        let mut current = current.lock().unwrap_or_else(PoisonError::into_inner);
        let label = || text!("building-solvers-tables", kind = kind.to_string());
        let shown = current
            .get_or_insert_with(|| bar(100, "{msg} [{bar:25}] {pos}%").with_message(label()));
        shown.set_position((share * 100.0) as u64);
        if let Some(finished) = current.take_if(|_| share >= 1.0) {
            finished.finish_and_clear();
        }
    })
}
