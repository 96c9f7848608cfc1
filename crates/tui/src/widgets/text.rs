//! Text measured in columns, of which a Korean letter takes two.

use ratatui::{buffer::Buffer, layout::Rect, style::Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(crate) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// Breaks at spaces, and inside a word only if it is longer than a line.
pub(crate) fn wrap(text: &str, columns: u16) -> Vec<String> {
    let (columns, mut lines, mut line) = (usize::from(columns), Vec::new(), String::new());
    // A cell's row and column stay together.
    let mut words: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match words
            .last_mut()
            .filter(|last| last.starts_with('(') && !last.contains(')') && last.len() < 8)
        {
            Some(last) => *last += &format!(" {word}"),
            None => words.push(word.into()),
        }
    }
    for word in words {
        if !line.is_empty() && line.width() + 1 + word.width() > columns {
            lines.push(std::mem::take(&mut line));
        }
        line.extend((!line.is_empty()).then_some(' '));
        for letter in word.chars() {
            if !line.is_empty() && line.width() + letter.width().unwrap_or(0) > columns {
                lines.push(std::mem::take(&mut line));
            }
            line.push(letter);
        }
    }
    lines.push(line);
    lines
}

/// Writes on one row of an area, as far as there is room, and gives the column after it.
pub(crate) fn put(frame: &mut Buffer, area: Rect, x: u16, y: u16, text: &str, style: Style) -> u16 {
    if area.contains((x, y).into()) {
        frame.set_stringn(x, y, text, usize::from(area.right() - x), style).0
    } else {
        x
    }
}

pub(crate) fn centred(frame: &mut Buffer, area: Rect, y: u16, text: &str, style: Style) {
    put(frame, area, area.x + area.width.saturating_sub(width(text)) / 2, y, text, style);
}

pub(crate) fn write(frame: &mut Buffer, area: Rect, lines: &[String], style: Style) {
    for (y, line) in (area.y..area.bottom()).zip(lines) {
        put(frame, area, area.x, y, line, style);
    }
}

/// A part of the area of at most this size, in its middle.
pub(crate) fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect {
        x: area.x + (area.width - width) / 2,
        y: area.y + (area.height - height) / 2,
        width,
        height,
    }
}

/// Rows with their columns lined up.
pub fn table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<String> {
    let rows: Vec<[String; N]> = [headings.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell}{:1$}", "", width + 2 - cell.width()));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
