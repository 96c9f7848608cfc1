use alloc::{vec, vec::Vec};

use binkan_grid::{Cell, OffBoard, Size};

use crate::Number;

/// Where the mines are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    size: Size,
    mines: usize,
    /// In reading order: the mines round the cell, plus [`MINE`] if it holds one itself.
    cells: Vec<u8>,
}

/// Above the eight that neighbours can add, so the two never mix.
const MINE: u8 = 16;

/// Why mines cannot be put on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    /// A [`Field`](crate::Field) was asked for with none.
    #[error("a deal needs at least one mine")]
    NoMines {
        /// The board's area, which is the most that it could have.
        cells: usize,
    },
    /// A [`Field`](crate::Field) was asked for with more than fit.
    #[error("more mines than the {cells} cells")]
    TooManyMines {
        /// The board's area, which is the most that fit.
        cells: usize,
    },
    /// A mine was given a cell that the board does not have.
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    /// The list of mines names this cell more than once.
    #[error("two mines on {0}")]
    SameCellTwice(Cell),
    /// [`Board::lay`](crate::Board::lay) was called on a board that is dealt.
    #[error("the board has its mines already")]
    AlreadyLaid,
    /// [`Board::lay`](crate::Board::lay) was given a layout for another field.
    #[error("the layout's size or number of mines is not the board's")]
    DoesNotFit,
}

impl Layout {
    /// A layout with mines on the given cells, of which there may be none.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Result<Self, LayoutError> {
        let mut layout = Self::from_indices(size, []);
        for cell in mines {
            let index = size.index(cell)?;
            if layout.is_mine_at(index) {
                return Err(LayoutError::SameCellTwice(cell));
            }
            layout.add_mine(index);
        }
        Ok(layout)
    }

    /// The indices must be distinct and on the board.
    pub(crate) fn from_indices(size: Size, mines: impl IntoIterator<Item = usize>) -> Self {
        let mut layout = Self { size, mines: 0, cells: vec![0; size.area()] };
        mines.into_iter().for_each(|index| layout.add_mine(index));
        layout
    }

    fn add_mine(&mut self, index: usize) {
        self.mines += 1;
        self.cells[index] += MINE;
        self.size.neighbour_indices(index).for_each(|neighbour| self.cells[neighbour] += 1);
    }

    /// Puts a mine on a cell, or takes the cell's mine away.
    pub(crate) fn toggle(&mut self, index: usize) {
        if !self.is_mine_at(index) {
            return self.add_mine(index);
        }
        self.mines -= 1;
        self.cells[index] -= MINE;
        self.size.neighbour_indices(index).for_each(|neighbour| self.cells[neighbour] -= 1);
    }

    /// The size of the whole board, not only of the part with mines.
    pub fn size(&self) -> Size {
        self.size
    }

    /// It can be 0, unlike a [`Field`](crate::Field)'s.
    pub fn mine_count(&self) -> usize {
        self.mines
    }

    /// The cells that hold mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.is_mine(cell))
    }

    /// False for a cell off the board.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.size.index(cell).is_ok_and(|index| self.is_mine_at(index))
    }

    /// What the cell shows when opened. `None` for a mine and for a cell off the board.
    pub fn number(&self, cell: Cell) -> Option<Number> {
        self.number_at(self.size.index(cell).ok()?)
    }

    pub(crate) fn is_mine_at(&self, index: usize) -> bool {
        self.cells[index] >= MINE
    }

    pub(crate) fn number_at(&self, index: usize) -> Option<Number> {
        Number::new(self.cells[index].into()).ok()
    }
}
