//! The reader of screenshots, which the page loads when it is first given a picture. The browser
//! decodes the picture. This crate is internal to Binkan.
//!
//! ```
//! assert!(binkan_wasm_screenshot::check_size(9000, 9000).is_err_and(|it| it.contains("9000")));
//! ```

use binkan_play::words::Wording;
use binkan_screenshot::{Pixels, ReadError};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(getter_with_clone)]
pub struct Scan {
    /// A line for each row, and then the notes as comments.
    pub text: String,
    /// The board's left, top, width and height in the picture.
    pub bounds: Vec<f32>,
}

/// The cause as a message in JSON.
fn worded(error: ReadError) -> String {
    binkan_wasm_common::to_json(&error.wording())
}

/// Throws a message if a picture of this size is not to be decoded. One with no size is damaged.
#[wasm_bindgen]
pub fn check_size(width: usize, height: usize) -> Result<(), String> {
    Pixels::check_size(width, height).map_err(worded)
}

/// Why the browser could not decode a file that begins so.
#[wasm_bindgen]
pub fn why_not_decoded(start: &[u8]) -> String {
    let is_readable_kind =
        [&b"\x89PNG"[..], b"\xff\xd8", b"RIFF"].iter().any(|it| start.starts_with(it));
    let usual = if is_readable_kind { ReadError::Damaged } else { ReadError::NotAPicture };
    worded(ReadError::of_kind(start).unwrap_or(usual))
}

/// Throws a message if there is no position.
#[wasm_bindgen]
pub fn scan(rgba: Vec<u8>, width: usize, height: usize) -> Result<Scan, String> {
    let pixels = Pixels::rgba(width, height, rgba).map_err(worded)?;
    let reading = binkan_screenshot::read(&pixels).map_err(worded)?;
    Ok(Scan { text: reading.to_text(), bounds: reading.bounds().into() })
}
