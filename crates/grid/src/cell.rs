use core::fmt;

/// A place on a board. Rows and columns count from 0 in code, and from 1 when displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u16,
    column: u16,
}

impl Cell {
    /// The cell at a row and column counted from 0.
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// Counted from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Counted from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Row and column as players write them.
    pub const fn counted_from_one(self) -> [usize; 2] {
        [self.row() + 1, self.column() + 1]
    }

    /// The steps along rows and columns from one cell to the other.
    pub const fn steps_to(self, other: Self) -> usize {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.counted_from_one();
        write!(f, "{row}, {column}")
    }
}

/// One of the eight ways from a cell to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// The row before and the column before.
    UpLeft,
    /// The row before, towards row 0.
    Up,
    /// The row before and the column after.
    UpRight,
    /// The column before, towards column 0.
    Left,
    /// The column after.
    Right,
    /// The row after and the column before.
    DownLeft,
    /// The row after.
    Down,
    /// The row after and the column after.
    DownRight,
}

impl Direction {
    /// Every direction, in reading order.
    pub(crate) const ALL: [Self; 8] = [
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
        Self::Left,
        Self::Right,
        Self::DownLeft,
        Self::Down,
        Self::DownRight,
    ];

    pub(crate) const fn rows_and_columns(self) -> (i16, i16) {
        match self {
            Self::UpLeft => (-1, -1),
            Self::Up => (-1, 0),
            Self::UpRight => (-1, 1),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::DownLeft => (1, -1),
            Self::Down => (1, 0),
            Self::DownRight => (1, 1),
        }
    }
}

/// One of a board's four sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// Along the first row.
    Top,
    /// Along the last column.
    Right,
    /// Along the last row.
    Bottom,
    /// Along the first column.
    Left,
}

impl Edge {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// Its name in text and JSON.
    pub fn key(self) -> &'static str {
        ["top", "right", "bottom", "left"][self as usize]
    }

    /// The reverse of [`Edge::key`].
    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|edge| edge.key() == key)
    }
}
