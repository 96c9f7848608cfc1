//! The terminal's keys by the names that the controller's table has, and the player's own bindings.

use binkan_controller::{Action, Keys};
use binkan_grid::text;
use binkan_store::{Mistake, Settings};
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

/// Names that are not known are added to the settings' mistakes.
pub(crate) fn from_settings(settings: &mut Settings) -> Keys {
    let mut own = Vec::new();
    for binding in &settings.bindings {
        for key in &binding.keys {
            let mistake = match (Action::named(&binding.action), Keys::read(key)) {
                (Some(action), Some(name)) => {
                    own.push((name, action));
                    continue;
                }
                (None, _) => Mistake::UnknownName(text::excerpt(&binding.action)),
                (_, None) => Mistake::BadKey(format!("'{}'", text::excerpt(key))),
            };
            settings.mistakes.push((binding.line, mistake));
        }
    }
    of_terminal(own)
}

/// Flag mode is for fingers, so a terminal has none.
pub(crate) fn of_terminal(own: Vec<(String, Action)>) -> Keys {
    Keys::new(own).without(&[Action::FlagMode])
}
