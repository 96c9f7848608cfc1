//! Files on their way into the browser's history. The readers and their tables of encodings are
//! large, so the page loads this only when it is first given a file. It is internal to Binkan.
//!
//! ```
//! let json = binkan_wasm_files::read_file(b"2x2:1,2,0,3", "txt", "en");
//! assert!(json.contains("board 2x2:1,2,0,3"));
//! ```

use binkan_controller::{Brief, Practised};
use binkan_play::{
    keeping::{self, Incoming, Item, Mark},
    words::{Lang, Wording},
};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Default, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct FileContents {
    games: Vec<ReadGame>,
    /// Each game in progress: the key of its journal, its key in the history, and its replay.
    playing: Vec<(String, String, String)>,
    practice: Vec<Practised>,
    deeds: Vec<String>,
    settings: Vec<(String, String)>,
    errors: Vec<String>,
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

/// The TypeScript declarations of what [`read_file`] gives.
#[cfg(feature = "typescript")]
pub fn typescript() -> String {
    use ts_rs::TS;
    [FileContents::decl(), ReadGame::decl()].map(|declared| format!("export {declared}\n")).concat()
}

/// Whether a file that was found in a folder is passed over, as the notes beside replays are.
#[wasm_bindgen]
pub fn is_passed_over(name: &str, bytes: &[u8]) -> bool {
    let extension = name.rsplit_once('.').map(|(_, extension)| extension);
    keeping::is_system_file(name) || !keeping::is_for_import(extension, || Some(bytes.into()))
}

/// From a file's first 4 KiB.
#[wasm_bindgen]
pub fn is_backup(start: &[u8]) -> bool {
    keeping::is_backup(start)
}

/// What importing a file brings in, as JSON.
#[wasm_bindgen]
pub fn read_file(bytes: &[u8], extension: &str, lang: &str) -> String {
    let lang = Lang::from_tag(lang).unwrap_or_default();
    let mut contents = FileContents::default();
    for item in keeping::import(bytes, Some(extension)) {
        match item {
            Ok(Item::Game(game)) => {
                let Incoming { replay, marks, is_claimable } = *game;
                let key = Brief::text_of(replay.stamp.id);
                contents.games.push(ReadGame {
                    key,
                    replay: keeping::kept_text(&replay),
                    marks,
                    is_claimable,
                });
            }
            Ok(Item::Playing(replay)) => {
                let key = Brief::text_of(replay.stamp.id);
                contents.playing.push((binkan_controller::key_of(&replay), key, replay.to_text()));
            }
            Ok(Item::Setting(name, value)) => contents.settings.push((name, value)),
            Ok(Item::Practice(missed)) => contents.practice.push(missed.into()),
            Ok(Item::Deed(deed)) => contents.deeds.push(deed.to_text()),
            Err(error) => contents.errors.push(error.wording(lang)),
        }
    }
    serde_json::to_string(&contents).expect("it holds only strings, numbers and lists")
}
