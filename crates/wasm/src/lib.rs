//! Binkan's controller for the browser. The page holds a [`Page`], and its worker a [`Coach`].
//!
//! Everything crosses as JSON, whose TypeScript types are generated from the Rust ones. This crate
//! is internal to Binkan.
//!
//! ```
//! let mut page = binkan_wasm::Page::new(7, "[]")?;
//! page.handle(r#"{"visit": "board=2x2:1,2,0,3"}"#, 0.0, 0.0, 0)?;
//! page.handle(r#"{"act": "left"}"#, 0.0, 0.0, 0)?;
//! assert!(page.screen("en").contains("Solved!"));
//! # Ok::<(), String>(())
//! ```

mod coach;
mod keeping;
mod page;
mod shelf;

use serde::{Serialize, de::DeserializeOwned};

pub use self::{coach::Coach, keeping::Keeping, page::Page};

/// The TypeScript declarations of every message.
#[cfg(feature = "typescript")]
pub fn typescript() -> String {
    use ts_rs::TS;
    let own = [page::Labels::decl(), keeping::Placement::decl(), keeping::Marked::decl()];
    binkan_controller::typescript() + &own.map(|declared| format!("export {declared}\n")).concat()
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("messages hold only strings, numbers and lists")
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}
