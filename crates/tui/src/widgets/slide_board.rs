//! Sliding tiles, as large as the screen allows.

use binkan_play::colour_band;
use binkan_slide::{Shape, Tile};
use binkan_store::Setting;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::{Color, Style},
    widgets::{Block, BorderType, Widget},
};

use super::text;
use crate::{
    context::Context,
    theme::{BLACK, painted},
};

/// The largest tile with which the board fits, or else the smallest.
pub(super) fn tile_size(shape: Shape, room: (u16, u16)) -> (u16, u16) {
    let digits = text::width(&(shape.area() - 1).to_string());
    let fits = |&tile: &(u16, u16)| {
        let (width, height) = super::viewport::wanted(*shape, tile);
        width <= room.0 && height <= room.1
    };
    [(10, 5), (digits + 4, 3)].into_iter().find(fits).unwrap_or((digits + 2, 1))
}

pub(super) fn draw(
    frame: &mut Buffer,
    area: Rect,
    shape: Shape,
    tile: Tile,
    is_lit: bool,
    context: &Context,
) {
    let theme = &context.theme;
    let colour = match context.settings.get(Setting::TILE_COLOURS) {
        _ if is_lit => 231,
        "none" => 250,
        scheme => {
            theme.palette.tiles
                [colour_band(shape, tile, scheme == "fringe") % theme.palette.tiles.len()]
        }
    };
    let label = if is_lit { format!("▸{tile}◂") } else { tile.to_string() };
    let edge = Style::new().fg(Color::Indexed(colour));
    let face = if area.height == 1 {
        Rect { width: area.width - u16::from(!is_lit), ..area }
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
