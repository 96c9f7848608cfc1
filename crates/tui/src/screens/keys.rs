//! Changing the keys.

use binkan_controller::{Action, Keys};
use binkan_play::say;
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
    refusal: Option<String>,
}

pub(super) fn rows(context: &Context) -> Vec<Row> {
    let row = |action: Action| {
        let name = action.label(context.lang);
        let gap = " ".repeat(NAME_WIDTH.saturating_sub(text::width(name)).into());
        format!("{name}{gap} {}", context.keys.all_labels(action).join("  "))
    };
    let usual = context.tr("모든 키를 원래대로", "Put every key back").into();
    context
        .keys
        .listed()
        .map(row)
        .chain([usual])
        .map(|label| (String::new(), vec![label]))
        .collect()
}

impl KeyList {
    pub(super) fn choose(&mut self, row: usize, context: &Context) -> Intent {
        (self.awaiting, self.refusal) = (context.keys.listed().nth(row), None);
        self.awaiting.map_or(Intent::UsualKeys, |_| Intent::Redraw)
    }

    pub(super) fn capture(&mut self, key: &str, context: &mut Context) -> bool {
        let Some(action) = self.awaiting else { return false };
        match Keys::read(key).as_deref() {
            None => {}
            Some("esc") => (self.awaiting, self.refusal) = (None, None),
            Some(key) => {
                self.refusal = context.keys.bind(action, key, context.lang).err();
                if self.refusal.is_none() {
                    self.awaiting = None;
                    context.save_keys();
                }
            }
        }
        true
    }

    pub(super) fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let area = page(frame, area, context.tr("키 바꾸기", "Change keys"));
        let list = Rect { height: area.height.saturating_sub(SAYING_ROWS), ..area };
        self.menu.draw(frame, list, &rows(context));
        let said = match self.awaiting.map(|action| action.label(context.lang)) {
            Some(name) => say!(
                context.lang,
                "'{name}'에 쓸 키를 누르세요. Esc는 취소입니다.",
                "Press the key for '{name}', or Esc to leave it."
            ),
            None => say!(
                context.lang,
                "동작을 고르고 새 키를 누르세요. 숫자퍼즐에서는 WASD와 IJKL로도 움직입니다.",
                "Choose an action, and press its new key. On a sliding board WASD and IJKL also move."
            ),
        };
        let (said, style) =
            self.refusal.as_ref().map_or((&said, FAINT), |refusal| (refusal, ALARM));
        text::write(frame, from_row(area, list.bottom() + 1), &text::wrap(said, area.width), style);
    }
}
