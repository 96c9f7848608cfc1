//! The terminal's keys by the names that the controller's table has.

use binkan_saved::Keys;
use crossterm::event::KeyCode;

/// A syllable from a Korean input method is several keys.
pub(crate) fn names(code: KeyCode) -> Vec<String> {
    vec![match code {
        KeyCode::Char(typed) => return Keys::typing(typed),
        KeyCode::F(number) => format!("f{number}"),
        // The rest are named as crossterm names them, such as `PageUp`.
        other => format!("{other:?}").to_lowercase(),
    }]
}
