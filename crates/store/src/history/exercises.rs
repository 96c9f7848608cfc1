//! The positions that the player has missed, kept for practice.

use binkan_mines::Technique;
use binkan_play::{Exercise, technique_key, technique_of_key};
use rusqlite::params;

use super::{History, HistoryError};

impl History {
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
        const SOLVE: &str = "UPDATE exercises SET solved = 1 WHERE position = ?";
        const MISS: &str = "INSERT INTO exercises VALUES (?, ?, 1, 0)
            ON CONFLICT DO UPDATE SET misses = misses + 1, solved = 0";
        let position = exercise.to_text();
        let done = self.with(|connection| match right {
            true => connection.execute(SOLVE, [position]),
            false => connection.execute(MISS, params![position, technique.map(technique_key)]),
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
