//! What the player has done in Learn, a line for each.

use super::{History, HistoryError};

impl History {
    /// Each is as [`Event::to_text`](binkan_play::history::Event::to_text) writes it. One that is
    /// known already changes nothing. Gives how many were new.
    pub fn add_events(&self, events: Vec<String>) -> Result<usize, HistoryError> {
        if events.is_empty() {
            return Ok(0);
        }
        self.write(|writing| {
            let mut add = writing.connection.prepare("INSERT OR IGNORE INTO deeds VALUES (?)")?;
            for event in events {
                if add.execute([&event])? > 0 {
                    writing.news.events.push(event);
                }
            }
            Ok(writing.news.events.len())
        })
    }

    pub(super) fn events(&self) -> Result<Vec<String>, HistoryError> {
        self.with(|connection| {
            if lacks_events(connection) {
                return Ok(Vec::new());
            }
            let mut all = connection.prepare("SELECT deed FROM deeds ORDER BY deed")?;
            all.query_map([], |row| row.get(0))?.collect()
        })
    }
}

/// A history of the first version is read as it is, where it cannot be migrated.
pub(super) fn lacks_events(connection: &rusqlite::Connection) -> bool {
    connection.table_exists(None, "deeds") == Ok(false)
}
