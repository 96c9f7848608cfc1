//! The keys of the screen under it, and what they cannot say.

use binkan_controller::{Action, Screen};
use binkan_locales::message;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{from_row, page};
use crate::{
    context::Context,
    theme::{FAINT, PLAIN, STRONG},
    widgets::text,
};

const COLUMN: u16 = 37;
const KEYS_WIDTH: u16 = 15;

pub(super) fn draw(
    frame: &mut Buffer,
    area: Rect,
    actions: &[Action],
    screen: &Screen,
    context: &Context,
) {
    let area = page(frame, area, &context.say(&message!("help")));
    let rows = actions.len().div_ceil(usize::from(area.width / COLUMN).max(1));
    for (index, &action) in actions.iter().enumerate() {
        let (x, y) = (area.x + (index / rows) as u16 * COLUMN, area.y + (index % rows) as u16);
        let keys = context.settings.keys.labels(action, screen.is_sliding).join("  ");
        let end = text::put(frame, area, x, y, &keys, STRONG);
        text::put(
            frame,
            area,
            (end + 1).max(x + KEYS_WIDTH),
            y,
            &context.label(action, screen),
            PLAIN,
        );
    }
    let lines: Vec<_> = text::wrap(&context.say(&screen.help), area.width);
    text::write(frame, from_row(area, area.y + rows as u16 + 1), &lines, FAINT);
}
