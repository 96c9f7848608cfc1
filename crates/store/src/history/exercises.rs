//! The positions that the player has missed, kept for practice.

use binkan_mines::Technique;
use binkan_play::{
    Exercise,
    keeping::{Missed, misses_by_technique, to_practise},
    technique_key, technique_of_key,
};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{History, HistoryError};

impl History {
    /// Notes misses. A position that is known already is left as it is.
    pub fn add_exercises(
        &self,
        missed: &[(Exercise, Option<Technique>)],
    ) -> Result<(), HistoryError> {
        let first = |(exercise, technique): &(Exercise, _)| Missed::first(exercise, *technique);
        self.restore_practice(missed.iter().map(first).collect())
    }

    /// Merges accounts of practice into the history's own.
    #[doc(hidden)]
    pub fn restore_practice(&self, practice: Vec<Missed>) -> Result<(), HistoryError> {
        self.write(|connection| practice.into_iter().try_for_each(|one| merge(connection, one)))
    }

    /// A right answer retires an exercise. A wrong one counts as a miss, and sends it to the back.
    pub fn note_answer(
        &self,
        exercise: &Exercise,
        technique: Option<Technique>,
        right: bool,
    ) -> Result<(), HistoryError> {
        let first = Missed::first(exercise, technique);
        self.write(|connection| {
            let account =
                Missed::answered(find(connection, &first.position)?.as_ref(), first, right);
            account.into_iter().try_for_each(|account| merge(connection, account))
        })
    }

    /// Those not yet answered rightly, the least missed first.
    pub fn exercises(&self) -> Result<Vec<Exercise>, HistoryError> {
        Ok(to_practise(&self.practice()?).into_iter().filter_map(Exercise::from_text).collect())
    }

    /// The most missed first.
    pub fn misses(&self) -> Result<Vec<(Technique, u32)>, HistoryError> {
        Ok(misses_by_technique(&self.practice()?))
    }

    pub(super) fn practice(&self) -> Result<Vec<Missed>, HistoryError> {
        self.with(|connection| {
            connection.prepare("SELECT * FROM exercises")?.query_map([], missed)?.collect()
        })
    }
}

fn find(connection: &Connection, position: &str) -> rusqlite::Result<Option<Missed>> {
    let mut query = connection.prepare_cached("SELECT * FROM exercises WHERE position = ?")?;
    query.query_row([position], missed).optional()
}

fn merge(connection: &Connection, incoming: Missed) -> rusqlite::Result<()> {
    const PUT: &str = "INSERT INTO exercises VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT DO UPDATE SET technique = ?2, misses = ?3, solved = ?4";
    let Missed { position, technique, misses, is_solved } =
        find(connection, &incoming.position)?.into_iter().fold(incoming, Missed::merged);
    let row = params![position, technique.map(technique_key), misses, is_solved];
    connection.prepare_cached(PUT)?.execute(row).map(drop)
}

pub(super) fn missed(row: &Row) -> rusqlite::Result<Missed> {
    let (position, key, misses, is_solved): (_, Option<String>, _, _) = row.try_into()?;
    Ok(Missed { position, technique: key.as_deref().and_then(technique_of_key), misses, is_solved })
}
