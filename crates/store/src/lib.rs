//! What Binkan keeps on disk.
//! This crate is internal to Binkan, and may change in any release.
//!
//! ```
//! use binkan_grid::Budget;
//! use binkan_slide::{Metric, solve_exactly};
//! use binkan_store::{Folders, TableCache};
//!
//! let home = tempfile::tempdir()?;
//! let cache = TableCache::new(&Folders::inside(home.path()));
//! let board = "4 1 3/7 2 6/0 5 8".parse()?;
//! let moves = solve_exactly(&board, Metric::SingleTile, &cache, &mut Budget::unlimited())?;
//! assert_eq!(moves.len(), 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod files;
mod folders;
mod fresh;
mod history;
mod journal;
mod journals;
mod settings;
mod table_cache;
mod table_files;
mod threads;
mod words;

pub use self::{
    files::{is_same_file, write_new, write_whole},
    folders::Folders,
    fresh::{fresh_seed, fresh_stamp, now},
    history::{Added, Backup, History, HistoryError, HistoryWorker},
    journal::{Journal, restore_playing},
    journals::Journals,
    settings::SettingsFile,
    table_cache::TableCache,
    table_files::{Health, StoredTables},
    threads::solver_thread,
    words::{describe, local_day, local_time, utc_time},
};
