//! What Binkan keeps on disk.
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
mod settings;
mod table_cache;
mod table_files;
mod words;

pub use files::write_whole;
pub use folders::Folders;
pub use fresh::{fresh_seed, fresh_stamp};
pub use history::{History, HistoryError, Stored};
pub use journal::{Journal, Saved};
pub use settings::{Binding, Mistake, Setting, Settings};
pub use table_cache::TableCache;
pub use table_files::{Health, StoredTables};
pub use words::{describe, not_saving};
