//! The rules of a history, which the page needs at once, inside a transaction.

use binkan_controller::{Brief, Filed, Practised, Unsaved};
use binkan_play::{
    Replay,
    keeping::{self, Arrival, Contents, Mark, Missed},
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{from_json, to_json};

#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Placement {
    Here {
        changed: Option<Box<Filed>>,
        arrival: Arrival,
        is_own: bool,
    },
    /// The place holds another game, and this key is the next to try.
    TryAt(String),
}

/// What marking games changes.
#[derive(Default, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Marked {
    /// By their keys.
    games: Vec<(String, Filed)>,
    practice: Vec<Practised>,
}

fn read(text: &str) -> Result<Replay, String> {
    Replay::from_text(text).map_err(|error| error.to_string())
}

#[wasm_bindgen]
pub struct Keeping;

#[wasm_bindgen]
impl Keeping {
    /// The key that a replay is first tried under.
    pub fn first_key(replay: &str) -> Result<String, String> {
        Ok(Brief::text_of(read(replay)?.stamp.id))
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
        let placed = keeping::place(stored.as_deref(), &read(incoming)?, &marks, date as u64);
        // Unlike a file, the browser's database is not damaged in parts, so what cannot be read is only left alone.
        Ok(to_json(&match placed.ok().flatten() {
            Some(keeping::Placement { changed, arrival, is_own }) => Placement::Here {
                changed: changed.map(|game| Filed::from(&*game).into()),
                arrival,
                is_own,
            },
            None => Placement::TryAt(Brief::text_of(keeping::next_key(Brief::key_of(key)))),
        }))
    }

    /// `games` are keys with their texts, and `practice` is every exercise.
    pub fn mark(games: &str, practice: &str, mark: &str, date: f64) -> Result<String, String> {
        let (games, mark): (Vec<(String, String)>, Mark) = (from_json(games)?, from_json(mark)?);
        let practice =
            from_json::<Vec<Practised>>(practice)?.into_iter().filter(|_| mark.withdraws());
        let (practice, mut marked) =
            (practice.map(Missed::from).collect::<Vec<_>>(), Marked::default());
        for (key, text) in games {
            let mut replay = read(&text)?;
            mark.apply(&mut replay, date as u64);
            if keeping::kept_text(&replay) != text {
                marked.games.push((key, Filed::from(&replay)));
                marked
                    .practice
                    .extend(Missed::traced_to(&replay, &practice).into_iter().map(Into::into));
            }
        }
        Ok(to_json(&marked))
    }

    /// A stored game's row, for filling in what an earlier release did not list.
    pub fn brief(stored: &str) -> Option<String> {
        Some(to_json(&Filed::from(&read(stored).ok()?).brief))
    }

    /// One row in place of two for the same exercise.
    pub fn merge_practice(stored: &str, incoming: &str) -> Result<String, String> {
        let read = |json: &str| from_json::<Practised>(json).map(Missed::from);
        Ok(to_json(&Practised::from(read(stored)?.merged(read(incoming)?))))
    }

    /// Whether a game in progress from a backup should be written, given the history's game and
    /// the game in progress under the same id.
    pub fn is_worth_continuing(
        incoming: &str,
        filed: Option<String>,
        waiting: Option<String>,
    ) -> bool {
        read(incoming)
            .is_ok_and(|it| keeping::is_worth_continuing(&it, filed.as_deref(), waiting.as_deref()))
    }

    /// The text of a backup: the stored games, the rest of the history with what it lacks, the
    /// journals and the settings.
    pub fn backup(
        games: &str,
        rest: &str,
        journals: &str,
        settings: &str,
    ) -> Result<String, String> {
        let (mut games, rest): (Vec<Filed>, Unsaved) = (from_json(games)?, from_json(rest)?);
        games.sort_by_key(|game| keeping::playing_order(&game.brief.summary()));
        let mut contents = Contents {
            settings: from_json(settings)?,
            practice: rest.practice.into_iter().map(Missed::from).collect(),
            deeds: rest.deeds,
            games: games.into_iter().map(|game| game.replay).chain(rest.games).collect(),
            playing: Vec::new(),
        };
        let journals: Vec<String> = from_json(journals)?;
        journals.iter().flat_map(|text| read(text)).for_each(|replay| contents.add_saved(&replay));
        Ok(contents.into_text())
    }
}
