//! What the page's modules share. Everything crosses between them and the page as JSON. This crate
//! is internal to Binkan.
//!
//! ```
//! use binkan_wasm_common::{from_json, to_json};
//!
//! assert_eq!(from_json(&to_json(&[1, 2])), Ok([1, 2]));
//! ```

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::wasm_bindgen;

/// A panic reaches the page as an `Error` with its message. Anything else that is thrown is a string.
#[wasm_bindgen(start)]
pub fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it holds only strings, numbers and lists")
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}
