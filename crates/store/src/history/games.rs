//! The finished games.

use binkan_grid::Size;
use binkan_insights::Game;
use binkan_play::{
    BoardKind, Day, Millis, Mode, Origin, Outcome, Replay, Stamp, Summary,
    history::{self, Arrival, Incoming, Mark, Missed},
};
use rusqlite::{Connection, OptionalExtension, Row, named_params, params, types::FromSql};

use super::{History, HistoryError, NONSENSE, Writing, exercises};

/// Where a game went, and what that did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Added {
    /// The ID by which players name it. It counts from 1, and is never given to another game.
    pub number: u64,
    pub key: u64,
    pub arrival: Arrival,
    pub is_own: bool,
}

impl History {
    /// Merges games into the history, all or none.
    pub fn add(
        &self,
        games: impl IntoIterator<Item = Incoming>,
    ) -> Result<Vec<Added>, HistoryError> {
        self.write(|writing| games.into_iter().map(|game| writing.add(&game)).collect())
    }

    /// Says something of games, by their keys. A key that no game has is passed over.
    pub fn mark(
        &self,
        keys: impl IntoIterator<Item = u64>,
        mark: Mark,
    ) -> Result<(), HistoryError> {
        self.write(|writing| {
            let practice =
                if mark.withdraws() { exercises::all(writing.connection)? } else { Vec::new() };
            for key in keys {
                let Some((number, text)) = find(writing.connection, key)? else { continue };
                let mut replay = Replay::from_text(&text).map_err(|_| NONSENSE)?;
                mark.apply(&mut replay, writing.date);
                if history::stored_text(&replay) != text {
                    writing.put(Some(number), key, &replay)?;
                    Missed::traced_to(&replay, &practice)
                        .into_iter()
                        .try_for_each(|it| writing.merge(it))?;
                }
            }
            Ok(())
        })
    }

    /// Keeps the games' studies, except where a game has gone further since it was read.
    pub fn note_studies(&self, games: &[Game]) -> Result<(), HistoryError> {
        const NOTE: &str = "UPDATE games SET study = ? WHERE id = ? AND millis = ? AND moves = ?";
        self.write(|writing| {
            for Game { summary: game, study, .. } in games {
                let [key, millis, moves] =
                    [game.stamp.id, game.time.0, game.moves as u64].map(|it| it as i64);
                writing
                    .connection
                    .prepare_cached(NOTE)?
                    .execute(params![study, key, millis, moves])?;
            }
            Ok(())
        })
    }

    /// Every game as it is stored, the removed ones too, in the order of their numbers. Studies are
    /// many times the size of the rest, so they are read only if `with_studies`.
    pub(super) fn rows(&self, with_studies: bool) -> Result<Vec<Game>, HistoryError> {
        self.with(|connection| {
            let mut query = connection.prepare("SELECT * FROM games ORDER BY number")?;
            let columns = Columns::of(&query);
            query.query_map([], |row| columns.game(row, with_studies))?.collect()
        })
    }

    /// The same, as they count: a second game on a board is a retry.
    pub fn listed(&self, with_studies: bool) -> Result<Vec<Game>, HistoryError> {
        let mut games = self.rows(with_studies)?;
        Game::mark_repeats(&mut games);
        Ok(games)
    }

    /// A game's text, as it is stored.
    pub fn text(&self, key: u64) -> Result<Option<String>, HistoryError> {
        Ok(self.with(|connection| find(connection, key))?.map(|(_, text)| text))
    }

    /// Whether the history has all of a game, and the player has removed it.
    pub fn has_removed(&self, game: &Replay) -> bool {
        let keys = std::iter::successors(Some(game.stamp.id), |&key| Some(history::next_key(key)));
        let texts = keys.map_while(|key| self.text(key).ok()?);
        texts
            .flat_map(|text| Replay::from_text(&text))
            .any(|it| it.is_removed() && history::includes(&it, game))
    }

    /// The whole game with an [ID](Added::number), even if it is removed.
    pub fn replay(&self, number: u64) -> Result<Option<Replay>, HistoryError> {
        const FIND: &str = "SELECT replay FROM replays WHERE number = ?";
        let read =
            |row: &Row| Replay::from_text(row.get_ref("replay")?.as_str()?).map_err(|_| NONSENSE);
        self.with(|connection| connection.query_row(FIND, [number as i64], read).optional())
    }
}

/// A game's number and its text.
pub(super) fn find(connection: &Connection, key: u64) -> rusqlite::Result<Option<(i64, String)>> {
    let mut query = connection.prepare_cached(
        "SELECT number, replay FROM games JOIN replays USING (number) WHERE id = ?",
    )?;
    query.query_row([key as i64], |row| row.try_into()).optional()
}

/// SQLite checks only its own structures, so each replay has this beside it.
pub(super) fn checksum(text: &[u8]) -> i64 {
    xxhash_rust::xxh3::xxh3_64(text) as i64
}

impl Writing<'_> {
    fn add(&mut self, Incoming { replay, marks, .. }: &Incoming) -> rusqlite::Result<Added> {
        let mut key = replay.stamp.id;
        loop {
            let (number, text) = find(self.connection, key)?.unzip();
            let placed = history::place(text.as_deref(), replay, marks, self.date);
            if let Some(history::Placement { changed, arrival, is_own }) =
                placed.map_err(|_| NONSENSE)?
            {
                let number = match changed {
                    Some(game) => self.put(number, key, &game)?,
                    None => number.ok_or(NONSENSE)?,
                };
                return Ok(Added { number: number as u64, key, arrival, is_own });
            }
            key = history::next_key(key);
        }
    }

    /// Writes a game over the one with that number, or under a new number, and gives the number.
    fn put(&mut self, number: Option<i64>, key: u64, replay: &Replay) -> rusqlite::Result<i64> {
        const PUT: &str = "REPLACE INTO games (
            number, id, started, width, height, mines, no_guess, origin, won, millis, assisted, moves,
            solved_bbbv, player, mode, set_name, interrupted, board, day, by_chance, claimed, removed
        ) VALUES (
            :number, :id, :started, :width, :height, :mines, :no_guess, :origin, :won, :millis,
            :assisted, :moves, :solved_bbbv, :player, :mode, :set_name, :interrupted, :board, :day,
            :by_chance, :claimed, :removed
        )";
        let (game, text) = (Game::of(replay), history::stored_text(replay));
        let summary = game.summary;
        let number = self.connection.prepare_cached(PUT)?.insert(named_params! {
            ":number": number,
            ":id": key as i64,
            ":started": summary.stamp.started as i64,
            ":width": summary.kind.size().width() as i64,
            ":height": summary.kind.size().height() as i64,
            ":mines": summary.kind.mines().map(|mines| mines as i64),
            ":no_guess": summary.kind.is_no_guess(),
            ":origin": summary.origin.name(),
            ":won": summary.outcome.map(|_| summary.won()),
            ":millis": summary.time.0 as i64,
            ":assisted": summary.assisted,
            ":moves": summary.moves as i64,
            ":solved_bbbv": summary.solved_bbbv as i64,
            ":player": game.player,
            ":mode": (!game.summary.mode.is_plain()).then(|| game.summary.mode.to_string()),
            ":set_name": game.set,
            ":interrupted": summary.interrupted,
            ":board": game.board.map(|board| board as i64),
            ":day": game.day.map(|day| day.0),
            ":by_chance": game.by_chance,
            ":claimed": game.claimed,
            ":removed": game.removed,
        })?;
        self.connection
            .prepare_cached("REPLACE INTO replays (number, replay, checksum) VALUES (?, ?, ?)")?
            .execute(params![number, text, checksum(text.as_bytes())])?;
        self.news.games.push(text);
        Ok(number)
    }
}

/// Fills the columns that version 3 added. The others, and the replays, stay as they were.
pub(super) fn fill_in_from_replays(connection: &Connection) -> rusqlite::Result<()> {
    const FILL: &str =
        "UPDATE games SET board = ?, day = ?, by_chance = ?, claimed = ? WHERE number = ?";
    let mut numbers = connection.prepare("SELECT number FROM replays")?;
    let numbers: Vec<i64> =
        numbers.query_map([], |row| row.get("number"))?.collect::<Result<_, _>>()?;
    for number in numbers {
        let mut query = connection.prepare_cached("SELECT replay FROM replays WHERE number = ?")?;
        let text: String = query.query_row([number], |row| row.get("replay"))?;
        match Replay::from_text(&text) {
            Ok(replay) => {
                let board = replay.game.board_key().map(|board| board as i64);
                let day = replay.daily_of().map(|day| day.0);
                let row =
                    params![board, day, replay.is_dealt_by_chance(), replay.is_claimed(), number];
                connection.prepare_cached(FILL)?.execute(row)?;
            }
            // Earlier releases let a game grow past the limits on reading it, which is no damage.
            Err(error) if error.fault == binkan_formats::Fault::TooLong => {}
            Err(_) => return Err(NONSENSE),
        }
        connection
            .prepare_cached("UPDATE replays SET checksum = ? WHERE number = ?")?
            .execute([checksum(text.as_bytes()), number])?;
    }
    Ok(())
}

/// A column's place, found once by its name. A history that could not be migrated lacks the newer ones.
#[derive(Clone, Copy)]
struct Column(Option<usize>);

impl Column {
    fn optional<T: FromSql>(self, row: &Row) -> rusqlite::Result<Option<T>> {
        self.0.map_or(Ok(None), |place| row.get(place))
    }

    fn get<T: FromSql>(self, row: &Row) -> rusqlite::Result<T> {
        self.optional(row)?.ok_or(NONSENSE)
    }

    fn whole(self, row: &Row) -> rusqlite::Result<u64> {
        self.get::<i64>(row).map(|value| value as u64)
    }

    fn is_set(self, row: &Row) -> rusqlite::Result<bool> {
        Ok(self.optional(row)? == Some(true))
    }
}

macro_rules! columns {
    ($($name:ident)*) => {
        struct Columns { $($name: Column),* }

        impl Columns {
            fn of(query: &rusqlite::Statement) -> Self {
                Self { $($name: Column(query.column_index(stringify!($name)).ok())),* }
            }
        }
    };
}

columns! {
    number id started width height mines no_guess origin won millis assisted moves solved_bbbv player
    study mode set_name interrupted board day by_chance claimed removed
}

impl Columns {
    fn game(&self, row: &Row, with_study: bool) -> rusqlite::Result<Game> {
        let count = |column: Column| column.whole(row).map(|value| value as usize);
        let size = Size::new(count(self.width)?, count(self.height)?).map_err(|_| NONSENSE)?;
        let mines = self.mines.optional::<u32>(row)?.map(|mines| mines as usize);
        let outcome = |won| if won { Outcome::Won } else { Outcome::Lost };
        let mode = self.mode.optional::<String>(row)?;
        let summary = Summary {
            mode: mode.as_deref().map_or(Some(Mode::default()), Mode::read).ok_or(NONSENSE)?,
            stamp: Stamp { id: self.id.whole(row)?, started: self.started.whole(row)? },
            kind: BoardKind::new(size, mines, self.no_guess.get(row)?),
            origin: Origin::named(&self.origin.get::<String>(row)?).ok_or(NONSENSE)?,
            outcome: self.won.optional(row)?.map(outcome),
            time: Millis(self.millis.whole(row)?),
            assisted: self.assisted.get(row)?,
            interrupted: self.interrupted.is_set(row)?,
            moves: count(self.moves)?,
            solved_bbbv: count(self.solved_bbbv)?,
        };

        Ok(Game {
            summary,
            number: self.number.whole(row)?.try_into().ok(),
            player: self.player.optional(row)?,

            set: self.set_name.optional(row)?,
            study: if with_study { self.study.optional(row)? } else { None },
            board: self.board.optional::<i64>(row)?.map(|board| board as u64),
            day: self.day.optional(row)?.map(Day),
            by_chance: self.by_chance.is_set(row)?,
            claimed: self.claimed.is_set(row)?,
            removed: self.removed.is_set(row)?,
        })
    }
}
