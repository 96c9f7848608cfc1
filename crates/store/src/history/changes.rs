//! Changes to games that are stored already. Each is known by its key, which lists give as its id.

use binkan_insights::Game;
use binkan_play::Replay;
use rusqlite::{Connection, OptionalExtension, params};

use super::{
    History, HistoryError,
    games::{add_one, put},
};

/// A game's number and its text.
fn find(connection: &Connection, key: u64) -> rusqlite::Result<Option<(i64, String)>> {
    let mut query = connection.prepare_cached(
        "SELECT number, replay FROM games JOIN replays USING (number) WHERE id = ?",
    )?;
    query.query_row([key as i64], |row| row.try_into()).optional()
}

impl History {
    /// Takes games out by their numbers, all or none. A number that no game has is passed over.
    pub fn remove(&mut self, numbers: &[u64]) -> Result<(), HistoryError> {
        self.write(|connection| {
            for &number in numbers {
                connection.execute("DELETE FROM replays WHERE number = ?", [number as i64])?;
                connection.execute("DELETE FROM games WHERE number = ?", [number as i64])?;
            }
            Ok(())
        })
    }

    /// Adds a game under the number that it had, if that is still free.
    pub(super) fn put_back(&self, replay: &Replay, number: u32) -> Result<(), HistoryError> {
        self.write(|connection| {
            let is_taken =
                connection.prepare("SELECT 1 FROM games WHERE number = ?")?.exists([number])?;
            add_one(connection, replay, (!is_taken).then_some(number.into())).map(drop)
        })
    }

    /// A game's number and its text, as it is stored.
    #[doc(hidden)]
    pub fn text(&self, key: u64) -> Result<Option<(u64, String)>, HistoryError> {
        let found = self.with(|connection| find(connection, key))?;
        Ok(found.map(|(number, text)| (number as u64, text)))
    }

    /// Makes games the player's own.
    #[doc(hidden)]
    pub fn claim(&self, keys: impl IntoIterator<Item = u64>) -> Result<(), HistoryError> {
        self.write(|connection| {
            for key in keys {
                if let Some((number, text)) = find(connection, key)?
                    && let Ok(mut replay) = Replay::from_text(&text)
                {
                    replay.set_own(true);
                    put(connection, Some(number), key, &replay)?;
                }
            }
            Ok(())
        })
    }

    /// Keeps the games' studies, except where a game has gone further since it was read.
    #[doc(hidden)]
    pub fn note_studies(&self, games: &[Game]) -> Result<(), HistoryError> {
        const NOTE: &str = "UPDATE games SET study = ? WHERE id = ? AND millis = ? AND moves = ?";
        self.write(|connection| {
            for Game { summary: game, study, .. } in games {
                let [key, millis, moves] =
                    [game.stamp.id, game.time.0, game.moves as u64].map(|it| it as i64);
                connection.prepare_cached(NOTE)?.execute(params![study, key, millis, moves])?;
            }
            Ok(())
        })
    }
}
