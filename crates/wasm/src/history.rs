//! The rules of a history, which the page needs at once, inside a transaction.

use binkan_play::{
    Replay,
    history::{self, Arrival, Contents, Mark, Missed},
};
use binkan_saved::{ExerciseRow, GameRow, StoredGame, Unsaved};
use binkan_wasm_common::{from_json, to_json};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Placement {
    Here {
        changed: Option<Box<StoredGame>>,
        arrival: Arrival,
        is_own: bool,
    },
    /// The place holds another game, and this key is the next to try.
    TryAt(String),
}

/// What marking games changes.
#[derive(Default, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Marked {
    /// By their keys.
    games: Vec<(String, StoredGame)>,
    practice: Vec<ExerciseRow>,
}

fn read(text: &str) -> Result<Replay, String> {
    Replay::from_text(text).map_err(|error| error.to_string())
}

#[wasm_bindgen]
pub struct HistoryRules;

#[wasm_bindgen]
impl HistoryRules {
    /// The key that a replay is first tried under.
    pub fn first_key(replay: &str) -> Result<String, String> {
        Ok(GameRow::text_of(read(replay)?.stamp.id))
    }

    /// Where a replay goes, given what is stored under `key`. The marks are made at `date`.
    pub fn place(
        key: &str,
        stored: Option<String>,
        incoming: &str,
        marks: &str,
        date: f64,
    ) -> Result<String, String> {
        let marks: Vec<Mark> = from_json(marks)?;
        let placed = history::place(stored.as_deref(), &read(incoming)?, &marks, date as u64);
        // Unlike a file, the browser's database is not damaged in parts, so what cannot be read is only left alone.
        Ok(to_json(&match placed.ok().flatten() {
            Some(history::Placement { changed, arrival, is_own }) => Placement::Here {
                changed: changed.map(|game| StoredGame::from(&*game).into()),
                arrival,
                is_own,
            },
            None => Placement::TryAt(GameRow::text_of(history::next_key(GameRow::key_of(key)))),
        }))
    }

    /// `games` are keys with their texts, and `practice` is every exercise.
    pub fn mark(games: &str, practice: &str, mark: &str, date: f64) -> Result<String, String> {
        let (games, mark): (Vec<(String, String)>, Mark) = (from_json(games)?, from_json(mark)?);
        let practice =
            from_json::<Vec<ExerciseRow>>(practice)?.into_iter().filter(|_| mark.withdraws());
        let (practice, mut marked) =
            (practice.map(Missed::from).collect::<Vec<_>>(), Marked::default());
        for (key, text) in games {
            let mut replay = read(&text)?;
            mark.apply(&mut replay, date as u64);
            if history::stored_text(&replay) != text {
                marked.games.push((key, StoredGame::from(&replay)));
                marked
                    .practice
                    .extend(Missed::traced_to(&replay, &practice).into_iter().map(Into::into));
            }
        }
        Ok(to_json(&marked))
    }

    /// A stored game's row, for filling in what an earlier release did not list.
    pub fn row(stored: &str) -> Option<String> {
        Some(to_json(&StoredGame::from(&read(stored).ok()?).brief))
    }

    /// One row in place of two for the same exercise.
    pub fn merge_practice(stored: &str, incoming: &str) -> Result<String, String> {
        let read = |json: &str| from_json::<ExerciseRow>(json).map(Missed::from);
        Ok(to_json(&ExerciseRow::from(read(stored)?.merged(read(incoming)?))))
    }

    /// Whether a game in progress from a backup should be written, given the history's game and
    /// the game in progress under the same id.
    pub fn is_worth_continuing(
        incoming: &str,
        stored: Option<String>,
        waiting: Option<String>,
    ) -> bool {
        read(incoming).is_ok_and(|it| {
            history::is_worth_continuing(&it, stored.as_deref(), waiting.as_deref())
        })
    }

    /// The text of a backup: the stored games, the rest of the history with what it lacks, the
    /// journals and the settings.
    pub fn backup(
        games: &str,
        rest: &str,
        journals: &str,
        settings: &str,
    ) -> Result<String, String> {
        let (mut games, rest): (Vec<StoredGame>, Unsaved) = (from_json(games)?, from_json(rest)?);
        games.sort_by_key(|game| history::playing_order(&game.brief.summary()));
        let mut contents = Contents {
            settings: from_json(settings)?,
            practice: rest.practice.into_iter().map(Missed::from).collect(),
            events: rest.events,
            games: games.into_iter().map(|game| game.replay).chain(rest.games).collect(),
            playing: Vec::new(),
        };
        let journals: Vec<String> = from_json(journals)?;
        journals.iter().flat_map(|text| read(text)).for_each(|replay| contents.add_saved(&replay));
        Ok(contents.into_text())
    }
}
