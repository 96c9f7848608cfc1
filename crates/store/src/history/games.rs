//! The finished games.

use std::borrow::Borrow;

use binkan_grid::Size;
use binkan_insights::Game;
use binkan_play::{
    BoardKind, Millis, Mode, Origin, Outcome, Replay, Stamp, Stats, Summary,
    keeping::{self, Meeting},
};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{History, HistoryError};

/// A game in the history, with the number by which players name it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Stored {
    /// From 1, in the order of storing. A game keeps it when it is continued.
    pub number: u64,
    /// Its figures. [`History::replay`] has its board and moves.
    pub summary: Summary,
    /// Its time is compared only with those of games in the same one.
    pub mode: Mode,
}

impl History {
    /// Adds games, all or none, and gives each one's number and whether it is new. A game that
    /// continues a stored one, or makes it the player's own, takes its place and counts as new.
    pub fn add(
        &mut self,
        replays: impl IntoIterator<Item = impl Borrow<Replay>>,
    ) -> Result<Vec<(u64, bool)>, HistoryError> {
        self.write(|connection| {
            replays.into_iter().map(|replay| add_one(connection, replay.borrow(), None)).collect()
        })
    }

    /// In the order of their numbers, which is the order in which they were stored.
    pub fn games(&self) -> Result<Vec<Stored>, HistoryError> {
        self.with(|connection| {
            connection
                .prepare("SELECT * FROM games ORDER BY number")?
                .query_map([], stored)?
                .collect()
        })
    }

    /// The games as lists and insights take them, in the order of their numbers. Studies are many
    /// times the size of the rest, so they are read only if `with_studies`.
    #[doc(hidden)]
    pub fn listed(&self, with_studies: bool) -> Result<Vec<Game>, HistoryError> {
        let listed = |row: &Row| {
            let Stored { number, summary, mode } = stored(row)?;
            Ok(Game {
                summary,
                mode,
                number: number.try_into().ok(),
                // A file that could not be migrated lacks these.
                player: row.get(13).unwrap_or(None),
                set: row.get(16).unwrap_or(None),
                study: with_studies.then(|| row.get(14).ok()).flatten(),
            })
        };
        self.with(|connection| {
            connection
                .prepare("SELECT * FROM games ORDER BY number")?
                .query_map([], listed)?
                .collect()
        })
    }

    /// The player's results, one for each kind of board and mode in which they have finished a game.
    pub fn stats(&self) -> Result<Vec<Stats>, HistoryError> {
        let mut games = self.listed(false)?;
        Game::sort(&mut games);
        Ok(Game::stats(&games))
    }

    /// The whole game with a [`Stored::number`]. `None` if no game has that number.
    pub fn replay(&self, number: u64) -> Result<Option<Replay>, HistoryError> {
        let find = |connection: &Connection| {
            connection
                .query_row("SELECT replay FROM replays WHERE number = ?", [number as i64], |row| {
                    row.get::<_, String>(0)
                })
                .optional()
        };
        let replay = self.with(find)?.map(|text| Replay::read(text.as_bytes(), None));
        replay.transpose().map_err(|_| HistoryError::Damaged(self.path.clone()))
    }
}

/// A new game gets `free_number` if one is given.
pub(super) fn add_one(
    connection: &Connection,
    replay: &Replay,
    free_number: Option<i64>,
) -> rusqlite::Result<(u64, bool)> {
    let mut find = connection.prepare_cached(
        "SELECT number, replay FROM games JOIN replays USING (number) WHERE id = ?",
    )?;
    let mut key = replay.stamp.id;
    while let Some((number, text)) =
        find.query_row([key as i64], |row| <(i64, String)>::try_from(row)).optional()?
    {
        match keeping::meet(&text, replay) {
            Meeting::Known => return Ok((number as u64, false)),
            Meeting::Replace { merged, is_news } => {
                return Ok((put(connection, Some(number), key, &merged)?, is_news));
            }
            Meeting::Different => key = keeping::next_key(key),
        }
    }
    Ok((put(connection, free_number, key, replay)?, true))
}

/// Writes a game over the one with that number, or under a new number, and gives the number.
pub(super) fn put(
    connection: &Connection,
    number: Option<i64>,
    key: u64,
    replay: &Replay,
) -> rusqlite::Result<u64> {
    let Summary { stamp, kind, origin, outcome, time, assisted, moves, solved_bbbv } =
        replay.summary();
    let (mines, no_guess) = (kind.mines().map(|mines| mines as i64), kind.is_no_guess());
    let [width, height, moves, solved_bbbv] =
        [kind.size().width(), kind.size().height(), moves, solved_bbbv].map(|count| count as i64);
    let won = outcome.map(|outcome| outcome == Outcome::Won);
    let mut insert = connection.prepare_cached(
        "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?)",
    )?;
    let row = params![
        number,
        key as i64,
        stamp.started as i64,
        width,
        height,
        mines,
        no_guess,
        origin.name(),
        won,
        time.0 as i64,
        assisted,
        moves,
        solved_bbbv,
        replay.player,
        Some(replay.game.mode()).filter(|mode| !mode.is_plain()).map(|mode| mode.to_string()),
        replay.set
    ];
    let number = insert.insert(row)?;
    connection
        .prepare_cached("REPLACE INTO replays VALUES (?, ?)")?
        .execute(params![number, keeping::kept_text(replay)])?;
    Ok(number as u64)
}

fn stored(row: &Row) -> rusqlite::Result<Stored> {
    let whole = |column| row.get::<_, i64>(column).map(|value| value as u64);
    let count = |column| whole(column).map(|value| value as usize);
    let size = Size::new(count(3)?, count(4)?).map_err(|_| rusqlite::Error::InvalidQuery)?;
    let mines = row.get::<_, Option<u32>>(5)?.map(|mines| mines as usize);
    let kind = BoardKind::new(size, mines, row.get(6)?);
    let summary = Summary {
        stamp: Stamp { id: whole(1)?, started: whole(2)? },
        kind,
        origin: Origin::named(row.get_ref(7)?.as_str()?).ok_or(rusqlite::Error::InvalidQuery)?,
        outcome: row
            .get::<_, Option<bool>>(8)?
            .map(|won| if won { Outcome::Won } else { Outcome::Lost }),
        time: Millis(whole(9)?),
        assisted: row.get(10)?,
        moves: count(11)?,
        solved_bbbv: count(12)?,
    };
    let mode = row.get_ref(15).ok().and_then(|mode| mode.as_str().ok());
    let mode =
        mode.map_or(Some(Mode::default()), Mode::read).ok_or(rusqlite::Error::InvalidQuery)?;
    Ok(Stored { number: whole(0)?, summary, mode })
}
