//! Bars across an area. Where there are more values than columns, a column shows its highest.

use std::ops::Range;

use ratatui::{buffer::Buffer, layout::Rect, style::Style};

/// The values that a column stands for.
pub(crate) fn values_at(area: Rect, x: u16, count: usize) -> Range<usize> {
    let edge = |x: u16| usize::from(x - area.x) * count / usize::from(area.width);
    edge(x)..edge(x + 1).max(edge(x) + 1).min(count)
}

/// Heights go from 0 to 1.
pub(crate) fn draw(
    frame: &mut Buffer,
    area: Rect,
    heights: &[f64],
    style: impl Fn(Range<usize>) -> Style,
) {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    for x in area.left()..area.right() {
        let values = values_at(area, x, heights.len());
        let height = heights[values.clone()].iter().copied().fold(0.0, f64::max);
        let eighths = 1 + (height * (f64::from(area.height) * 8.0 - 1.0)).ceil() as usize;
        let style = style(values);
        for (floor, y) in (area.top()..area.bottom()).rev().enumerate() {
            frame[(x, y)]
                .set_char(EIGHTHS[eighths.saturating_sub(floor * 8).min(8)])
                .set_style(style);
        }
    }
}
