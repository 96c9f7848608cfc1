//! PTTACG: a layout in a link, `?b=SIZE&m=BITS`.

use alloc::vec::Vec;

use binkan_grid::{Size, text};

use crate::{Contents, Fault, Recording, bitmap};

pub(crate) fn read(written: &str) -> Result<Contents, Fault> {
    let written = written.to_ascii_lowercase();
    let value = |key: &'static str| {
        let mut parts = written
            .split(|symbol: char| matches!(symbol, '?' | '&' | '#') || text::is_separator(symbol));
        parts.find_map(|part| part.strip_prefix(key)).ok_or(Fault::Missing(key))
    };
    let (width, height) = match value("b=")? {
        "1" => (9, 9),
        "2" => (16, 16),
        "3" => (30, 16),
        sides => {
            let halves = sides.split_at_checked(sides.len() / 2).filter(|_| sides.len() % 2 == 0);
            halves
                .and_then(|(width, height)| text::natural(width).zip(text::natural(height)))
                .ok_or(Fault::Missing("size"))?
        }
    };
    let digits: Option<Vec<u8>> = text::without_closing(value("m=")?)
        .chars()
        .map(|digit| Some(digit.to_digit(32)? as u8))
        .collect();
    Ok(Contents::Mines(Recording::new(bitmap::read(
        Size::new(width, height)?,
        &digits.ok_or(Fault::Line(1))?,
        5,
    )?)))
}
