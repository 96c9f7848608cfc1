//! Bytes as text.

use alloc::{borrow::Cow, string::String};

use binkan_grid::text;
use encoding_rs::{Encoding, UTF_8};

/// The UTF-16 that a byte-order mark declares.
pub fn utf16_of(start: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_bom(start).map(|(encoding, _)| encoding).filter(|&encoding| encoding != UTF_8)
}

/// UTF-8, or the UTF-16 that a byte-order mark declares. What does not decode becomes U+FFFD.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// The encoding of that name. Metasweeper writes Python's names, a few of which the web spells otherwise.
pub(crate) fn labelled(label: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(match label.to_ascii_lowercase().as_slice() {
        b"cp932" => b"shift_jis",
        b"cp936" => b"gbk",
        b"cp949" | b"euc_kr" => b"euc-kr",
        b"cp950" => b"big5",
        b"latin-1" => b"latin1",
        _ => label,
    })
}

/// A player's name, fit to show.
pub(crate) fn name(bytes: &[u8], encoding: &'static Encoding) -> Option<String> {
    const LONGEST: usize = 200;
    let name = encoding.decode(bytes).0;
    let name: String = name.chars().filter(|letter| !letter.is_control()).take(LONGEST).collect();
    Some(text::printable(name.trim())).filter(|name| !name.is_empty())
}
