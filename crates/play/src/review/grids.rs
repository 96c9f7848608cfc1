//! The grids method: part the tiles between the two halves of the board, then treat each half alike.

use alloc::vec::Vec;
use core::ops::Range;

use binkan_grid::Cell;
use binkan_slide::{Board, Shape, Tile};

/// For the colours, a part is halved again while its longer side is at least this.
const LONG_SIDE: usize = 7;
/// The band that sets the second half apart from the first.
const OTHER_BAND: usize = 3;

/// On a narrower board, a half gets its tiles by chance too often.
pub(super) const SHORTEST_SIDE: usize = 5;

pub(super) fn suits(shape: Shape) -> bool {
    shape.width().min(shape.height()) >= SHORTEST_SIDE
}

/// The rows and the columns of a part of the board.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Region([Range<usize>; 2]);

impl Region {
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0[0].contains(&cell.row()) && self.0[1].contains(&cell.column())
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0[0].clone().flat_map(|row| {
            self.0[1].clone().map(move |column| Cell::new(row as u16, column as u16))
        })
    }

    /// Across the longer side, with any odd line in the first.
    fn halves(&self) -> [Self; 2] {
        let (side, [mut first, mut second]) =
            (usize::from(self.0[1].len() > self.0[0].len()), [self.clone(), self.clone()]);
        let middle = self.0[side].start + self.0[side].len().div_ceil(2);
        (first.0[side].end, second.0[side].start) = (middle, middle);
        [first, second]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step {
    /// Get the tiles of the first half into it, in any order.
    Split([Region; 2]),
    Solve(Region),
}

impl Step {
    /// All the steps in order. `is_split` is asked of each region, with the number of cuts that made it.
    pub(super) fn all(shape: Shape, is_split: &dyn Fn(&Region, usize) -> bool) -> Vec<Self> {
        let (mut steps, mut left) =
            (Vec::new(), Vec::from([(Region([0..shape.height(), 0..shape.width()]), 0)]));
        while let Some((region, cuts)) = left.pop() {
            if is_split(&region, cuts) {
                left.extend(region.halves().into_iter().rev().map(|half| (half, cuts + 1)));
                steps.push(Self::Split(region.halves()));
            } else {
                steps.push(Self::Solve(region));
            }
        }
        steps
    }

    pub(super) fn region(&self) -> &Region {
        let (Self::Split([region, _]) | Self::Solve(region)) = self;
        region
    }

    /// Whether a cell of its region has what the step wants there.
    pub(super) fn is_content_with(&self, board: &Board, cell: Cell) -> bool {
        let shape = board.shape();
        let home =
            board.tile_at(cell).map_or(shape.cell_at(shape.area() - 1), |tile| tile.home(shape));
        match self {
            Self::Split([first, _]) => first.contains(home),
            Self::Solve(_) => home == cell,
        }
    }

    pub(super) fn strays(&self, board: &Board) -> usize {
        self.region().cells().filter(|&cell| !self.is_content_with(board, cell)).count()
    }

    /// A split leaves one cell for the blank, which has to stay in the half to solve it.
    pub(super) fn is_done_with(&self, strays: usize) -> bool {
        strays <= usize::from(matches!(self, Self::Split(_)))
    }
}

/// The step of the method that a solve has come to, which chooses the tiles' colours. It only goes
/// forward, since working on a half often undoes its split for a moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GridColours(usize);

impl GridColours {
    fn steps(shape: Shape) -> Vec<Step> {
        Step::all(shape, &|region, cuts| {
            cuts == 0 || region.0.iter().any(|side| side.len() >= LONG_SIDE)
        })
    }

    /// A board too small for the method keeps its two halves.
    pub fn follow(self, board: &Board) -> Self {
        if !suits(board.shape()) {
            return self;
        }
        let steps = Self::steps(board.shape());
        let last = steps.len() - 1;
        Self(
            (self.0..last)
                .find(|&at| !steps[at].is_done_with(steps[at].strays(board)))
                .unwrap_or(last),
        )
    }

    /// Each tile's band of colour, by its number less one. Those outside the part in hand have none.
    pub fn bands(self, shape: Shape) -> Vec<Option<usize>> {
        let steps = Self::steps(shape);
        let band = |home: Cell| match steps.get(self.0)? {
            Step::Split(halves) => {
                halves.iter().position(|half| half.contains(home)).map(|half| half * OTHER_BAND)
            }
            Step::Solve(region @ Region([rows, columns])) => region
                .contains(home)
                .then(|| (home.row() - rows.start).min(home.column() - columns.start)),
        };
        (1..shape.area()).filter_map(Tile::new).map(|tile| band(tile.home(shape))).collect()
    }
}
