//! What the player has done in Learn, a line for each.

use super::{History, HistoryError};

impl History {
    /// Each is as [`Deed::to_text`](binkan_play::keeping::Deed::to_text) writes it. One that is
    /// known already changes nothing. Gives how many were new.
    pub fn add_deeds(&self, deeds: Vec<String>) -> Result<usize, HistoryError> {
        if deeds.is_empty() {
            return Ok(0);
        }
        self.write(|writing| {
            let mut add = writing.connection.prepare("INSERT OR IGNORE INTO deeds VALUES (?)")?;
            for deed in deeds {
                if add.execute([&deed])? > 0 {
                    writing.news.deeds.push(deed);
                }
            }
            Ok(writing.news.deeds.len())
        })
    }

    pub(super) fn deeds(&self) -> Result<Vec<String>, HistoryError> {
        self.with(|connection| {
            if lacks_deeds(connection) {
                return Ok(Vec::new());
            }
            let mut all = connection.prepare("SELECT deed FROM deeds ORDER BY deed")?;
            all.query_map([], |row| row.get(0))?.collect()
        })
    }
}

/// A history of the first version is read as it is, where it cannot be migrated.
pub(super) fn lacks_deeds(connection: &rusqlite::Connection) -> bool {
    connection.table_exists(None, "deeds") == Ok(false)
}
