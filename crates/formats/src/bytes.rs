//! Reading big-endian fields without ever running off the end.

use alloc::vec::Vec;

use binkan_grid::Size;
use binkan_mines::Layout;

use crate::Fault;

#[derive(Clone, Copy)]
pub(crate) struct Bytes<'a>(pub(crate) &'a [u8]);

impl<'a> Bytes<'a> {
    pub(crate) fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..count).ok_or(Fault::CutShort)
    }

    /// An unsigned number of up to four bytes.
    pub(crate) fn number(&mut self, width: usize) -> Result<usize, Fault> {
        Ok(self.take(width)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub(crate) fn byte(&mut self) -> Result<u8, Fault> {
        Ok(self.take(1)?[0])
    }

    pub(crate) fn signed(&mut self) -> Result<i64, Fault> {
        Ok((self.number(2)? as u16 as i16).into())
    }

    /// Bytes that follow their own length, which is `width` bytes long.
    pub(crate) fn counted(&mut self, width: usize) -> Result<&'a [u8], Fault> {
        let length = self.number(width)?;
        self.take(length)
    }

    /// Bytes up to a zero.
    pub(crate) fn terminated(&mut self) -> Result<&'a [u8], Fault> {
        let length = self.0.iter().position(|&byte| byte == 0).ok_or(Fault::CutShort)?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Width, height, the number of mines, and each one's column and row, counted from `first`.
    pub(crate) fn board_block(&mut self, first: i64) -> Result<Layout, Fault> {
        let size = Size::new(self.number(1)?, self.number(1)?)?;
        let mines = self.number(2)?;
        self.mines(size, mines, |x, y| (y + 1 - first, x + 1 - first))
    }

    /// `place` turns a mine's two bytes into its row and column from 1.
    pub(crate) fn mines(
        &mut self,
        size: Size,
        count: usize,
        place: impl Fn(i64, i64) -> (i64, i64),
    ) -> Result<Layout, Fault> {
        let places =
            self.take(count * 2)?.chunks_exact(2).map(|pair| place(pair[0].into(), pair[1].into()));
        let cells: Result<Vec<_>, _> =
            places.map(|(row, column)| size.cell_from_one(row, column)).collect();
        Ok(Layout::new(size, cells?)?)
    }
}

pub(crate) fn find(haystack: &[u8], needle: &[u8]) -> Option<usize> {
    haystack.windows(needle.len()).position(|window| window == needle)
}
