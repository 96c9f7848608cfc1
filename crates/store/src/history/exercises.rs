//! The positions that the player has missed, kept for practice.

use binkan_mines::Technique;
use binkan_play::{
    Exercise,
    keeping::{Missed, misses_by_technique},
    technique_key, technique_of_key,
};
use rusqlite::{OptionalExtension, Row, params};

use super::{History, HistoryError};

impl History {
    /// Notes misses. A position that is known already is left as it is.
    pub fn add_exercises(
        &self,
        missed: &[(Exercise, Option<Technique>)],
    ) -> Result<(), HistoryError> {
        self.write(|connection| {
            for (exercise, technique) in missed {
                connection.execute(
                    "INSERT OR IGNORE INTO exercises VALUES (?, ?, 1, 0)",
                    params![exercise.to_text(), technique.map(technique_key)],
                )?;
            }
            Ok(())
        })
    }

    /// Takes in the practice of a backup.
    #[doc(hidden)]
    pub fn restore_practice(&self, practice: Vec<Missed>) -> Result<(), HistoryError> {
        const PUT: &str = "INSERT INTO exercises VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET technique = ?2, misses = ?3, solved = ?4";
        self.write(|connection| {
            let mut find = connection.prepare("SELECT * FROM exercises WHERE position = ?")?;
            practice.into_iter().try_for_each(|incoming| {
                let stored = find.query_row([&incoming.position], missed).optional()?;
                let Missed { position, technique, misses, is_solved } =
                    stored.into_iter().fold(incoming, Missed::merged);
                let row = params![position, technique.map(technique_key), misses, is_solved];
                connection.prepare_cached(PUT)?.execute(row).map(drop)
            })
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
        let done = self.write(|connection| match right {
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
        let query = "SELECT technique, misses FROM exercises WHERE technique NOT NULL";
        let counts: Vec<(String, u32)> = self.with(|connection| {
            connection.prepare(query)?.query_map([], |row| row.try_into())?.collect()
        })?;
        Ok(misses_by_technique(&counts))
    }
}

pub(super) fn missed(row: &Row) -> rusqlite::Result<Missed> {
    let (position, key, misses, is_solved): (_, Option<String>, _, _) = row.try_into()?;
    Ok(Missed { position, technique: key.as_deref().and_then(technique_of_key), misses, is_solved })
}
