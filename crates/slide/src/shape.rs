use alloc::vec::Vec;
use core::{fmt, ops::Deref, str::FromStr};

use binkan_grid::{Size, SizeError};

use crate::Move;

/// Stands for a cell beyond the edge in [`Shape::sources`].
pub(crate) const NO_CELL: u16 = u16::MAX;

/// A [`Size`] that a sliding puzzle can have: 2 to 100 a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(Size);

impl Shape {
    pub(crate) const MIN_SIDE: usize = 2;
    /// The longest side, in cells. It keeps every tile's number and every cell's index within 16
    /// bits.
    pub const MAX_SIDE: usize = 100;
    /// The classic 4x4.
    pub const FIFTEEN: Self = Self(Size::of::<4, 4>());

    pub(crate) const SMALLEST: Self = Self(Size::of::<2, 2>());
    pub(crate) const TWENTY_FOUR: Self = Self(Size::of::<5, 5>());

    /// Fails if a side is below 2 or above [`Shape::MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if width.max(height) > Self::MAX_SIDE {
            Err(SizeError::TooLarge { most: Self::MAX_SIDE })
        } else if width.min(height) < Self::MIN_SIDE {
            Err(SizeError::TooSmall { least: Self::MIN_SIDE })
        } else {
            Size::new(width, height).map(Self)
        }
    }

    pub(crate) fn transposed(self) -> Self {
        Self::new(self.height(), self.width()).unwrap_or(self)
    }

    /// Where a place in reading order goes when the board is mirrored in its main diagonal.
    pub(crate) fn transposed_index(self, index: usize) -> usize {
        index % self.width() * self.height() + index / self.width()
    }

    /// Where a move leaves the blank, by place in reading order.
    #[inline]
    pub(crate) fn blank_after(self, blank: usize, step: Move) -> Option<usize> {
        self.index(self.step(self.cell_at(blank), step.blank_direction())?).ok()
    }

    /// [`Shape::blank_after`] as a table, by cell and move, which spares a division.
    pub(crate) fn sources(self) -> Vec<[u16; 4]> {
        let sources = |blank: usize| {
            Move::ALL.map(|step| self.blank_after(blank, step).map_or(NO_CELL, |cell| cell as u16))
        };
        (0..self.area()).map(sources).collect()
    }
}

impl Deref for Shape {
    type Target = Size;

    fn deref(&self) -> &Size {
        &self.0
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Shape {
    type Err = SizeError;

    fn from_str(typed: &str) -> Result<Self, SizeError> {
        let (width, height) = Size::parse_sides(typed)?;
        Self::new(width, height)
    }
}
