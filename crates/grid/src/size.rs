use core::{fmt, str::FromStr};

use crate::{Cell, Direction, text};

/// The width and height of a board, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

/// Why two numbers, or the text of them, are not a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// The text is not two whole numbers with an `x` between them.
    #[error("a size is written WIDTHxHEIGHT")]
    Malformed,
    /// A side is shorter than the game allows.
    #[error("a side must be at least {least}")]
    TooSmall {
        /// The shortest that it allows, in cells.
        least: usize,
    },
    /// A side is longer than the game allows.
    #[error("a side can be at most {most}")]
    TooLarge {
        /// The longest that it allows, in cells.
        most: usize,
    },
}

/// A row and column, counted from 1, that are not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("row {row}, column {column} is not on a {size} board")]
pub struct OffBoard {
    /// As it was asked for, so it can be 0 or negative.
    pub row: i64,
    /// As it was asked for. Only one of the two need be out of range.
    pub column: i64,
    /// The board that has no such cell.
    pub size: Size,
}

impl Size {
    /// Whether some cells include all of the first or the last row or column.
    pub fn has_whole_edge_in(self, cells: &[Cell]) -> bool {
        let cells: alloc::collections::BTreeSet<Cell> = cells.iter().copied().collect();
        let count = |is_on: &dyn Fn(&&Cell) -> bool| cells.iter().filter(is_on).count();
        let has_row = |row| count(&|cell| cell.row() == row) == self.width();
        let has_column = |column| count(&|cell| cell.column() == column) == self.height();
        [0, self.height() - 1].into_iter().any(has_row)
            || [0, self.width() - 1].into_iter().any(has_column)
    }

    /// The longest side of any board, in cells. A game may allow less.
    pub const MAX_SIDE: usize = 1000;

    /// Fails if a side is 0 or above [`Size::MAX_SIDE`].
    pub const fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if width == 0 || height == 0 {
            Err(SizeError::TooSmall { least: 1 })
        } else if width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            Err(SizeError::TooLarge { most: Self::MAX_SIDE })
        } else {
            Ok(Self { width: width as u16, height: height as u16 })
        }
    }

    /// A size that is checked when the program is compiled.
    pub const fn of<const WIDTH: usize, const HEIGHT: usize>() -> Self {
        const {
            match Self::new(WIDTH, HEIGHT) {
                Ok(size) => size,
                Err(_) => panic!("a side is from 1 to 1000"),
            }
        }
    }

    /// Reads `WIDTHxHEIGHT` without judging the numbers, for games with narrower limits.
    pub fn parse_sides(typed: &str) -> Result<(usize, usize), SizeError> {
        let typed = text::fold(typed);
        let (width, height) = typed.split_once(['x', 'X', '×']).ok_or(SizeError::Malformed)?;
        let side = |side: &str| text::natural(side.trim()).ok_or(SizeError::Malformed);
        Ok((side(width)?, side(height)?))
    }

    /// The number of columns, never 0.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows, never 0.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The middle cell. Along an even side it is the upper or the left of the two.
    pub const fn centre(self) -> Cell {
        Cell::new((self.height - 1) / 2, (self.width - 1) / 2)
    }

    /// Whether the cell is on a board of this size. A [`Cell`] can be made for any board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.height() && cell.column() < self.width()
    }

    /// The cell at a row and column as players write them.
    pub fn cell_from_one(self, row: i64, column: i64) -> Result<Cell, OffBoard> {
        if (1..=self.height.into()).contains(&row) && (1..=self.width.into()).contains(&column) {
            Ok(Cell::new(row as u16 - 1, column as u16 - 1))
        } else {
            Err(OffBoard { row, column, size: self })
        }
    }

    /// The cell's place in reading order.
    #[inline]
    pub const fn index(self, cell: Cell) -> Result<usize, OffBoard> {
        if self.contains(cell) {
            Ok(cell.row() * self.width() + cell.column())
        } else {
            Err(OffBoard {
                row: cell.row() as i64 + 1,
                column: cell.column() as i64 + 1,
                size: self,
            })
        }
    }

    /// The cell at a place in reading order. An index past the end gives a cell off the board.
    #[inline]
    pub fn cell_at(self, index: usize) -> Cell {
        let (index, width) = (index.min(self.area()) as u32, u32::from(self.width));
        Cell::new((index / width) as u16, (index % width) as u16)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Cell::new(row, column)))
    }

    /// The next cell in a direction, unless the board ends there.
    #[inline]
    pub fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (rows, columns) = direction.rows_and_columns();
        let row = (cell.row() as u16).checked_add_signed(rows)?;
        let column = (cell.column() as u16).checked_add_signed(columns)?;
        Some(Cell::new(row, column)).filter(|&next| self.contains(next))
    }

    /// The cells that touch this one, in reading order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    /// [`Size::neighbours`] for code that keeps a board in reading order.
    #[inline]
    pub fn neighbour_indices(self, index: usize) -> impl Iterator<Item = usize> + Clone {
        self.neighbours(self.cell_at(index))
            .map(move |cell| cell.row() * self.width() + cell.column())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(typed: &str) -> Result<Self, SizeError> {
        let (width, height) = Self::parse_sides(typed)?;
        Self::new(width, height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_read_as_people_type_them() {
        for typed in ["30x16", "30X16", " 30 x 16 ", "３０×１６", "030x016"] {
            assert_eq!(typed.parse(), Ok(Size::of::<30, 16>()), "{typed}");
        }
        assert_eq!("30".parse::<Size>(), Err(SizeError::Malformed));
        assert_eq!("0x5".parse::<Size>(), Err(SizeError::TooSmall { least: 1 }));
        assert_eq!(
            "99999999999999999999999x5".parse::<Size>(),
            Err(SizeError::TooLarge { most: 1000 })
        );
    }

    #[test]
    fn rows_and_columns_off_the_board_are_errors() {
        let size = Size::of::<10, 16>();
        assert_eq!(size.cell_from_one(16, 1), Ok(Cell::new(15, 0)));
        for (row, column) in [(-1, 1), (0, 1), (1, 16), (17, 1), (65_537, 1)] {
            assert_eq!(size.cell_from_one(row, column), Err(OffBoard { row, column, size }));
        }
    }

    #[test]
    fn neighbours_are_the_cells_that_touch() {
        for size in [Size::of::<1, 1>(), Size::of::<1, 4>(), Size::of::<4, 3>()] {
            for cell in size.cells() {
                let touches = |other: &Cell| {
                    cell.row().abs_diff(other.row()).max(cell.column().abs_diff(other.column()))
                        == 1
                };
                assert!(size.neighbours(cell).eq(size.cells().filter(touches)));
            }
        }
    }
}
