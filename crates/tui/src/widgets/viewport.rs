//! A framed window on a board that may be larger than the screen.

use binkan_grid::{Cell, Size};
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    widgets::{Block, BorderType, Widget},
};

use super::text;
use crate::theme::{ACCENT, FAINT};

#[derive(Default)]
pub(super) struct Viewport {
    /// The column and row at the top left, and how many of each are shown.
    origin: [usize; 2],
    shown: [usize; 2],
    inside: Rect,
    cell: (u16, u16),
    /// It moves only when this changes, so that the wheel can scroll away from it.
    followed: Option<(Cell, Rect)>,
}

/// The room that a whole board takes, with its frame.
pub(super) fn wanted(size: Size, cell: (u16, u16)) -> (u16, u16) {
    (size.width() as u16 * cell.0 + 2, size.height() as u16 * cell.1 + 2)
}

impl Viewport {
    /// Draws the frame, and gives each cell in view with its place.
    pub(super) fn frame(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        size: Size,
        cell: (u16, u16),
        focus: Option<Cell>,
    ) -> Vec<(Cell, Rect)> {
        let sides = [size.width(), size.height()];
        let room = [area.width.saturating_sub(2) / cell.0, area.height.saturating_sub(2) / cell.1];
        (self.shown, self.cell) = ([0, 1].map(|axis| sides[axis].min(room[axis].into())), cell);
        let outer = text::middle(
            area,
            self.shown[0] as u16 * cell.0 + 2,
            self.shown[1] as u16 * cell.1 + 2,
        );
        self.inside = outer.inner(Margin::new(1, 1));
        let moved =
            focus.filter(|&focus| self.followed.replace((focus, area)) != Some((focus, area)));
        for axis in [0, 1] {
            if let Some(at) = moved.map(|focus| [focus.column(), focus.row()][axis]) {
                let margin = (self.shown[axis].saturating_sub(1) / 2).min(2);
                self.origin[axis] = self.origin[axis]
                    .min(at.saturating_sub(margin))
                    .max((at + margin + 1).saturating_sub(self.shown[axis]));
            }
            self.origin[axis] = self.origin[axis].min(sides[axis] - self.shown[axis]);
        }
        Block::bordered().border_type(BorderType::Rounded).border_style(FAINT).render(outer, frame);
        let (centre_x, centre_y) = (outer.x + outer.width / 2, outer.y + outer.height / 2);
        let arrows = [
            ('◂', outer.x, centre_y, self.origin[0] > 0),
            ('▴', centre_x, outer.y, self.origin[1] > 0),
            (
                '▸',
                outer.right().saturating_sub(1),
                centre_y,
                self.origin[0] + self.shown[0] < sides[0],
            ),
            (
                '▾',
                centre_x,
                outer.bottom().saturating_sub(1),
                self.origin[1] + self.shown[1] < sides[1],
            ),
        ];
        for (arrow, x, y, _) in arrows.into_iter().filter(|&(.., has_more)| has_more) {
            frame.cell_mut((x, y)).map(|spot| spot.set_char(arrow).set_style(ACCENT));
        }
        let place = |column: u16, row: u16| {
            let area = Rect::new(
                self.inside.x + column * cell.0,
                self.inside.y + row * cell.1,
                cell.0,
                cell.1,
            );
            (Cell::new(self.origin[1] as u16 + row, self.origin[0] as u16 + column), area)
        };
        (0..self.shown[1] as u16)
            .flat_map(|row| (0..self.shown[0] as u16).map(move |column| place(column, row)))
            .collect()
    }

    /// Numbers the rows and columns that hints speak of: the first, and every fifth.
    pub(super) fn ruler(&self, frame: &mut Buffer, area: Rect, cells: &[(Cell, Rect)]) {
        let label = |index: usize| (index == 0 || index % 5 == 4).then(|| (index + 1).to_string());
        for (cell, place) in cells {
            if let Some(column) = label(cell.column()).filter(|_| place.y == self.inside.y) {
                text::put(
                    frame,
                    area,
                    (place.x + 2).saturating_sub(text::width(&column)),
                    place.y - 1,
                    &column,
                    FAINT,
                );
            }
            if let Some(row) = label(cell.row())
                .filter(|row| place.x == self.inside.x && place.x > text::width(row))
            {
                text::put(frame, area, place.x - 1 - text::width(&row), place.y, &row, FAINT);
            }
        }
    }

    pub(super) fn cell_at(&self, x: u16, y: u16) -> Option<Cell> {
        self.inside.contains((x, y).into()).then(|| {
            Cell::new(
                self.origin[1] as u16 + (y - self.inside.y) / self.cell.1,
                self.origin[0] as u16 + (x - self.inside.x) / self.cell.0,
            )
        })
    }

    /// Takes a cell for the one followed, without moving: a click must not shift the board under the pointer.
    pub(super) fn hold_still_at(&mut self, cell: Cell) {
        self.followed = self.followed.map(|(_, area)| (cell, area));
    }

    pub(super) fn follow_afresh(&mut self) {
        self.followed = None;
    }

    pub(super) fn scroll(&mut self, columns: isize, rows: isize) {
        self.origin = [
            self.origin[0].saturating_add_signed(columns),
            self.origin[1].saturating_add_signed(rows),
        ];
    }
}
