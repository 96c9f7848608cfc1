//! Rows of choices, for the arrows and for the mouse.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Rect};

use super::text;
use crate::{
    keys::Action,
    theme::{ACCENT, FAINT, PLAIN},
};

pub(crate) const ACTIONS: [Action; 5] =
    [Action::Up, Action::Down, Action::Left, Action::Right, Action::Select];

/// A heading and its choices. A row with no choices is left out.
pub(crate) type Row<T> = (&'static str, Vec<(String, T)>);

/// It holds only where the player is, since the rows change with the language and the settings.
#[derive(Default)]
pub(crate) struct Menu {
    at: (usize, usize),
    drawn: Vec<(Rect, (usize, usize))>,
}

pub(crate) fn ticked(label: &str, is_on: bool) -> String {
    format!("{} {label}", if is_on { '✓' } else { '·' })
}

impl Menu {
    pub(crate) fn starting_at(row: usize) -> Self {
        Self { at: (row, 0), drawn: Vec::new() }
    }

    pub(crate) fn current<T: Copy>(&self, rows: &[Row<T>]) -> Option<T> {
        rows.get(self.at.0)?.1.get(self.at.1).map(|(_, choice)| *choice)
    }

    /// The choice, if the action makes one.
    pub(crate) fn act<T: Copy>(&mut self, action: Action, rows: &[Row<T>]) -> Option<T> {
        let (row, column) = self.at;
        let next_row = |step: usize| {
            (1..=rows.len())
                .map(|times| (row + times * step) % rows.len())
                .find(|&row| !rows[row].1.is_empty())
                .unwrap_or(row)
        };
        let (row, column) = match action {
            Action::Up => (next_row(rows.len() - 1), column),
            Action::Down => (next_row(1), column),
            Action::Left => (row, column.saturating_sub(1)),
            Action::Right => (row, column + 1),
            _ => return self.current(rows),
        };
        self.at = (row, column.min(rows[row].1.len().saturating_sub(1)));
        None
    }

    pub(crate) fn point<T: Copy>(&mut self, mouse: MouseEvent, rows: &[Row<T>]) -> Option<T> {
        self.at =
            self.drawn.iter().find(|(area, _)| area.contains((mouse.column, mouse.row).into()))?.1;
        self.current(rows).filter(|_| mouse.kind == MouseEventKind::Down(MouseButton::Left))
    }

    /// Gives the row below what it drew.
    pub(crate) fn draw<T>(&mut self, frame: &mut Buffer, area: Rect, rows: &[Row<T>]) -> u16 {
        let indent = rows.iter().map(|(heading, _)| text::width(heading) + 2).max().unwrap_or(0);
        let is_narrow = area.width < indent + 30;
        let indent = if is_narrow { 0 } else { indent };
        let (mut placed, mut y) = (Vec::new(), 0);
        for (row, (heading, choices)) in
            rows.iter().enumerate().filter(|(_, (_, choices))| !choices.is_empty())
        {
            y -= u16::from(heading.is_empty() && y > 0);
            placed.push((0, y, *heading, None));
            y += u16::from(is_narrow && !heading.is_empty());
            let mut x = indent;
            for (column, (label, _)) in choices.iter().enumerate() {
                if x > indent && x + text::width(label) + 2 > area.width {
                    (x, y) = (indent, y + 1);
                }
                placed.push((x, y, label, Some((row, column))));
                x += text::width(label) + 3;
            }
            y += 2;
        }
        let current =
            placed.iter().find(|place| place.3 == Some(self.at)).map_or(0, |place| place.1);
        let scrolled = (current + 1).saturating_sub(area.height);
        self.drawn.clear();
        for (x, y, label, at) in placed.into_iter().filter(|place| place.1 >= scrolled) {
            let (x, y) = (area.x + x, area.y + y - scrolled);
            let end = match at {
                None => text::put(frame, area, x, y, label, FAINT),
                Some(at) if at == self.at => {
                    text::put(frame, area, x, y, &format!("▸{label} "), ACCENT.reversed())
                }
                Some(_) => text::put(frame, area, x, y, &format!(" {label} "), PLAIN),
            };
            self.drawn.extend(at.map(|at| (Rect::new(x, y, end - x, 1), at)));
        }
        area.y + y - scrolled
    }
}
