//! A layout as one bit for each cell, in reading order, the highest bit of a digit first.

use alloc::{vec, vec::Vec};

use binkan_grid::Size;
use binkan_mines::Layout;

use crate::Fault;

/// Each digit holds `bits` cells.
pub(crate) fn read(size: Size, digits: &[u8], bits: usize) -> Result<Layout, Fault> {
    if digits.len() != size.area().div_ceil(bits) {
        return Err(Fault::Miscounted);
    }
    let mines =
        (0..size.area()).filter(|index| digits[index / bits] >> (bits - 1 - index % bits) & 1 == 1);
    Ok(Layout::new(size, mines.map(|index| size.cell_at(index)))?)
}

pub(crate) fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = vec![0; layout.size().area().div_ceil(8)];
    for (index, cell) in layout.size().cells().enumerate() {
        bytes[index / 8] |= u8::from(layout.is_mine(cell)) << (7 - index % 8);
    }
    bytes
}
