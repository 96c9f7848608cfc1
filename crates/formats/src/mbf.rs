//! MBF: a layout and nothing else.

use alloc::vec::Vec;

use binkan_mines::Layout;

use crate::{Fault, Recording, bytes::Bytes};

pub(crate) fn has_its_length(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, high, low, mines @ ..] if mines.len() == 2 * usize::from(u16::from_be_bytes([*high, *low])))
}

pub(crate) fn read(bytes: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(bytes);
    let layout = bytes.board_block(0)?;
    if bytes.0.is_empty() { Ok(Recording::new(layout)) } else { Err(Fault::Miscounted) }
}

/// The width and height, if each fits in a byte.
pub(crate) fn sides(layout: &Layout) -> Result<(u8, u8), Fault> {
    let side = |side: usize| u8::try_from(side).map_err(|_| Fault::CannotHold);
    Ok((side(layout.size().width())?, side(layout.size().height())?))
}

pub(crate) fn write(layout: &Layout) -> Result<Vec<u8>, Fault> {
    let (width, height) = sides(layout)?;
    let mut mines: Vec<[u8; 2]> =
        layout.mines().map(|mine| [mine.column() as u8, mine.row() as u8]).collect();
    mines.sort_unstable();
    Ok([&[width, height], &(mines.len() as u16).to_be_bytes(), mines.as_flattened()].concat())
}
