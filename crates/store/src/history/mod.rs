//! Every finished game, and the positions to practise, in SQLite.

mod backup;
mod changes;
mod deeds;
mod errands;
mod exercises;
mod games;
mod schema;

use std::{cell::OnceCell, fs, io, path::PathBuf};

use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};

use self::schema::Age;
pub use self::{backup::Backup, errands::Clerk, games::Stored};
use crate::{Folders, journal};

/// Why the history cannot be read or written. Each names the history's file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HistoryError {
    /// It is not a sound database. Nothing is written to one that fails its check.
    #[error("{0} is damaged")]
    Damaged(PathBuf),
    /// Its schema is later than this release knows, so it is left alone.
    #[error("{0} was written by a newer release")]
    Newer(PathBuf),
    /// The system refused, as with a full disk, a lock or no permission. The file may well be
    /// sound.
    #[error("{0} cannot be used: {1}")]
    Unusable(PathBuf, io::Error),
}

/// The stored games and the positions to practise. Several copies of the program can have it open.
///
/// ```
/// use binkan_play::Replay;
/// use binkan_store::{Folders, History};
///
/// let home = tempfile::tempdir()?;
/// let mut history = History::open(&Folders::inside(home.path()))?;
/// let replay = Replay::read(b"3x3:1,2,3,4,5,6,7,0,8", None)?;
/// // The same game is stored only once.
/// assert_eq!(history.add([&replay, &replay])?, [(1, true), (1, false)]);
/// assert!(history.replay(1)?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct History {
    connection: Connection,
    path: PathBuf,
    /// It is checked before the first write, since writing to a damaged file can damage it more.
    is_sound: OnceCell<bool>,
}

fn blame(path: &std::path::Path, error: rusqlite::Error) -> HistoryError {
    let kind = match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => io::ErrorKind::StorageFull,
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => {
            io::ErrorKind::PermissionDenied
        }
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked | ErrorCode::SystemIoFailure) => {
            io::ErrorKind::Other
        }
        _ => return HistoryError::Damaged(path.into()),
    };
    HistoryError::Unusable(path.into(), io::Error::new(kind, error))
}

impl History {
    /// Opens the history for writing, and takes in the finished games that are still waiting in files.
    pub fn open(folders: &Folders) -> Result<Self, HistoryError> {
        let path = folders.history();
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .map_err(|error| HistoryError::Unusable(path.clone(), error))?;
        let mut history = Self::migrated(Connection::open(&path), path)?;
        for (result, mut journal) in journal::finished(folders) {
            // A game that cannot be added stays in its file.
            if history.add(result).is_ok() {
                journal.discard();
            }
        }
        Ok(history)
    }

    /// Like [`History::open`], but a history that was never made and cannot be is empty.
    pub fn read(folders: &Folders) -> Result<Self, HistoryError> {
        Self::open(folders).or_else(|error| {
            if folders.history().exists() {
                Err(error)
            } else {
                Self::migrated(Connection::open_in_memory(), folders.history())
            }
        })
    }

    fn migrated(
        connection: rusqlite::Result<Connection>,
        path: PathBuf,
    ) -> Result<Self, HistoryError> {
        let connection = connection.map_err(|error| blame(&path, error))?;
        let history = Self { connection, path, is_sound: OnceCell::new() };
        match history.with(schema::age)? {
            Age::Unmade => history.transact(|_| Ok(()))?,
            // One that is damaged or read-only is read as it is, and a write then names the cause.
            Age::Older => drop(history.write(|_| Ok(()))),
            Age::Current => {}
            Age::Newer => return Err(HistoryError::Newer(history.path)),
        }
        Ok(history)
    }

    fn with<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, HistoryError> {
        work(&self.connection).map_err(|error| blame(&self.path, error))
    }

    /// Does all of the work or none of it, and none in a file that is damaged anywhere.
    fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, HistoryError> {
        if !self.is_sound()? {
            return Err(HistoryError::Damaged(self.path.clone()));
        }
        self.transact(work)
    }

    fn transact<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, HistoryError> {
        self.with(|connection| {
            let transaction =
                Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
            schema::migrate(&transaction)?;
            let done = work(&transaction)?;
            transaction.commit().map(|()| done)
        })
    }

    fn is_sound(&self) -> Result<bool, HistoryError> {
        // SQLite checks its own structures. A wiped page in the tail of a long text shows only as zeros.
        const CHECK: &str = "SELECT (SELECT * FROM pragma_quick_check) = 'ok'
            AND NOT EXISTS (SELECT 1 FROM replays WHERE instr(CAST(replay AS BLOB), x'00'))";
        if let Some(&is_sound) = self.is_sound.get() {
            return Ok(is_sound);
        }
        let is_sound = self.with(|connection| connection.query_row(CHECK, [], |row| row.get(0)))?;
        Ok(*self.is_sound.get_or_init(|| is_sound))
    }
}
