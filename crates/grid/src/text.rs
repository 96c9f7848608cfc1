//! Text as people type and save it. Shared by Binkan's crates; not part of the stable API.

use alloc::{borrow::Cow, format, string::String};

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

/// A whole number as spreadsheets and arrays write it: 7 as `7`, `7.0`, `7.` or `7.00e+00`.
pub fn whole(typed: &str) -> Option<usize> {
    let is_unsigned = typed.starts_with(|first: char| first.is_ascii_digit());
    let value: f64 = typed.parse().ok().filter(|_| is_unsigned)?;
    // A number too large for the cast comes out as the largest, which every caller refuses as too large.
    (value as usize as f64 == value || value > usize::MAX as f64).then_some(value as usize)
}

/// What lies between spaces, tabs, commas, semicolons and a spreadsheet's quotes.
pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// Whether a character stands between [`fields`].
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

/// Whether a line is empty, a `#` comment or a Markdown code fence.
pub fn is_filler(line: &str) -> bool {
    let line = line.trim_start_matches(is_separator);
    line.is_empty() || ["#", "```", "~~~"].iter().any(|start| line.starts_with(start))
}

/// The lines, numbered from 1. A line ends with LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// The trimmed [`lines`] that hold something.
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text).map(|(number, line)| (number, line.trim())).filter(|(_, line)| !is_filler(line))
}

/// A code, without the full stop or the bracket that closed the sentence it stood in.
pub fn without_closing(code: &str) -> &str {
    code.trim_end_matches(|last: char| !last.is_ascii_alphanumeric())
}

/// The board's code in a link to Binkan's page or to one of Simon Tatham's, wherever on the line
/// the link stands.
pub fn code_in_link(line: &str) -> Option<String> {
    let is_in_link = |symbol: char| symbol.is_ascii_alphanumeric() || ",:%#=+-".contains(symbol);
    let (address, fragment) = line.split_once('#')?;
    let fragment = fragment.split(|symbol| !is_in_link(symbol)).next()?;
    let code = fragment.strip_prefix("board=").or(address.contains('/').then_some(fragment))?;
    let code = percent_encoding::percent_decode_str(code).decode_utf8_lossy();
    let has_size = code.split_once('x').and_then(|(width, _)| natural(width)).is_some();
    has_size.then(|| without_closing(&code).into())
}

/// What names are compared by, so that their case and their width make no difference.
pub fn name_key(name: &str) -> String {
    // Upper case comes first, since it makes one letter of ß and ss, and of both Greek sigmas.
    fold(name).trim().to_uppercase().to_lowercase()
}

/// Replaces whatever could steer a terminal or reorder the text around it.
pub fn printable(text: &str) -> String {
    let steers = |character: char| {
        (character.is_control() && character != '\t')
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().map(|character| if steers(character) { '\u{fffd}' } else { character }).collect()
}

/// The start of a user's text, fit to quote in a message. A character that cannot be seen is given
/// by its number.
pub fn excerpt(text: &str) -> String {
    /// Half a terminal's line, which leaves room for the message round it.
    const LONGEST: usize = 40;
    let shown = |symbol: char| {
        // The Hangul filler counts as a letter, and the empty Braille cell as a symbol.
        let is_invisible = matches!(symbol, '\u{3164}' | '\u{2800}')
            || !symbol.is_ascii_graphic() && symbol.escape_debug().len() > 1;
        if is_invisible { format!("U+{:04X}", u32::from(symbol)) } else { symbol.into() }
    };
    let more = text.chars().nth(LONGEST).map(|_| "…".into());
    text.chars().take(LONGEST).map(shown).chain(more).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decimal_is_read_exactly() {
        for seven in ["7", "7.", "7.0", "7.000000000000000000e+00", "0.7E1"] {
            assert_eq!(whole(seven), Some(7), "{seven}");
        }
        for other in ["7.5", "-7", ".", "", "7e", "7.0.0", "7.가", "nan"] {
            assert_eq!(whole(other), None, "{other}");
        }
    }
}
