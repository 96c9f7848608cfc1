//! The rules of a history, which the page needs at once, inside a transaction.

use binkan_controller::{Filed, Practised};
use binkan_grid::order::Arrange;
use binkan_play::{
    Replay,
    keeping::{self, Meeting, Missed},
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{from_json, to_json};

#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Placement {
    Known,
    Replace { game: Box<Filed>, is_news: bool },
    TryAt { key: String },
}

#[wasm_bindgen]
pub struct Keeping;

#[wasm_bindgen]
impl Keeping {
    /// Where a replay goes, given the one that is stored under `key`.
    pub fn place(key: &str, stored: &str, incoming: &str) -> Result<String, String> {
        let incoming = Replay::from_text(incoming).map_err(|error| error.to_string())?;
        Ok(to_json(&match keeping::meet(stored, &incoming) {
            Meeting::Known => Placement::Known,
            Meeting::Replace { merged, is_news } => {
                Placement::Replace { game: Filed::from(&*merged).into(), is_news }
            }
            Meeting::Different => {
                let taken = u64::from_str_radix(key, 16).map_err(|error| error.to_string())?;
                Placement::TryAt { key: format!("{:016x}", keeping::next_key(taken)) }
            }
        }))
    }

    /// A stored game, as it is filed once it is the player's own.
    pub fn claim(stored: &str) -> Result<String, String> {
        let mut replay = Replay::from_text(stored).map_err(|error| error.to_string())?;
        replay.set_own(true);
        Ok(to_json(&Filed::from(&replay)))
    }

    /// The name in a stored game, which the first release did not list.
    pub fn player(stored: &str) -> Option<String> {
        Replay::from_text(stored).ok()?.player
    }

    /// One row in place of two for the same exercise.
    pub fn merge_practice(stored: &str, incoming: &str) -> Result<String, String> {
        let read = |json: &str| from_json::<Practised>(json).map(Missed::from);
        Ok(to_json(&Practised::from(read(stored)?.merged(read(incoming)?))))
    }

    /// The text of a backup.
    pub fn backup(games: &str, practice: &str, deeds: &str) -> Result<String, String> {
        let deeds: Vec<String> = from_json(deeds)?;
        let (mut games, practice): (Vec<Filed>, Vec<Practised>) =
            (from_json(games)?, from_json(practice)?);
        games.arrange(|game| keeping::playing_order(&game.brief.summary()));
        let practice: Vec<_> = practice.into_iter().map(Missed::from).collect();
        Ok(keeping::write_backup(&practice, &deeds, games.into_iter().map(|game| game.replay)))
    }
}
