//! Changing the keys.

use binkan_controller::{Action, Command};
use binkan_locales::{Message, message};
use binkan_saved::Keys;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Intent, from_row, page};
use crate::{
    context::Context,
    theme::{ALARM, FAINT},
    widgets::{
        menu::{Menu, Row},
        text,
    },
};

/// The columns for an action's name, and the rows under the list for what is being said.
const NAME_WIDTH: u16 = 22;
const SAYING_ROWS: u16 = 3;

#[derive(Default)]
pub(super) struct KeyList {
    pub(super) menu: Menu,
    /// The action whose key is the next one pressed.
    awaiting: Option<Action>,
    refusal: Option<Message>,
}

pub(super) fn rows(context: &Context) -> Vec<Row> {
    let row = |action: Action| {
        let name = &context.say(&action.label());
        let gap = " ".repeat(NAME_WIDTH.saturating_sub(text::width(name)).into());
        format!("{name}{gap} {}", context.settings.keys.all_labels(action).join("  "))
    };
    let usual = context.say(&message!("put-every-key-back"));
    context
        .settings
        .keys
        .listed()
        .map(row)
        .chain([usual])
        .map(|label| (String::new(), vec![label]))
        .collect()
}

impl KeyList {
    pub(super) fn choose(&mut self, row: usize, context: &Context) -> Intent {
        (self.awaiting, self.refusal) = (context.settings.keys.listed().nth(row), None);
        self.awaiting.map_or(Intent::Send(Command::ResetKeys), |_| Intent::Redraw)
    }

    pub(super) fn capture(&mut self, key: &str, keys: &mut Keys) -> bool {
        let Some(action) = self.awaiting else { return false };
        match Keys::read(key).as_deref() {
            None => {}
            Some("esc") => (self.awaiting, self.refusal) = (None, None),
            Some(key) => {
                self.refusal = keys.bind(action, key).err();
                self.awaiting.take_if(|_| self.refusal.is_none());
            }
        }
        true
    }

    pub(super) fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let area = page(frame, area, &context.say(&message!("change-keys")));
        let list = Rect { height: area.height.saturating_sub(SAYING_ROWS), ..area };
        self.menu.draw(frame, list, &rows(context));
        let (said, style) = match (&self.refusal, self.awaiting) {
            (Some(refusal), _) => (refusal.clone(), ALARM),
            (None, Some(action)) => (message!("press-key-esc-leave", name = action.label()), FAINT),
            (None, None) => (message!("choose-action-press-new"), FAINT),
        };
        text::write(
            frame,
            from_row(area, list.bottom() + 1),
            &text::wrap(&context.say(&said), area.width),
            style,
        );
    }
}
