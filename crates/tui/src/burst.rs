//! Pastes that arrive as keys. The Windows console never marks a paste, and nor do some terminals.

use std::collections::BTreeSet;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// The character that a key stands for in a text.
pub(crate) fn typed(key: &KeyEvent) -> Option<char> {
    // AltGr arrives as Ctrl and Alt together, and types a character.
    let is_shortcut =
        key.modifiers.contains(KeyModifiers::CONTROL) != key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char(typed) if !is_shortcut => Some(typed),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

/// Whether characters that came all at once are a paste. A slow connection bunches a player's keys
/// too, so where pastes are usually marked, only a run that no player would type counts as one.
pub(crate) fn is_paste(text: &str, are_pastes_marked: bool) -> bool {
    let (length, kinds) = (text.chars().count(), text.chars().collect::<BTreeSet<_>>().len());
    match are_pastes_marked {
        false => length >= 4 && kinds >= 2,
        true => length >= 6 && (text.contains(':') || kinds >= 10),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_or_a_sentence_is_a_paste_and_a_held_key_is_not() {
        for marked in [false, true] {
            assert!(is_paste("4x3:u900", marked) && is_paste("is this your board?", marked));
            assert!(!is_paste("jjjjjjjjjjjj", marked) && !is_paste("lf", marked));
        }
        assert!(is_paste("hint", false) && !is_paste("wasdwasdwasd", true));
    }
}
