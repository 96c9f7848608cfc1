//! Everything in the history as one text. It is read a row at a time, so damage costs only its own rows.

use std::path::Path;

use binkan_play::{
    Replay,
    keeping::{self, Missed},
};
use rusqlite::{Connection, OpenFlags, OptionalExtension, Row};

use super::{History, HistoryError, blame, deeds::lacks_deeds, exercises::missed};
use crate::{Folders, journal};

/// All that could be read of the history, and an account of what could not.
pub struct Backup {
    /// `None` if there is nothing to put in it.
    pub text: Option<String>,
    /// It is there if the history is damaged, even where all of it could be read.
    pub damage: Option<HistoryError>,
    /// The numbers of the games that could not be read.
    pub lost_games: Vec<u64>,
    /// Some positions to practise, or some of the progress in Learn, could not be read.
    pub has_lost_practice: bool,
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
        // One transaction sees one state, whatever other copies write meanwhile.
        connection.execute_batch("BEGIN").map_err(|error| blame(&path, error))?;
        let bytes = path.metadata().map_or(0, |data| data.len());
        let game = |row: &Row| {
            let text: String = row.get(0)?;
            // A wiped page in the tail of a long game leaves a shorter game, and zeros.
            let is_whole = !text.contains('\0') && Replay::read(text.as_bytes(), None).is_ok();
            is_whole.then_some(text).ok_or(rusqlite::Error::InvalidQuery)
        };
        let (mut games, lost_games) = rows(&connection, GAMES, bytes, game);
        let (practice, mut lost_practice): (Vec<Missed>, _) =
            rows(&connection, PRACTICE, bytes, missed);
        let (deeds, lost_deeds): (Vec<String>, _) = match lacks_deeds(&connection) {
            true => Default::default(),
            false => rows(&connection, DEEDS, bytes, |row| row.get(0)),
        };
        lost_practice.extend(lost_deeds);
        // These are the games that the history could not take in.
        games.extend(
            journal::finished(folders)
                .filter_map(|(result, _)| result.as_ref().map(keeping::kept_text)),
        );
        let is_whole = is_sound && lost_games.is_empty() && lost_practice.is_empty();
        Ok(Self {
            text: (games.len() + practice.len() + deeds.len() > 0)
                .then(|| keeping::write_backup(&practice, &deeds, games)),
            damage: (!is_whole).then_some(HistoryError::Damaged(path)),
            lost_games,
            has_lost_practice: !lost_practice.is_empty(),
        })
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
    /// Ways to learn the last row's number, each from other pages of the file.
    last: &'static [&'static str],
}

const GAMES: Table = Table {
    row: "SELECT replay FROM replays WHERE number = ?",
    last: &[
        "SELECT ifnull(max(number), 0) FROM replays",
        "SELECT ifnull(max(number), 0) FROM games",
        "SELECT ifnull(max(+number), 0) FROM games INDEXED BY sqlite_autoindex_games_1",
    ],
};

const PRACTICE: Table = Table {
    row: "SELECT * FROM exercises WHERE rowid = ?",
    last: &[
        "SELECT ifnull(max(rowid), 0) FROM exercises",
        "SELECT ifnull(max(+rowid), 0) FROM exercises INDEXED BY sqlite_autoindex_exercises_1",
    ],
};

const DEEDS: Table = Table {
    row: "SELECT deed FROM deeds WHERE rowid = ?",
    last: &[
        "SELECT ifnull(max(rowid), 0) FROM deeds",
        "SELECT ifnull(max(+rowid), 0) FROM deeds INDEXED BY sqlite_autoindex_deeds_1",
    ],
};

/// The rows that can be read, and the numbers of those that cannot.
fn rows<T>(
    connection: &Connection,
    table: Table,
    file_bytes: u64,
    read: impl Fn(&Row) -> rusqlite::Result<T>,
) -> (Vec<T>, Vec<u64>) {
    /// No row takes fewer bytes, which bounds the search when the last number is lost or is nonsense.
    const SMALLEST_ROW: u64 = 16;
    let most = file_bytes / SMALLEST_ROW;
    let ask = |query: &&str| connection.query_row(query, [], |row| row.get::<_, u32>(0)).ok();
    let last = table.last.iter().filter_map(ask).map(u64::from).find(|&last| last <= most);
    let (mut found, mut lost, mut last_found) = (Vec::new(), Vec::new(), 0);
    for number in 1..=last.unwrap_or(most) {
        let row = connection
            .prepare_cached(table.row)
            .and_then(|mut query| query.query_row([number as i64], &read).optional());
        match row {
            Ok(Some(row)) => {
                found.push(row);
                last_found = number;
            }
            Ok(None) => {}
            Err(_) => lost.push(number),
        }
    }
    // With no last number, all that is known is that the rows went on.
    lost.retain(|&number| number <= last.unwrap_or(last_found + 1));
    (found, lost)
}
