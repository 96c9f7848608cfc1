//! Files on their way into the browser's history. The readers and their tables of encodings are
//! large, so the page loads this only when it is first given a file. It is not part of the stable API.
//!
//! ```
//! let json = binkan_wasm_files::read_file(b"2x2:1,2,0,3", "txt", "en");
//! assert!(json.contains("board 2x2:1,2,0,3"));
//! ```

use binkan_controller::{Filed, Practised};
use binkan_play::{
    keeping::{self, Item},
    words::{Lang, Wording},
};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Default, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct FileContents {
    games: Vec<Filed>,
    /// Those of the games that may be the player's own, as they are filed if the player says so.
    claimable: Vec<Filed>,
    practice: Vec<Practised>,
    deeds: Vec<String>,
    errors: Vec<String>,
}

/// The TypeScript declaration of what [`read_file`] gives.
#[cfg(feature = "typescript")]
pub fn typescript() -> String {
    format!("export {}\n", <FileContents as ts_rs::TS>::decl())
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
    let (mut contents, is_backup) = (FileContents::default(), is_backup(bytes));
    for item in keeping::import(bytes, Some(extension), false) {
        match item {
            Ok(Item::Game(mut replay)) => {
                contents.games.push(Filed::from(&*replay));
                if !is_backup && keeping::is_unclaimed(&replay) {
                    replay.set_own(true);
                    contents.claimable.push(Filed::from(&*replay));
                }
            }
            Ok(Item::Practice(missed)) => contents.practice.push(missed.into()),
            Ok(Item::Deed(deed)) => contents.deeds.push(deed.to_text()),
            Err(error) => contents.errors.push(error.wording(lang)),
        }
    }
    serde_json::to_string(&contents).expect("it holds only strings, numbers and lists")
}
