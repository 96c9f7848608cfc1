//! Binkan's engines for the browser. The page holds a [`Table`], and its worker a [`Coach`].
//!
//! Everything crosses as JSON, whose TypeScript types are generated from the Rust ones. An error is a
//! sentence in the player's language. This crate is not part of the stable API.
//!
//! ```
//! let setup = r#"{"type": "code", "code": "2x2:1,2,0,3"}"#;
//! let mut table = binkan_wasm::Table::start(setup, "7", 0.0, "en")?;
//! table.command(r#"{"type": "slide", "letter": "L"}"#, 0.0, "en")?;
//! assert!(table.frame(0.0, "en").contains(r#""outcome":"won""#));
//! # Ok::<(), String>(())
//! ```

mod analysis;
mod coach;
mod keeping;
mod messages;
mod picture;
mod records;
mod shelf;
mod table;

use binkan_play::words::Lang;
use serde::{Serialize, de::DeserializeOwned};

#[cfg(feature = "typescript")]
pub use self::messages::typescript;
pub use self::{coach::Coach, keeping::Keeping, table::Table};

fn lang_of(tag: &str) -> Lang {
    Lang::from_tag(tag).unwrap_or_default()
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("messages hold only strings, numbers and lists")
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}
