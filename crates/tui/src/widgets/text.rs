//! Text measured in columns, of which a Korean, Chinese or Japanese letter takes two.

use binkan_controller::Bar;
use binkan_locales::Message;
use ratatui::{buffer::Buffer, layout::Rect, style::Style};
use textwrap::{WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

pub(crate) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// Breaks at spaces, and inside a word only if it is longer than a line. Chinese and Japanese have
/// no spaces, and break by Unicode's rules, which would also cut Korean words and links.
pub(crate) fn wrap(text: &str, columns: u16) -> Vec<String> {
    const UNBROKEN: &str = "\u{a0}";
    // A cell's row and column stay together.
    let tie = |part: &str| match part.split_once(", ") {
        Some((row, rest)) if row.parse::<u16>().is_ok() => format!("{row},{UNBROKEN}{rest}"),
        _ => part.into(),
    };
    let tied = text.split('(').map(tie).collect::<Vec<_>>().join("(");
    let is_kana_or_han =
        |letter| matches!(letter, '\u{3041}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}');
    let separator = match text.contains(is_kana_or_han) {
        true => WordSeparator::UnicodeBreakProperties,
        false => WordSeparator::AsciiSpace,
    };
    let options = textwrap::Options::new(columns.into())
        .word_separator(separator)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&tied, options).iter().map(|line| line.replace(UNBROKEN, " ")).collect()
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
    headings: [String; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<String> {
    table_within(usize::MAX, headings, rows)
}

/// The columns stand closer together where they would not otherwise fit.
pub(crate) fn table_within<const N: usize>(
    columns: usize,
    headings: [String; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<String> {
    let rows: Vec<[String; N]> = [headings].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let gap = if widths.iter().sum::<usize>() + 2 * (N - 1) > columns { 1 } else { 2 };
    let line = |row: &[String; N]| {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell}{:1$}", "", width + gap - cell.width()));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// Each bar's label, the bar itself and its figures, padded so that they line up in so many columns.
pub fn bars(bars: &[Bar], columns: u16, say: impl Fn(&Message) -> String) -> Vec<[String; 3]> {
    let bars: Vec<_> =
        bars.iter().map(|bar| (say(&bar.label), bar.length, say(&bar.figures))).collect();
    let widest =
        |width: fn(&(String, f64, String)) -> usize| bars.iter().map(width).max().unwrap_or(0) + 2;
    let (labels, figures) = (widest(|bar| bar.0.width()), widest(|bar| bar.2.width()));
    let room = usize::from(columns).saturating_sub(labels + figures);
    let line = |(label, length, figures): &(String, f64, String)| {
        let (bar, padding) =
            ("▇".repeat((length * room as f64).ceil() as usize), labels - label.width());
        [format!("{label}{:padding$}", ""), format!("{bar:room$}  "), figures.clone()]
    };
    bars.iter().map(line).collect()
}

/// How far a player has come. The bar comes first, so that bars line up whatever the names.
pub(crate) fn bar(bar: &binkan_controller::Bar, context: &crate::context::Context) -> String {
    format!("{} {} {}", meter(bar.length), context.say(&bar.figures), context.say(&bar.label))
}

pub(crate) fn meter(share: f64) -> String {
    const LENGTH: usize = 14;
    let filled = ((share * LENGTH as f64) as usize).min(LENGTH);
    "█".repeat(filled) + &"·".repeat(LENGTH - filled)
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn each_language_breaks_where_its_readers_expect() {
        assert_eq!(wrap("확실히 안전한 칸이", 10), ["확실히", "안전한", "칸이"]);
        assert_eq!(wrap("ok 表示安全格。再问", 13), ["ok 表示安全", "格。再问"]);
        assert_eq!(wrap("安全です。次へ", 8), ["安全で", "す。次へ"]);
    }
}
