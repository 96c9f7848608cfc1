//! Files on their way into the browser's history, and backups on their way out.

use binkan_play::{
    keeping::{self, Item, Meeting, Missed},
    technique_key, technique_of_key,
    words::{Lang, Wording},
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    from_json,
    messages::{FileContents, Filed, Placement, Practised},
    table::read_replay,
    to_json,
};

/// The decisions that the page needs at once, inside a transaction.
#[wasm_bindgen]
pub struct Keeping;

#[wasm_bindgen]
impl Keeping {
    /// Where a replay goes, given the one that is stored under `key`.
    pub fn place(key: &str, stored: &str, incoming: &str) -> Result<String, String> {
        Ok(to_json(&match keeping::meet(stored, &read_replay(incoming, Lang::default())?) {
            Meeting::Known => Placement::Known,
            Meeting::Replace { merged, is_news } => {
                Placement::Replace { game: Filed::of(&merged), is_news }
            }
            Meeting::Different => {
                let taken = u64::from_str_radix(key, 16).map_err(|error| error.to_string())?;
                Placement::TryAt { key: format!("{:016x}", keeping::next_key(taken)) }
            }
        }))
    }

    /// One row in place of two for the same exercise.
    pub fn merge_practice(stored: &str, incoming: &str) -> Result<String, String> {
        let read = |json: &str| from_json::<Practised>(json).map(Missed::from);
        Ok(to_json(&Practised::from(read(stored)?.merged(read(incoming)?))))
    }

    /// From a file's first 4 KiB.
    pub fn is_backup(start: &[u8]) -> bool {
        keeping::is_backup(start)
    }
}

impl From<Practised> for Missed {
    fn from(Practised { text, technique, misses, is_solved }: Practised) -> Self {
        Self {
            position: text,
            technique: technique.as_deref().and_then(technique_of_key),
            misses,
            is_solved,
        }
    }
}

impl From<Missed> for Practised {
    fn from(Missed { position, technique, misses, is_solved }: Missed) -> Self {
        let technique = technique.map(|technique| technique_key(technique).into());
        Self { text: position, technique, misses, is_solved }
    }
}

pub(crate) fn contents(bytes: &[u8], extension: &str, lang: Lang) -> FileContents {
    let (mut contents, is_backup) = (FileContents::default(), keeping::is_backup(bytes));
    for item in keeping::import(bytes, Some(extension), false) {
        match item {
            Ok(Item::Game(mut replay)) => {
                contents.games.push(Filed::of(&replay));
                if !is_backup && keeping::is_unclaimed(&replay) {
                    replay.set_own(true);
                    contents.claimable.push(Filed::of(&replay));
                }
            }
            Ok(Item::Practice(missed)) => contents.practice.push(missed.into()),
            Err(error) => contents.errors.push(error.wording(lang)),
        }
    }
    contents
}

pub(crate) fn backup(mut games: Vec<Filed>, practice: Vec<Practised>) -> String {
    games.sort_unstable_by_key(|game| keeping::playing_order(&game.brief.summary()));
    let practice: Vec<_> = practice.into_iter().map(Missed::from).collect();
    keeping::write_backup(&practice, games.into_iter().map(|game| game.replay))
}
