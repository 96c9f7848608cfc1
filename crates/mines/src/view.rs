use alloc::{vec, vec::Vec};

use binkan_grid::{Cell, Size};

/// How many of a cell's neighbours are mines: 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell has 0 to 8 mines round it, not {0}")]
pub struct BadNumber(pub i64);

impl Number {
    pub const ZERO: Self = Self(0);

    pub const fn new(count: i64) -> Result<Self, BadNumber> {
        match count {
            0..=8 => Ok(Self(count as u8)),
            _ => Err(BadNumber(count)),
        }
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub const fn digit(self) -> char {
        (b'0' + self.0) as char
    }
}

/// What the player sees on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    Covered,
    Flag,
    Open(Number),
}

impl Square {
    pub const fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }
}

/// A position as the player sees it. It does not know what a covered cell holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) size: Size,
    pub(crate) mines: usize,
    pub(crate) squares: Vec<Square>,
}

impl View {
    /// A position with every cell covered.
    pub(crate) fn covered(size: Size, mines: usize) -> Self {
        Self { size, mines, squares: vec![Square::Covered; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of mines on the whole board, flagged or not.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// `None` for a cell off the board.
    pub fn square(&self, cell: Cell) -> Option<Square> {
        self.size.index(cell).ok().map(|index| self.squares[index])
    }

    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        match self.square(cell)? {
            Square::Open(number) => Some(number.get()),
            _ => None,
        }
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn flags(&self) -> usize {
        self.squares.iter().filter(|&&square| square == Square::Flag).count()
    }
}
