//! Text as people type and save it. Shared by Binkan's crates; not part of the stable API.

use alloc::{borrow::Cow, string::String};

/// Turns full-width characters into ASCII and drops byte-order marks and zero-width spaces.
pub fn fold(typed: &str) -> Cow<'_, str> {
    if typed.is_ascii() {
        return Cow::Borrowed(typed);
    }
    let narrow = |character: char| match character {
        '\u{feff}' | '\u{200b}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0),
        '\u{3000}' | '\u{a0}' => Some(' '),
        _ => Some(character),
    };
    Cow::Owned(typed.chars().filter_map(narrow).collect())
}

/// A run of digits. A huge number saturates, so that it is refused as too large and not as a typo.
pub fn natural(digits: &str) -> Option<usize> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// [`natural`] with an optional minus sign.
pub fn integer(typed: &str) -> Option<i64> {
    let (sign, digits) = typed.strip_prefix('-').map_or((1, typed), |digits| (-1, digits));
    natural(digits).map(|number| sign * i64::try_from(number).unwrap_or(i64::MAX))
}

/// What lies between spaces, tabs, commas, semicolons and a spreadsheet's quotes.
pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|field| !field.is_empty())
}

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

/// Whether a line is empty, a `#` comment or a Markdown code fence.
pub fn is_filler(line: &str) -> bool {
    let line = line.trim_start_matches(is_separator);
    line.is_empty() || ["#", "```", "~~~"].iter().any(|start| line.starts_with(start))
}

/// The trimmed lines that hold something, numbered from 1. A line ends with LF, CRLF or CR.
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !is_filler(line))
}

/// Replaces whatever could steer a terminal or reorder the text around it.
pub fn printable(text: &str) -> String {
    let steers = |character: char| {
        (character.is_control() && character != '\t')
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().map(|character| if steers(character) { '\u{fffd}' } else { character }).collect()
}

/// The start of a user's text, fit to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
