//! The tables of the history, and the way from each version of them to the next.

use std::time::Duration;

use rusqlite::Connection;

/// The `n`-th takes the database from version `n` to the next. Released ones never change.
const MIGRATIONS: &[&str] = &[
    "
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
",
    "
    CREATE TABLE deeds (deed TEXT NOT NULL UNIQUE);
    ALTER TABLE games ADD COLUMN player TEXT;
    ALTER TABLE games ADD COLUMN study TEXT;
    ALTER TABLE games ADD COLUMN mode TEXT;
    ALTER TABLE games ADD COLUMN set_name TEXT;
    UPDATE games SET player = (
        SELECT substr(rest, 1, instr(rest, char(10)) - 1) FROM (
            SELECT substr(replay, instr(replay, char(10) || 'player ') + 8) AS rest FROM replays
            WHERE replays.number = games.number AND instr(replay, char(10) || 'player ')
        )
    ) WHERE origin = 'imported';
",
    "
    ALTER TABLE games ADD COLUMN interrupted INTEGER;
    ALTER TABLE games ADD COLUMN board INTEGER;
    ALTER TABLE games ADD COLUMN day INTEGER;
    ALTER TABLE games ADD COLUMN by_chance INTEGER;
    ALTER TABLE games ADD COLUMN claimed INTEGER;
    ALTER TABLE games ADD COLUMN removed INTEGER;
    ALTER TABLE replays ADD COLUMN checksum INTEGER;
    ALTER TABLE exercises ADD COLUMN sources TEXT;
",
];

fn version(connection: &Connection) -> rusqlite::Result<usize> {
    connection
        .query_row("PRAGMA user_version", [], |row| row.get::<_, u32>(0))
        .map(|it| it as usize)
}

/// How a database's version stands to this release's.
pub(super) fn age(connection: &Connection) -> rusqlite::Result<Age> {
    connection.busy_timeout(Duration::from_secs(30))?;
    Ok(match version(connection)? {
        0 => Age::Unmade,
        found if found < MIGRATIONS.len() => Age::Older,
        found if found == MIGRATIONS.len() => Age::Current,
        _ => Age::Newer,
    })
}

pub(super) enum Age {
    Unmade,
    Older,
    Current,
    Newer,
}

/// Brings the tables up to date, inside a transaction.
pub(super) fn migrate(transaction: &Connection) -> rusqlite::Result<()> {
    let found = version(transaction)?;
    if found == 0 && transaction.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
        // It is some other program's database.
        return Err(rusqlite::Error::InvalidQuery);
    }
    for (done, migration) in (1u32..).zip(MIGRATIONS).skip(found) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", done)?;
    }
    if found < 3 {
        super::games::fill_in_from_replays(transaction)?;
    }
    Ok(())
}
