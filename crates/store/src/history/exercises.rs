//! The positions that the player has missed, kept for practice.

use binkan_play::{history::Missed, technique_key, technique_of_key};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{History, HistoryError, Writing};

impl History {
    /// Merges accounts of practice into the history's own.
    pub fn add_practice(&self, practice: Vec<Missed>) -> Result<(), HistoryError> {
        if practice.is_empty() {
            return Ok(());
        }
        self.write(|writing| practice.into_iter().try_for_each(|one| writing.merge(one)))
    }

    /// Every exercise, also those of games that no longer count.
    pub fn practice(&self) -> Result<Vec<Missed>, HistoryError> {
        self.with(all)
    }
}

pub(super) fn all(connection: &Connection) -> rusqlite::Result<Vec<Missed>> {
    connection.prepare("SELECT * FROM exercises")?.query_map([], missed)?.collect()
}

impl Writing<'_> {
    pub(super) fn merge(&mut self, incoming: Missed) -> rusqlite::Result<()> {
        const PUT: &str = "INSERT INTO exercises (position, technique, misses, solved, sources)
            VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET technique = ?2, misses = ?3, solved = ?4, sources = ?5";
        let mut find =
            self.connection.prepare_cached("SELECT * FROM exercises WHERE position = ?")?;
        let known = find.query_row([&incoming.position], missed).optional()?;
        let merged = known.clone().into_iter().fold(incoming, Missed::merged);
        if known.as_ref() != Some(&merged) {
            let Missed { position, technique, misses, is_solved, sources } = &merged;
            let sources: String = sources.iter().map(|source| format!("{source:016x} ")).collect();
            let row = params![position, technique.map(technique_key), misses, is_solved, sources];
            self.connection.prepare_cached(PUT)?.execute(row)?;
            self.news.practice.push(merged);
        }
        Ok(())
    }
}

pub(super) fn missed(row: &Row) -> rusqlite::Result<Missed> {
    // A history that could not be migrated has no such column.
    let sources: String = row.get("sources").unwrap_or_default();
    Ok(Missed {
        position: row.get("position")?,
        technique: row.get::<_, Option<String>>("technique")?.as_deref().and_then(technique_of_key),
        misses: row.get("misses")?,
        is_solved: row.get("solved")?,
        sources: sources.split_whitespace().flat_map(|it| u64::from_str_radix(it, 16)).collect(),
    })
}
