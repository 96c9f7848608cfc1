//! A table with one row chosen. Only the rows in view are put into words.

use binkan_controller::Action;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Rect};

use super::text;
use crate::theme::{ACCENT, FAINT, PLAIN};

#[derive(Default)]
pub(crate) struct List {
    pub(crate) at: usize,
    top: usize,
    rows: Rect,
}

impl List {
    pub(crate) fn act(&mut self, action: Action, count: usize) {
        let wanted = match action {
            Action::Up => self.at.saturating_sub(1),
            Action::Down => self.at + 1,
            Action::More => self.at + usize::from(self.rows.height),
            _ => self.at,
        };
        self.at = wanted.min(count.saturating_sub(1));
    }

    /// True if a row was clicked.
    pub(crate) fn point(&mut self, mouse: MouseEvent, count: usize) -> bool {
        let row = self
            .rows
            .contains((mouse.column, mouse.row).into())
            .then(|| self.top + usize::from(mouse.row - self.rows.y));
        match (mouse.kind, row.filter(|&row| row < count)) {
            (MouseEventKind::ScrollUp, _) => self.act(Action::Up, count),
            (MouseEventKind::ScrollDown, _) => self.act(Action::Down, count),
            (MouseEventKind::Down(MouseButton::Left), Some(row)) => {
                self.at = row;
                return true;
            }
            _ => {}
        }
        false
    }

    pub(crate) fn draw<const N: usize>(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        headings: [String; N],
        count: usize,
        row: impl Fn(usize) -> [String; N],
    ) {
        self.rows = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let room = usize::from(self.rows.height).max(1);
        self.top = self.top.min(self.at).max((self.at + 1).saturating_sub(room));
        let lines = text::table_within(
            area.width.saturating_sub(1).into(),
            headings,
            (self.top..count).take(room).map(row),
        );
        for (index, line) in lines.iter().enumerate() {
            let (mark, style) = match index.checked_sub(1) {
                None => (' ', FAINT),
                Some(index) if self.top + index == self.at => ('▸', ACCENT.reversed()),
                Some(_) => (' ', PLAIN),
            };
            let y = area.y + index as u16;
            text::put(frame, area, area.x, y, &format!("{mark}{line} "), style);
            if text::width(line) >= area.width {
                text::put(frame, area, area.right().saturating_sub(2), y, "… ", style);
            }
        }
    }
}
