//! The tables that one process has at hand, and when it is worth getting stronger ones.

use std::{
    cell::Cell,
    collections::HashMap,
    io, iter, process,
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use binkan_grid::{Budget, Workers};
use binkan_slide::{Metric, PartStore, Shape, Shelf, Strength, TableKind, Tables};
use rayon::prelude::*;

use crate::{
    Folders, StoredTables,
    table_files::{self, Parts, TableFiles, every_kind},
};

/// Loads tables from disk, or builds and saves them. If they cannot be saved, they are still used.
pub struct TableCache {
    files: TableFiles,
    /// Held through a build, so that other threads leave it their cores.
    held: Mutex<HashMap<(Shape, Metric), Held>>,
    on_progress: Box<dyn Fn(TableKind, f64) + Send + Sync>,
}

struct Held {
    tables: Arc<Tables>,
    nodes: u64,
    is_copied: bool,
}

/// About the nodes that could be searched in the time that a copy takes.
const WORTH_COPYING: u64 = 2_000_000;

impl Held {
    /// Stronger tables are earned by work that took longer than building them will.
    fn earned(&self) -> Option<TableKind> {
        let price = |kind: &TableKind| {
            if kind.strength() == Strength::Large { 150_000_000 } else { 1_500_000 }
        };
        self.tables.kind().stronger().filter(|kind| self.nodes > price(kind))
    }
}

struct AllCores;

impl Workers for AllCores {
    fn each<T: Send>(&self, units: &mut [T], work: impl Fn(&mut T) + Send + Sync) {
        /// The process that started the pool. A forked child, such as a worker of Python's, has none of
        /// its threads and would wait for them for ever.
        static OWNER: LazyLock<u32> = LazyLock::new(process::id);
        if *OWNER == process::id() {
            // Units differ much in length, so each may go to another thread.
            units.par_iter_mut().with_max_len(1).for_each(work);
        } else {
            units.iter_mut().for_each(work);
        }
    }
}

impl TableCache {
    /// A cache in [`Folders::tables`]. Nothing is read or built until tables are asked for.
    pub fn new(folders: &Folders) -> Self {
        Self {
            files: TableFiles(folders.tables()),
            held: Mutex::default(),
            on_progress: Box::new(|_, _| ()),
        }
    }

    /// Reports the share of a build that is done. The last report of each is exactly 1.
    pub fn with_progress(
        self,
        on_progress: impl Fn(TableKind, f64) + Send + Sync + 'static,
    ) -> Self {
        Self { on_progress: Box::new(on_progress), ..self }
    }

    /// Makes sure that sound tables of this kind are on disk. If a build on request is stopped, the
    /// next one goes on from the tables that it had finished.
    pub fn prepare(&self, kind: TableKind) -> io::Result<()> {
        let parts = Parts(&self.files, kind);
        if self.files.load(kind).is_none() {
            // A folder that cannot be made is better known before the wait.
            std::fs::create_dir_all(&self.files.0)?;
            let parts = kind.is_on_request().then_some(&parts as &dyn PartStore);
            self.files.save(&self.build(kind, parts))?;
        }
        parts.remove();
        Ok(())
    }

    /// The kinds whose builds were stopped.
    pub fn partly_built(&self) -> Vec<TableKind> {
        every_kind().into_iter().filter(|&kind| Parts(&self.files, kind).exist()).collect()
    }

    /// What is on disk, with every file checked.
    pub fn stored(&self) -> Vec<StoredTables> {
        self.files.list()
    }

    /// Deletes the stored tables, and says how many bytes that freed.
    pub fn clear(&self) -> io::Result<u64> {
        self.files.clear()
    }

    /// Runs a job whose budget ends after `limit`, not counting its waits for tables, or when it
    /// is no longer `wanted`.
    pub fn within<T>(
        &self,
        limit: Duration,
        wanted: &dyn Fn() -> bool,
        job: impl FnOnce(&dyn Shelf, &mut Budget) -> T,
    ) -> T {
        let shelf = OffTheClock { cache: self, start: Cell::new(Instant::now()) };
        job(
            &shelf,
            &mut Budget::unlimited().watched(&|_| shelf.start.get().elapsed() < limit && wanted()),
        )
    }

    fn held(&self) -> MutexGuard<'_, HashMap<(Shape, Metric), Held>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn build(&self, kind: TableKind, parts: Option<&dyn PartStore>) -> Tables {
        let keep_going = |share: f64| {
            (self.on_progress)(kind, share.min(0.99));
            true
        };
        let tables = Tables::build_in_parts(kind, parts, &AllCores, &keep_going)
            .expect("nothing stops the build");
        (self.on_progress)(kind, 1.0);
        tables
    }

    fn load_or_build(&self, least: TableKind) -> Tables {
        let enough: Vec<_> = iter::successors(Some(least), |kind| kind.stronger()).collect();
        enough.iter().rev().find_map(|&kind| self.files.load(kind)).unwrap_or_else(|| {
            let tables = self.build(least, None);
            // A cache that cannot be written only costs the next run some time.
            let _ = self.files.save(&tables);
            tables
        })
    }
}

impl Shelf for TableCache {
    fn fetch(&self, kind: TableKind) -> Option<Arc<Tables>> {
        let (mut all, key) = (self.held(), (kind.shape(), kind.metric()));
        let lacking = match all.get(&key) {
            Some(held) if held.tables.kind().strength() >= kind.strength() => held.earned(),
            _ => Some(kind),
        };
        if let Some(kind) = lacking {
            all.insert(
                key,
                Held { tables: Arc::new(self.load_or_build(kind)), nodes: 0, is_copied: false },
            );
        }
        let held = all.get_mut(&key)?;
        if held.nodes > WORTH_COPYING
            && !std::mem::replace(&mut held.is_copied, true)
            && let Some(copy) = table_files::in_huge_pages(&held.tables)
        {
            held.tables = Arc::new(copy);
        }
        Some(held.tables.clone())
    }

    fn note_use(&self, kind: TableKind, nodes: u64) {
        if let Some(held) = self
            .held()
            .get_mut(&(kind.shape(), kind.metric()))
            .filter(|held| held.tables.kind() == kind)
        {
            held.nodes += nodes;
        }
    }

    fn ready(&self, kind: TableKind) -> Option<Arc<Tables>> {
        let (mut all, key) = (self.held(), (kind.shape(), kind.metric()));
        if let Some(held) = all.get(&key) {
            return held.tables.ready(kind);
        }
        let mapped = self.files.load(kind)?;
        let tables = Arc::new(table_files::in_huge_pages(&mapped).unwrap_or(mapped));
        all.insert(key, Held { tables: tables.clone(), nodes: 0, is_copied: true });
        Some(tables)
    }

    fn share(&self, jobs: &mut [&mut (dyn FnMut() + Send)]) {
        AllCores.each(jobs, |job| job());
    }
}

/// Moves a job's starting time forward by however long the cache keeps it waiting.
struct OffTheClock<'a> {
    cache: &'a TableCache,
    start: Cell<Instant>,
}

impl OffTheClock<'_> {
    fn wait_for<T>(&self, call: impl FnOnce() -> T) -> T {
        let asked = Instant::now();
        let answer = call();
        self.start.set(self.start.get() + asked.elapsed());
        answer
    }
}

impl Shelf for OffTheClock<'_> {
    fn fetch(&self, kind: TableKind) -> Option<Arc<Tables>> {
        self.wait_for(|| self.cache.fetch(kind))
    }

    fn note_use(&self, kind: TableKind, nodes: u64) {
        self.wait_for(|| self.cache.note_use(kind, nodes));
    }

    fn ready(&self, kind: TableKind) -> Option<Arc<Tables>> {
        self.wait_for(|| self.cache.ready(kind))
    }

    fn share(&self, jobs: &mut [&mut (dyn FnMut() + Send)]) {
        self.cache.share(jobs);
    }
}
