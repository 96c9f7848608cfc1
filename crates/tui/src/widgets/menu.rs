//! Rows of choices, for the arrows and for the mouse.

use binkan_controller::Action;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Rect};

use super::text;
use crate::theme::{ACCENT, FAINT, PLAIN};

pub(crate) const ACTIONS: [Action; 5] =
    [Action::Up, Action::Down, Action::Left, Action::Right, Action::Select];

/// A heading and its choices. A row with no choices is left out.
pub(crate) type Row = (String, Vec<String>);

/// A row and a choice in it.
type At = (usize, usize);

/// It holds only where the player is, since the rows change with the language and the settings.
#[derive(Default)]
pub(crate) struct Menu {
    pub(crate) at: At,
    drawn: Vec<(Rect, At)>,
}

type Placed<'a> = (u16, u16, &'a str, Option<At>);

pub(crate) fn ticked(label: &str, is_on: bool) -> String {
    format!("{} {label}", if is_on { '✓' } else { '·' })
}

impl Menu {
    pub(crate) fn starting_at(at: At) -> Self {
        Self { at, drawn: Vec::new() }
    }

    /// The choice, if the action makes one.
    pub(crate) fn act(&mut self, action: Action, rows: &[Row]) -> Option<At> {
        let (row, column) = self.at;
        let next_row = |step: usize| {
            (1..=rows.len())
                .map(|times| (row + times * step) % rows.len())
                .find(|&row| !rows[row].1.is_empty())
                .unwrap_or(row)
        };
        let (row, column) = match action {
            Action::Up => self.wrapped_by(-1).unwrap_or((next_row(rows.len() - 1), column)),
            Action::Down => self.wrapped_by(1).unwrap_or((next_row(1), column)),
            Action::Left => (row, column.saturating_sub(1)),
            Action::Right => (row, column + 1),
            _ => return Some(self.at),
        };
        self.at = (row, column.min(rows[row].1.len().saturating_sub(1)));
        None
    }

    /// Where a row takes several lines: its nearest choice on the line above or below.
    fn wrapped_by(&self, lines: i16) -> Option<At> {
        let (here, _) = self.drawn.iter().find(|(_, at)| *at == self.at)?;
        let y = here.y.checked_add_signed(lines)?;
        let line = self.drawn.iter().filter(|(area, at)| at.0 == self.at.0 && area.y == y);
        line.min_by_key(|(area, _)| area.x.abs_diff(here.x)).map(|(_, at)| *at)
    }

    pub(crate) fn point(&mut self, mouse: MouseEvent) -> Option<At> {
        self.at =
            self.drawn.iter().find(|(area, _)| area.contains((mouse.column, mouse.row).into()))?.1;
        Some(self.at).filter(|_| mouse.kind == MouseEventKind::Down(MouseButton::Left))
    }

    pub(crate) fn height(rows: &[Row], width: u16) -> u16 {
        Self::lay_out(rows, width).1
    }

    /// Each heading and choice with its column and line, and the number of lines.
    fn lay_out(rows: &[Row], width: u16) -> (Vec<Placed<'_>>, u16) {
        let indent = rows.iter().map(|(heading, _)| text::width(heading) + 2).max().unwrap_or(0);
        let is_narrow = width < indent + 30;
        let indent = if is_narrow { 0 } else { indent };
        let (mut placed, mut y) = (Vec::new(), 0);
        for (row, (heading, choices)) in
            rows.iter().enumerate().filter(|(_, (_, choices))| !choices.is_empty())
        {
            y -= u16::from(heading.is_empty() && y > 0);
            placed.push((0, y, heading.as_str(), None));
            y += u16::from(is_narrow && !heading.is_empty());
            let mut x = indent;
            for (column, label) in choices.iter().enumerate() {
                if x > indent && x + text::width(label) + 2 > width {
                    (x, y) = (indent, y + 1);
                }
                placed.push((x, y, label, Some((row, column))));
                x += text::width(label) + 3;
            }
            y += 2;
        }
        (placed, y)
    }

    /// Gives the row below what it drew.
    pub(crate) fn draw(&mut self, frame: &mut Buffer, area: Rect, rows: &[Row]) -> u16 {
        let (placed, y) = Self::lay_out(rows, area.width);
        // The choice may have gone since the last frame.
        let choices = || placed.iter().filter_map(|place| place.3);
        self.at = choices().rfind(|&at| at <= self.at).or(choices().next()).unwrap_or(self.at);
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
