//! Files on their way into the browser's history. The readers and their tables of encodings are
//! large, so the page loads this only when it is first given a file. It is internal to Binkan.
//!
//! ```
//! let json = binkan_wasm_files::read_file(b"2x2:1,2,0,3", "txt");
//! assert!(json.contains("board 2x2:1,2,0,3"));
//! ```

use binkan_locales::Message;
use binkan_play::{
    history,
    history::{Incoming, Item, Mark},
    words::Wording,
};
use binkan_saved::{ExerciseRow, GameRow, journal_key};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Default, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FileContents {
    games: Vec<ReadGame>,
    /// Each game in progress: the key of its journal, its key in the history, and its replay.
    playing: Vec<(String, String, String)>,
    practice: Vec<ExerciseRow>,
    events: Vec<String>,
    settings: Vec<(String, String)>,
    errors: Vec<Message>,
}

#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ReadGame {
    key: String,
    replay: String,
    marks: Vec<Mark>,
    is_claimable: bool,
}

/// Whether a file that was found in a folder is passed over, as the notes beside replays are.
#[wasm_bindgen]
pub fn is_passed_over(name: &str, bytes: &[u8]) -> bool {
    let extension = name.rsplit_once('.').map(|(_, extension)| extension);
    history::is_system_file(name) || !history::is_for_import(extension, || Some(bytes.into()))
}

/// From a file's first 4 KiB.
#[wasm_bindgen]
pub fn is_backup(start: &[u8]) -> bool {
    history::is_backup(start)
}

/// What importing a file brings in, as JSON.
#[wasm_bindgen]
pub fn read_file(bytes: &[u8], extension: &str) -> String {
    let mut contents = FileContents::default();
    for item in history::import(bytes, Some(extension)) {
        match item {
            Ok(Item::Game(game)) => {
                let Incoming { replay, marks, is_claimable } = *game;
                let key = GameRow::text_of(replay.stamp.id);
                contents.games.push(ReadGame {
                    key,
                    replay: history::stored_text(&replay),
                    marks,
                    is_claimable,
                });
            }
            Ok(Item::Playing(replay)) => {
                let key = GameRow::text_of(replay.stamp.id);
                contents.playing.push((journal_key(&replay), key, replay.to_text()));
            }
            Ok(Item::Setting(name, value)) => contents.settings.push((name, value)),
            Ok(Item::Practice(missed)) => contents.practice.push(missed.into()),
            Ok(Item::Event(event)) => contents.events.push(event.to_text()),
            Err(error) => contents.errors.push(error.wording()),
        }
    }
    binkan_wasm_common::to_json(&contents)
}
