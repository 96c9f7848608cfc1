//! Text whose encoding is not declared.

use alloc::{borrow::Cow, string::String};

use binkan_grid::text;
use encoding_rs::{EUC_KR, Encoding, GBK, UTF_8, WINDOWS_1252};

/// The UTF-16 that a byte-order mark declares.
pub fn utf16_of(start: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_bom(start).map(|(encoding, _)| encoding).filter(|&encoding| encoding != UTF_8)
}

/// UTF-8, or the UTF-16 that a byte-order mark declares. What does not decode becomes U+FFFD.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// A player's name, fit to show. Most ranked players' code page is Chinese; the same bytes are
/// taken as Korean when they make a Korean surname and given name.
pub(crate) fn name(bytes: &[u8]) -> Option<String> {
    const LONGEST: usize = 200;
    const SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남";
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    let is_korean = |name: &Cow<str>| {
        name.starts_with(|first| SURNAMES.contains(first))
            && name.chars().all(|letter| letter.is_ascii() || ('가'..='힣').contains(&letter))
    };
    let has_pair = bytes.windows(2).any(|pair| pair[0] > 0x80 && pair[1] > 0x80);
    let name = strictly(UTF_8)
        .or_else(|| strictly(EUC_KR).filter(is_korean))
        .or_else(|| strictly(GBK).filter(|_| has_pair))
        .or_else(|| strictly(WINDOWS_1252))?;
    let name: String = name.chars().filter(|letter| !letter.is_control()).take(LONGEST).collect();
    Some(text::printable(name.trim())).filter(|name| !name.is_empty())
}
