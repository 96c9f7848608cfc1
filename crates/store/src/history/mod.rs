//! Every finished game, and the positions to practise, in SQLite.

mod backup;
pub(crate) mod copy;
mod events;
mod exercises;
mod games;
mod schema;
mod worker;

use std::{cell::OnceCell, fs, io, path::PathBuf};

use binkan_play::history::Contents;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};

use self::schema::Age;
pub use self::{backup::Backup, games::Added, worker::HistoryWorker};
use crate::{Folders, journal, now};

/// The error for a stored value that makes no sense, which is reported as damage.
const NONSENSE: rusqlite::Error = rusqlite::Error::InvalidQuery;

/// Why the history cannot be read or written. Each names the history's file.
#[derive(Debug, thiserror::Error)]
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
/// let history = History::open(&Folders::inside(home.path()))?;
/// let replay = Replay::read(b"3x3:1,2,3,4,5,6,7,0,8", None)?;
/// // The same game is stored only once.
/// let added = history.add([replay.clone().into(), replay.into()])?;
/// assert_eq!((added[0].number, added[1].number), (1, 1));
/// assert!(history.replay(1)?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct History {
    connection: Connection,
    path: PathBuf,
    /// It is checked before the first write, since writing to a damaged file can damage it more.
    is_sound: OnceCell<bool>,
}

/// One transaction that changes the history.
struct Writing<'a> {
    connection: &'a Connection,
    /// Milliseconds since 1970.
    date: u64,
    /// What it has stored, for the spare copy.
    news: Contents,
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
        let history = Self::migrated(Connection::open(&path), path)?;
        for (result, mut journal) in journal::finished(folders) {
            // A game that cannot be added stays in its file.
            if history.add(result.map(Into::into)).is_ok() {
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
        let mut history = Self { connection, path, is_sound: OnceCell::new() };
        match history.with(schema::age)? {
            Age::Unmade => history.transact(|_| Ok(()))?,
            // One that is damaged or read-only is read as it is, and a write then names the cause.
            Age::Older => {
                if let Err(HistoryError::Damaged(_)) = history.write(|_| Ok(())) {
                    history.is_sound = false.into();
                }
            }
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
        work: impl FnOnce(&mut Writing) -> rusqlite::Result<T>,
    ) -> Result<T, HistoryError> {
        if !self.is_sound()? {
            return Err(HistoryError::Damaged(self.path.clone()));
        }
        self.transact(|connection| {
            let mut writing = Writing { connection, date: now().date, news: Contents::default() };
            let done = work(&mut writing)?;
            // A history in memory has no folder, and a spare copy that fails is no reason to lose a game.
            if connection.path().is_some_and(|path| !path.is_empty()) {
                let everything = || Backup::of_history(connection, &self.path, true).contents;
                let _ = copy::extend(&self.path, writing.news, everything);
            }
            Ok(done)
        })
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
        if let Some(&is_sound) = self.is_sound.get() {
            return Ok(is_sound);
        }
        let is_sound = self.with(check)?;
        Ok(*self.is_sound.get_or_init(|| is_sound))
    }
}

fn check(connection: &Connection) -> rusqlite::Result<bool> {
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    let mut query = connection.prepare("SELECT * FROM replays")?;
    let (replay, checksum) = (query.column_index("replay")?, query.column_index("checksum").ok());
    let is_whole = |row: &rusqlite::Row| {
        let text = row.get_ref(replay)?.as_bytes()?;
        Ok(match checksum {
            Some(checksum) => row.get::<_, i64>(checksum)? == games::checksum(text),
            // Before there were checksums, a wiped page in the tail of a long text shows only as zeros.
            None => memchr::memchr(0, text).is_none(),
        })
    };
    let mut rows = query.query_map([], is_whole)?;
    Ok(verdict == "ok"
        && rows.try_fold(true, |so_far, row| row.map(|is_whole| so_far && is_whole))?)
}
