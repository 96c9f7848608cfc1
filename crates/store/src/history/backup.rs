//! All that the player has, as one text. The history is read a row at a time, so damage costs only its
//! own rows.

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
};

use binkan_play::{Replay, history::Contents};
use rusqlite::{Connection, OpenFlags, OptionalExtension, Row};

use super::{
    History, HistoryError, NONSENSE, blame, events::lacks_events, exercises::missed,
    games::checksum,
};
use crate::{Folders, SettingsFile, journal};

/// All that could be read, and an account of what could not.
#[derive(Default)]
pub struct Backup {
    pub contents: Contents,
    /// It is there if the history is damaged, even where all of it could be read.
    pub damage: Option<HistoryError>,
    /// The numbers of the games that could not be read. In a damaged history a number that was never
    /// in use cannot always be told from these, so there may be too many, but never too few.
    pub lost_games: Vec<u64>,
    /// The history's end is unreadable, so any number of later games may be lost too.
    pub has_lost_end: bool,
    /// Some positions to practise, or some of the progress in Learn, could not be read.
    pub has_lost_practice: bool,
    /// The saved games that could not be read.
    pub unread_files: Vec<(PathBuf, io::Error)>,
}

impl Backup {
    /// Reads what it can, even of a damaged history. It fails if the file is newer, or cannot be
    /// opened at all.
    pub fn of(folders: &Folders) -> Result<Self, HistoryError> {
        let path = folders.history();
        let opened = History::read(folders).and_then(|history| Ok((history.is_sound()?, history)));
        let (is_sound, connection) = match opened {
            Ok((is_sound, history)) => (is_sound, history.connection),
            Err(HistoryError::Damaged(_)) => {
                (false, open_damaged(&path).map_err(|error| blame(&path, error))?)
            }
            Err(error) => return Err(error),
        };
        // A game moves from its file to the history, so reading them in this order misses none.
        let saved = journal::peek_at_all(folders);
        // One transaction sees one state, whatever other copies write meanwhile.
        connection.execute_batch("BEGIN").map_err(|error| blame(&path, error))?;
        let mut backup = Self::of_history(&connection, &path, is_sound);
        for (file, read) in saved {
            let replay = |text: String| {
                Replay::from_text(&text).map_err(|_| io::ErrorKind::InvalidData.into())
            };
            match read.and_then(replay) {
                Ok(replay) => backup.contents.add_saved(&replay),
                Err(error) => backup.unread_files.push((file, error)),
            }
        }
        backup.contents.settings = SettingsFile::load(folders).settings.for_backup();
        Ok(backup)
    }

    pub(super) fn of_history(connection: &Connection, path: &Path, is_sound: bool) -> Self {
        let reader = Reader {
            connection,
            is_sound,
            file_bytes: path.metadata().map_or(0, |data| data.len()),
        };
        let games = reader.rows(GAMES, |row| {
            let text: String = row.get("replay")?;
            let is_whole = match row.get::<_, i64>("checksum") {
                Ok(stored) => stored == checksum(text.as_bytes()),
                // A wiped page in the tail of a long game leaves a shorter game, and zeros.
                Err(_) => !text.contains('\0') && Replay::from_text(&text).is_ok(),
            };
            is_whole.then_some(text).ok_or(NONSENSE)
        });
        let practice = reader.rows(PRACTICE, missed);
        let events = match lacks_events(connection) {
            true => Rows::default(),
            false => reader.rows(EVENTS, |row| row.get("deed")),
        };
        let has_lost_practice = !practice.is_whole() || !events.is_whole();
        let is_whole = is_sound && games.is_whole() && !has_lost_practice;
        Self {
            damage: (!is_whole).then(|| HistoryError::Damaged(path.into())),
            contents: Contents {
                games: games.found,
                practice: practice.found,
                events: events.found,
                ..Contents::default()
            },
            lost_games: games.lost,
            has_lost_end: games.has_lost_end,
            has_lost_practice,
            unread_files: Vec::new(),
        }
    }
}

fn open_damaged(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // Despite its name, this is what lets SQLite read a file that was cut short.
    connection.pragma_update(None, "writable_schema", true)?;
    Ok(connection)
}

struct Table {
    row: &'static str,
    /// Ways to list the rows' numbers, each from other pages of the file.
    lists: &'static [&'static str],
}

const GAMES: Table = Table {
    row: "SELECT * FROM replays WHERE number = ?",
    lists: &[
        "SELECT number FROM replays",
        "SELECT number FROM games NOT INDEXED",
        "SELECT number FROM games INDEXED BY sqlite_autoindex_games_1 ORDER BY id",
    ],
};
const PRACTICE: Table = Table {
    row: "SELECT * FROM exercises WHERE rowid = ?",
    lists: &[
        "SELECT rowid FROM exercises NOT INDEXED",
        "SELECT rowid FROM exercises INDEXED BY sqlite_autoindex_exercises_1 ORDER BY position",
    ],
};
const EVENTS: Table = Table {
    row: "SELECT deed FROM deeds WHERE rowid = ?",
    lists: &[
        "SELECT rowid FROM deeds NOT INDEXED",
        "SELECT rowid FROM deeds INDEXED BY sqlite_autoindex_deeds_1 ORDER BY deed",
    ],
};

#[derive(Default)]
struct Rows<T> {
    found: Vec<T>,
    lost: Vec<u64>,
    has_lost_end: bool,
}

impl<T> Rows<T> {
    fn is_whole(&self) -> bool {
        self.lost.is_empty() && !self.has_lost_end
    }
}

struct Reader<'a> {
    connection: &'a Connection,
    is_sound: bool,
    file_bytes: u64,
}

impl Reader<'_> {
    /// The numbers that a query lists, and whether it came to its end.
    fn list(&self, query: &str) -> (Vec<u64>, bool) {
        let mut numbers = Vec::new();
        let listed = self.connection.prepare(query).and_then(|mut query| {
            let mut rows = query.query_map([], |row| row.get::<_, i64>(0))?;
            rows.try_for_each(|number| number.map(|number| numbers.push(number as u64)))
        });
        (numbers, listed.is_ok())
    }

    fn rows<T>(&self, table: Table, read: impl Fn(&Row) -> rusqlite::Result<T>) -> Rows<T> {
        /// No row takes fewer bytes, which bounds the search when the lists are lost or are nonsense.
        const SMALLEST_ROW: u64 = 16;
        let lists: Vec<_> = table.lists.iter().map(|query| self.list(query)).collect();
        let most = if self.is_sound { u64::MAX } else { self.file_bytes / SMALLEST_ROW };
        let listed: BTreeSet<u64> = lists
            .iter()
            .flat_map(|(numbers, _)| numbers)
            .copied()
            .filter(|it| (1..=most).contains(it))
            .collect();
        // A list that has every number that any list has is believed about the numbers that it lacks.
        let is_complete = lists.iter().any(|(numbers, has_ended)| {
            *has_ended
                && numbers.len() == listed.len()
                && numbers.iter().all(|it| listed.contains(it))
        });
        let last_listed = listed.last().copied().unwrap_or(0);
        let numbers: Vec<u64> =
            if is_complete { listed.into_iter().collect() } else { (1..=most).collect() };

        let mut rows = Rows { found: Vec::new(), lost: Vec::new(), has_lost_end: !is_complete };
        let mut last_known = last_listed;
        for number in numbers {
            let query = self.connection.prepare_cached(table.row);
            match query.and_then(|mut query| query.query_row([number as i64], &read).optional()) {
                Ok(Some(row)) => {
                    rows.found.push(row);
                    last_known = last_known.max(number);
                }
                _ => rows.lost.push(number),
            }
        }
        rows.lost.retain(|&number| number <= last_known);
        rows
    }
}
