//! Every finished game, and the positions to practise, in SQLite.

use std::{borrow::Borrow, fs, io, path::PathBuf, time::Duration};

use binkan_grid::Size;
use binkan_mines::Technique;
use binkan_play::{
    BoardKind, Exercise, Millis, Origin, Outcome, Replay, Stamp, Stats, Summary, technique_key,
    technique_of_key,
};
use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, TransactionBehavior, params};

use crate::{Folders, journal};

/// The `n`-th takes the database from version `n` to the next. Released ones never change.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id INTEGER NOT NULL UNIQUE,
        started INTEGER NOT NULL,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        mines INTEGER,
        no_guess INTEGER NOT NULL,
        origin TEXT NOT NULL,
        won INTEGER,
        millis INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        solved_bbbv INTEGER NOT NULL
    );
    CREATE TABLE replays (number INTEGER PRIMARY KEY REFERENCES games, replay TEXT NOT NULL);
    CREATE TABLE exercises (
        position TEXT PRIMARY KEY,
        technique TEXT,
        misses INTEGER NOT NULL,
        solved INTEGER NOT NULL
    );
"];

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

/// A game in the history, with the number by which players name it.
#[derive(Clone, Copy, Debug)]
pub struct Stored {
    pub number: u64,
    pub summary: Summary,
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

/// False if the database is from a newer release.
fn migrate(connection: &mut Connection) -> rusqlite::Result<bool> {
    let version = |connection: &Connection| {
        connection
            .query_row("PRAGMA user_version", [], |row| row.get::<_, u32>(0))
            .map(|version| version as usize)
    };
    connection.busy_timeout(Duration::from_secs(30))?;
    if version(connection)? < MIGRATIONS.len() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let found = version(&transaction)?;
        if found == 0 && transaction.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
            // It is some other program's database.
            return Err(rusqlite::Error::InvalidQuery);
        }
        for (done, migration) in (1u32..).zip(MIGRATIONS).skip(found) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", done)?;
        }
        transaction.commit()?;
    }
    Ok(version(connection)? == MIGRATIONS.len())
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
        match migrate(&mut connection).map_err(|error| blame(&path, error))? {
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

    /// Adds games, all or none, and gives each one's number and whether it is new. A game that is
    /// there already is left as it is.
    pub fn add(
        &mut self,
        replays: impl IntoIterator<Item = impl Borrow<Replay>>,
    ) -> Result<Vec<(u64, bool)>, HistoryError> {
        let work = |connection: &mut Connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let added = replays
                .into_iter()
                .map(|replay| add_one(&transaction, replay.borrow()))
                .collect::<rusqlite::Result<_>>()?;
            transaction.commit().map(|()| added)
        };
        work(&mut self.connection).map_err(|error| blame(&self.path, error))
    }

    /// Oldest first.
    pub fn games(&self) -> Result<Vec<Stored>, HistoryError> {
        self.with(|connection| {
            connection
                .prepare("SELECT * FROM games ORDER BY number")?
                .query_map([], stored)?
                .collect()
        })
    }

    pub fn stats(&self) -> Result<Vec<Stats>, HistoryError> {
        Ok(Stats::of(self.games()?.into_iter().map(|game| game.summary)))
    }

    pub fn replay(&self, number: u64) -> Result<Option<Replay>, HistoryError> {
        let find = |connection: &Connection| {
            connection
                .query_row("SELECT replay FROM replays WHERE number = ?", [number as i64], |row| {
                    row.get::<_, String>(0)
                })
                .optional()
        };
        let replay = self.with(find)?.map(|text| Replay::read(text.as_bytes(), None));
        replay.transpose().map_err(|_| HistoryError::Damaged(self.path.clone()))
    }

    /// Notes misses. A position that is known already is left as it is.
    pub fn add_exercises(
        &self,
        missed: &[(Exercise, Option<Technique>)],
    ) -> Result<(), HistoryError> {
        self.with(|connection| {
            let transaction = connection.unchecked_transaction()?;
            for (exercise, technique) in missed {
                transaction.execute(
                    "INSERT OR IGNORE INTO exercises VALUES (?, ?, 1, 0)",
                    params![exercise.to_text(), technique.map(technique_key)],
                )?;
            }
            transaction.commit()
        })
    }

    /// A right answer retires an exercise. A wrong one counts as a miss, and sends it to the back.
    pub fn note_answer(
        &self,
        exercise: &Exercise,
        technique: Option<Technique>,
        right: bool,
    ) -> Result<(), HistoryError> {
        let position = exercise.to_text();
        let done = self.with(|connection| match right {
            true => connection.execute("UPDATE exercises SET solved = 1 WHERE position = ?", [position]),
            false => connection.execute("INSERT INTO exercises VALUES (?, ?, 1, 0) ON CONFLICT DO UPDATE SET misses = misses + 1, solved = 0", params![position, technique.map(technique_key)]),
        });
        done.map(drop)
    }

    /// Those not yet answered rightly: the least missed first, and among them the newest.
    pub fn exercises(&self) -> Result<Vec<Exercise>, HistoryError> {
        let query =
            "SELECT position FROM exercises WHERE NOT solved ORDER BY misses, rowid DESC LIMIT 500";
        let positions: Vec<String> = self.with(|connection| {
            connection.prepare(query)?.query_map([], |row| row.get(0))?.collect()
        })?;
        Ok(positions.iter().filter_map(|position| Exercise::from_text(position)).collect())
    }

    /// The most missed first.
    pub fn misses(&self) -> Result<Vec<(Technique, u32)>, HistoryError> {
        let query = "SELECT technique, sum(misses) FROM exercises WHERE technique NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1";
        let counts: Vec<(String, u32)> = self.with(|connection| {
            connection.prepare(query)?.query_map([], |row| row.try_into())?.collect()
        })?;
        Ok(counts
            .into_iter()
            .filter_map(|(key, count)| Some((technique_of_key(&key)?, count)))
            .collect())
    }
}

fn add_one(connection: &Connection, replay: &Replay) -> rusqlite::Result<(u64, bool)> {
    let id = replay.stamp.id as i64;
    let mut find = connection.prepare_cached("SELECT number FROM games WHERE id = ?")?;
    if let Some(number) = find.query_row([id], |row| row.get::<_, i64>(0)).optional()? {
        return Ok((number as u64, false));
    }
    let Summary { stamp, kind, origin, outcome, time, assisted, moves, solved_bbbv } =
        replay.summary();
    let (mines, no_guess) = (kind.mines().map(|mines| mines as i64), kind.is_no_guess());
    let [width, height, moves, solved_bbbv] =
        [kind.size().width(), kind.size().height(), moves, solved_bbbv].map(|count| count as i64);
    let won = outcome.map(|outcome| outcome == Outcome::Won);
    let mut insert = connection
        .prepare_cached("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    let row = params![
        id,
        stamp.started as i64,
        width,
        height,
        mines,
        no_guess,
        origin.name(),
        won,
        time.0 as i64,
        assisted,
        moves,
        solved_bbbv
    ];
    let number = insert.insert(row)?;
    connection
        .prepare_cached("INSERT INTO replays VALUES (?, ?)")?
        .execute(params![number, replay.to_text()])?;
    Ok((number as u64, true))
}

fn stored(row: &Row) -> rusqlite::Result<Stored> {
    let whole = |column| row.get::<_, i64>(column).map(|value| value as u64);
    let count = |column| whole(column).map(|value| value as usize);
    let size = Size::new(count(3)?, count(4)?).map_err(|_| rusqlite::Error::InvalidQuery)?;
    let mines = row.get::<_, Option<u32>>(5)?.map(|mines| mines as usize);
    let kind = BoardKind::new(size, mines, row.get(6)?);
    let summary = Summary {
        stamp: Stamp { id: whole(1)?, started: whole(2)? },
        kind,
        origin: Origin::named(row.get_ref(7)?.as_str()?).ok_or(rusqlite::Error::InvalidQuery)?,
        outcome: row
            .get::<_, Option<bool>>(8)?
            .map(|won| if won { Outcome::Won } else { Outcome::Lost }),
        time: Millis(whole(9)?),
        assisted: row.get(10)?,
        moves: count(11)?,
        solved_bbbv: count(12)?,
    };
    Ok(Stored { number: whole(0)?, summary })
}
