use alloc::vec::Vec;

use binkan_grid::{Cell, OffBoard, Random, Seed, Size};

use crate::{Layout, LayoutError};

/// A size and a number of mines that can be dealt on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    size: Size,
    mines: usize,
}

/// The three standard boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// 9x9 with 10 mines.
    Beginner,
    /// 16x16 with 40 mines.
    Intermediate,
    /// 30x16 with 99 mines.
    Expert,
}

impl Level {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The level's size and number of mines.
    pub const fn field(self) -> Field {
        match self {
            Self::Beginner => Field { size: Size::of::<9, 9>(), mines: 10 },
            Self::Intermediate => Field { size: Size::of::<16, 16>(), mines: 40 },
            Self::Expert => Field { size: Size::of::<30, 16>(), mines: 99 },
        }
    }
}

/// What the first cell opened is promised to be, as far as the number of mines allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FirstClick {
    /// Not a mine.
    #[default]
    Safe,
    /// A 0. On a board too crowded for that, not a mine.
    Opening,
    /// No promise.
    Any,
}

impl Field {
    /// Fails with no mines, or with more mines than cells. A board full of mines is allowed.
    pub fn new(size: Size, mines: usize) -> Result<Self, LayoutError> {
        match mines {
            0 => Err(LayoutError::NoMines { cells: size.area() }),
            _ if mines > size.area() => Err(LayoutError::TooManyMines { cells: size.area() }),
            _ => Ok(Self { size, mines }),
        }
    }

    /// The size of every layout that it deals.
    pub const fn size(self) -> Size {
        self.size
    }

    /// From 1 to the number of cells.
    pub const fn mines(self) -> usize {
        self.mines
    }

    /// A layout drawn uniformly from all layouts.
    pub fn deal_anywhere(self, seed: Seed) -> Layout {
        self.deal_avoiding(&mut Random::new(seed), &[])
    }

    /// A layout drawn uniformly from those that keep the promise for a first click at `start`.
    ///
    /// It differs from [`Field::deal_anywhere`] with the same seed only in the mines that were in
    /// the way, so a seed is nearly the same board wherever its players begin.
    ///
    /// ```
    /// use binkan_mines::{Cell, FirstClick, Level, Number, Seed};
    ///
    /// let start = Cell::new(3, 3);
    /// let layout = Level::Expert.field().deal(Seed(1), FirstClick::Opening, start)?;
    /// assert_eq!((layout.mine_count(), layout.number(start)), (99, Some(Number::ZERO)));
    /// # Ok::<(), binkan_mines::OffBoard>(())
    /// ```
    pub fn deal(self, seed: Seed, rule: FirstClick, start: Cell) -> Result<Layout, OffBoard> {
        Ok(self.deal_avoiding(&mut Random::new(seed), &self.kept_clear(rule, start)?))
    }

    pub(crate) fn kept_clear(self, rule: FirstClick, start: Cell) -> Result<Vec<usize>, OffBoard> {
        let start = self.size.index(start)?;
        let room = self.size.area() - self.mines;
        let mut clear: Vec<usize> =
            [start].into_iter().chain(self.size.neighbour_indices(start)).collect();
        clear.truncate(match rule {
            FirstClick::Opening if clear.len() <= room => clear.len(),
            FirstClick::Opening | FirstClick::Safe => room.min(1),
            FirstClick::Any => 0,
        });
        Ok(clear)
    }

    /// The mines are the first cells of a shuffle that are not to be kept clear.
    pub(crate) fn deal_avoiding(self, random: &mut Random, clear: &[usize]) -> Layout {
        let mut order: Vec<u32> = (0..self.size.area() as u32).collect();
        let drawn = (0..order.len()).map(|settled| {
            let chosen = settled + random.below(order.len() - settled);
            order.swap(settled, chosen);
            order[settled] as usize
        });
        Layout::from_indices(
            self.size,
            drawn.filter(|index| !clear.contains(index)).take(self.mines),
        )
    }
}
