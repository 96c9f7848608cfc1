//! The tables of the history, and the way from each version of them to the next.

use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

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

/// False if the database is from a newer release.
pub(super) fn migrate(connection: &mut Connection) -> rusqlite::Result<bool> {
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
