//! Every finished game, and the positions to practise, in SQLite.

mod exercises;
mod games;
mod schema;

use std::{fs, io, path::PathBuf};

use rusqlite::{Connection, ErrorCode};

pub use self::games::Stored;
use crate::{Folders, journal};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HistoryError {
    #[error("{0} is damaged")]
    Damaged(PathBuf),
    #[error("{0} was written by a newer release")]
    Newer(PathBuf),
    #[error("{0} cannot be used: {1}")]
    Unusable(PathBuf, io::Error),
}

pub struct History {
    connection: Connection,
    path: PathBuf,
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
        for finished in journal::finished(folders) {
            // A game that cannot be added stays in its file.
            if history.add([&finished.replay]).is_ok() {
                finished.discard();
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
        let mut connection = connection.map_err(|error| blame(&path, error))?;
        match schema::migrate(&mut connection).map_err(|error| blame(&path, error))? {
            true => Ok(Self { connection, path }),
            false => Err(HistoryError::Newer(path)),
        }
    }

    fn with<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, HistoryError> {
        work(&self.connection).map_err(|error| blame(&self.path, error))
    }
}
