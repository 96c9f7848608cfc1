use alloc::{vec, vec::Vec};
use core::fmt;

use binkan_grid::{Cell, Size};

/// How many of a cell's neighbours are mines: 0 to 8.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(Count);

/// An enum leaves the other values of its byte to [`Square`], whose loops can then be vectorised.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Count {
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
}

const _: () = assert!(size_of::<Square>() == 1);

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Number").field(&self.get()).finish()
    }
}

/// A count outside 0 to 8, which [`Number::new`] refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell has 0 to 8 mines round it, not {0}")]
pub struct BadNumber(pub i64);

impl Number {
    /// The number that opens its neighbours by itself.
    pub const ZERO: Self = Self(Count::Zero);

    /// Fails outside 0 to 8. It takes a wide integer so that the error can name what was typed.
    pub const fn new(count: i64) -> Result<Self, BadNumber> {
        Ok(Self(match count {
            0 => Count::Zero,
            1 => Count::One,
            2 => Count::Two,
            3 => Count::Three,
            4 => Count::Four,
            5 => Count::Five,
            6 => Count::Six,
            7 => Count::Seven,
            8 => Count::Eight,
            _ => return Err(BadNumber(count)),
        }))
    }

    /// The count, never above 8.
    pub const fn get(self) -> u8 {
        self.0 as u8
    }

    /// `'0'` to `'8'`.
    pub const fn digit(self) -> char {
        (b'0' + self.get()) as char
    }
}

/// What the player sees on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Neither opened nor flagged. A mine that was hit stays so in a view.
    Covered,
    /// Covered, and marked by the player, who may be wrong.
    Flag,
    /// Safe, and showing how many mines touch it.
    Open(Number),
}

impl Square {
    /// Whether it shows a number. A flagged cell does not.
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
    /// The same cells, on a board with another number of mines.
    pub fn with_mines(self, mines: usize) -> Self {
        Self { mines, ..self }
    }

    /// A position with every cell covered.
    pub(crate) fn covered(size: Size, mines: usize) -> Self {
        Self { size, mines, squares: vec![Square::Covered; size.area()] }
    }

    /// A position from its squares in reading order. `None` unless there is one for each cell.
    pub fn from_squares(size: Size, mines: usize, squares: Vec<Square>) -> Option<Self> {
        (squares.len() == size.area()).then_some(Self { size, mines, squares })
    }

    /// The board's size. [`View::squares`] has one square for each of its cells.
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

    /// The 3BV cleared, as far as can be seen: the openings, and the numbers that touch no open 0. It
    /// gives nothing away, and so counts a number that an opening will yet reach. After a win it is exact.
    pub fn bbbv_shown(&self) -> usize {
        let is_zero = |index: usize| self.squares[index] == Square::Open(Number::ZERO);
        let (mut is_counted, mut count) = (vec![false; self.squares.len()], 0);
        for index in (0..self.squares.len()).filter(|&index| self.squares[index].is_open()) {
            if !is_zero(index) {
                count += usize::from(!self.size.neighbour_indices(index).any(is_zero));
            } else if !is_counted[index] {
                count += 1;
                let mut waiting = vec![index];
                while let Some(zero) = waiting.pop() {
                    let is_new = |&near: &usize| {
                        is_zero(near) && !core::mem::replace(&mut is_counted[near], true)
                    };
                    waiting.extend(self.size.neighbour_indices(zero).filter(is_new));
                }
            }
        }
        count
    }

    /// How many cells have a flag, which can be more than there are mines. It scans the board.
    pub fn flags(&self) -> usize {
        self.squares.iter().filter(|&&square| square == Square::Flag).count()
    }
}
