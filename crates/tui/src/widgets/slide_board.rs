//! Sliding tiles, as large as the screen allows.

use binkan_grid::Size;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::{Color, Style},
    widgets::{Block, BorderType, Widget},
};

use super::text;
use crate::theme::{ACCENT, BLACK, STRONG, Theme, painted};

/// The largest tile with which the board fits, or else the smallest.
pub(super) fn tile_size(shape: Size, room: (u16, u16)) -> (u16, u16) {
    let digits = text::width(&(shape.area() - 1).to_string());
    let fits = |&tile: &(u16, u16)| {
        let (width, height) = super::viewport::wanted(shape, tile);
        width <= room.0 && height <= room.1
    };
    [(10, 5), (digits + 4, 3)].into_iter().find(fits).unwrap_or((digits + 2, 1))
}

pub(super) struct Look {
    /// 0 is the blank, which shows only the cursor.
    pub(super) tile: usize,
    /// The group that it is coloured with, if tiles are coloured.
    pub(super) band: Option<usize>,
    /// The tile that must go to this cell.
    pub(super) target: Option<usize>,
    pub(super) is_lit: bool,
    pub(super) is_blind: bool,
    pub(super) has_cursor: bool,
}

/// A tile of one row has no room for a second number, so there a target is only underlined.
pub(super) fn draw(frame: &mut Buffer, area: Rect, look: &Look, theme: &Theme) {
    draw_tile(frame, area, look, theme);
    match look.target {
        Some(0) => text::centred(frame, area, area.y + area.height / 2, " ? ", ACCENT.reversed()),
        Some(_) if area.height == 1 => frame.set_style(area, Style::new().underlined()),
        Some(tile) => text::centred(frame, area, area.y, &format!("({tile})"), ACCENT.reversed()),
        None => {}
    }
}

fn draw_tile(frame: &mut Buffer, area: Rect, look: &Look, theme: &Theme) {
    const WHITE: u8 = 231;
    const GREY: u8 = 250;
    let &Look { tile, band, is_lit, has_cursor, .. } = look;
    if tile == 0 {
        let mark = if has_cursor {
            "[ ]"
        } else if is_lit {
            "▸ ◂"
        } else {
            ""
        };
        return text::centred(frame, area, area.y + area.height / 2, mark, STRONG);
    }
    let colours = &theme.palette.tiles;
    let colour =
        if is_lit { WHITE } else { band.map_or(GREY, |band| colours[band % colours.len()]) };
    let label = match (has_cursor, is_lit) {
        _ if look.is_blind => "?".into(),
        (true, _) => format!("[{tile}]"),
        (_, true) => format!("▸{tile}◂"),
        _ => tile.to_string(),
    };
    let edge = Style::new().fg(Color::Indexed(colour));
    let face = if area.height == 1 {
        Rect { width: area.width - u16::from(!is_lit && !has_cursor), ..area }
    } else if theme.has_colour && !theme.is_ascii {
        // Half blocks make the gap between rows as wide as the gap between columns.
        let face = area.inner(Margin::new(1, 1));
        for (y, half) in [(area.y, "▄"), (area.bottom() - 1, "▀")] {
            text::put(frame, area, face.x, y, &half.repeat(face.width.into()), edge);
        }
        face
    } else {
        Block::bordered().border_type(BorderType::Rounded).border_style(edge).render(area, frame);
        area.inner(Margin::new(1, 1))
    };
    frame.set_style(face, painted(BLACK, colour).bold());
    text::centred(frame, face, face.y + face.height / 2, &label, Style::new());
}
