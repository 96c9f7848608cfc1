use alloc::{string::String, vec, vec::Vec};
use core::{fmt, num::NonZeroU16};

use binkan_grid::{Cell, Random, Seed, SizeError};

use crate::{Move, Moves, Shape};

/// A numbered tile. Tile 1 belongs at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU16);

impl Tile {
    /// `None` for 0, which stands for the blank, and for numbers that no board has.
    pub fn new(number: usize) -> Option<Self> {
        let fits = number < Shape::MAX_SIDE * Shape::MAX_SIDE;
        NonZeroU16::new(number as u16).filter(|_| fits).map(Self)
    }

    /// The number on its face, from 1.
    pub fn number(self) -> usize {
        self.0.get().into()
    }

    /// Where the tile is when the board is solved.
    pub fn home(self, shape: Shape) -> Cell {
        shape.cell_at(self.number() - 1)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why tiles, or the text of them, are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// The text has no tiles in it.
    #[error("there is no board")]
    Empty,
    /// This piece of the text is neither a number nor a mark for the blank.
    #[error("{0:?} is not a tile")]
    NotATile(String),
    /// The rows make a size that no [`Shape`] has, or a stated size cannot be read.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The rows are not all of one length.
    #[error("row {row} has {found} tiles, and the first has {expected}")]
    UnevenRow {
        /// The first that differs, counted from 1.
        row: usize,
        /// Its cells, the blank included.
        found: usize,
        /// The cells of the first row.
        expected: usize,
    },
    /// A flat list of so many cells could be more than one shape, or none, unless it is square.
    #[error("{0} tiles do not make a square, and no size was given")]
    NotSquare(usize),
    /// There are too many or too few numbers for the shape.
    #[error("a {shape} board does not have {found} cells")]
    WrongCount {
        /// The shape that was asked for.
        shape: Shape,
        /// How many numbers there are, the blank included.
        found: usize,
    },
    /// The text is a board, but of another shape than was asked for.
    #[error("the board is {found}, not {expected}")]
    WrongShape {
        /// The shape that was asked for.
        expected: Shape,
        /// The shape that the text has.
        found: Shape,
    },
    /// A number belongs to a larger board.
    #[error("tile {tile} is above the highest, {highest}")]
    TileTooHigh {
        /// The first such number in reading order.
        tile: usize,
        /// The board's last tile, one less than its cells.
        highest: usize,
    },
    /// One number has taken another's place. In both fields 0 is the blank.
    #[error("tile {twice} is there twice and {missing} is missing")]
    Repeated {
        /// The lowest number that is there more than once.
        twice: usize,
        /// The lowest that is not there.
        missing: usize,
    },
    /// Every tile is there, but in one of the half of all arrangements that cannot reach the goal.
    #[error("no sequence of moves solves this board")]
    Unsolvable,
    /// The text holds more than the one board that was asked for.
    #[error("a second board begins at line {line}")]
    SeveralBoards {
        /// Where the second begins, counted from 1.
        line: usize,
    },
}

/// A move with no tile to make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no tile can slide {0:?}")]
pub struct IllegalMove(pub Move);

/// A position that can be solved. The goal has the tiles in reading order and the blank last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    /// In reading order, with 0 for the blank.
    numbers: Vec<u16>,
    blank: usize,
}

impl Board {
    /// The goal: tile 1 at the top left, and the blank at the bottom right.
    pub fn solved(shape: Shape) -> Self {
        let numbers = (1..shape.area() as u16).chain([0]).collect();
        Self { shape, numbers, blank: shape.area() - 1 }
    }

    /// A board from its tiles' numbers in reading order, with 0 for the blank.
    ///
    /// ```
    /// use binkan_slide::{Board, BoardError, Move, Shape};
    ///
    /// let shape = Shape::new(2, 2)?;
    /// let mut board = Board::new(shape, &[1, 2, 0, 3])?;
    /// board.slide(Move::Left)?;
    /// assert!(board.is_solved());
    /// assert_eq!(Board::new(shape, &[2, 1, 3, 0]), Err(BoardError::Unsolvable));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(shape: Shape, numbers: &[usize]) -> Result<Self, BoardError> {
        check_tiles(shape, numbers)?;
        let board = Self::unchecked(shape, numbers.iter().map(|&number| number as u16).collect());
        if board.is_solvable() { Ok(board) } else { Err(BoardError::Unsolvable) }
    }

    /// A board drawn uniformly from those that can be solved and are not solved yet.
    pub fn scrambled(shape: Shape, seed: Seed) -> Self {
        let mut random = Random::new(seed);
        loop {
            let mut numbers = Self::solved(shape).numbers;
            random.shuffle(&mut numbers);
            let board = Self::made_solvable(shape, numbers);
            if !board.is_solved() {
                return board;
            }
        }
    }

    /// One fixed swap pairs each impossible board with one solvable board.
    pub(crate) fn made_solvable(shape: Shape, numbers: Vec<u16>) -> Self {
        let mut board = Self::unchecked(shape, numbers);
        if !board.is_solvable() {
            let first = if board.blank < 2 { 2 } else { 0 };
            board.numbers.swap(first, first + 1);
        }
        board
    }

    /// The board mirrored in its main diagonal and renumbered, which is just as far from home.
    pub(crate) fn transposed(&self) -> Self {
        let mut numbers = vec![0; self.numbers.len()];
        for (index, &number) in self.numbers.iter().enumerate().filter(|(_, number)| **number != 0)
        {
            let home = self.shape.transposed_index(usize::from(number) - 1);
            numbers[self.shape.transposed_index(index)] = home as u16 + 1;
        }
        Self::unchecked(self.shape.transposed(), numbers)
    }

    pub(crate) fn blank_index(&self) -> usize {
        self.blank
    }

    pub(crate) fn unchecked(shape: Shape, numbers: Vec<u16>) -> Self {
        let blank = numbers.iter().position(|&number| number == 0).unwrap_or_default();
        Self { shape, numbers, blank }
    }

    /// Its width and height, which no move changes.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The one cell with no tile.
    pub fn blank(&self) -> Cell {
        self.shape.cell_at(self.blank)
    }

    /// The tiles' numbers in reading order, with 0 for the blank.
    pub fn numbers(&self) -> &[u16] {
        &self.numbers
    }

    /// `None` for the blank and for a cell off the board.
    pub fn tile_at(&self, cell: Cell) -> Option<Tile> {
        Tile::new(self.numbers[self.shape.index(cell).ok()?].into())
    }

    /// Whether it equals [`Board::solved`].
    pub fn is_solved(&self) -> bool {
        self.blank == self.shape.area() - 1
            && self.numbers[..self.blank].iter().zip(1..).all(|(&number, home)| number == home)
    }

    /// The tile that a move would slide.
    pub fn tile_moved_by(&self, step: Move) -> Option<Tile> {
        self.tile_at(self.shape.step(self.blank(), step.blank_direction())?)
    }

    /// The move that slides a tile, if the tile is beside the blank.
    pub fn move_of(&self, tile: Tile) -> Option<Move> {
        Move::ALL.into_iter().find(|&step| self.tile_moved_by(step) == Some(tile))
    }

    /// The moves that bring the blank straight to a cell. Empty off the blank's row and column.
    pub fn moves_to(&self, cell: Cell) -> Moves {
        let blank = self.blank();
        let rows = cell.row() as isize - blank.row() as isize;
        let columns = cell.column() as isize - blank.column() as isize;
        let (step, count) = match (rows, columns) {
            _ if !self.shape.contains(cell) => (Move::Up, 0),
            (_, 0) => (if rows > 0 { Move::Up } else { Move::Down }, rows),
            (0, _) => (if columns > 0 { Move::Left } else { Move::Right }, columns),
            _ => (Move::Up, 0),
        };
        core::iter::repeat_n(step, count.unsigned_abs()).collect()
    }

    /// Makes a move. It fails, and changes nothing, when the blank is at the edge that the tile
    /// would come from.
    pub fn slide(&mut self, step: Move) -> Result<(), IllegalMove> {
        let from = self.shape.blank_after(self.blank, step).ok_or(IllegalMove(step))?;
        self.slide_from(from);
        Ok(())
    }

    /// The index must be beside the blank.
    pub(crate) fn slide_from(&mut self, from: usize) {
        self.numbers.swap(self.blank, from);
        self.blank = from;
    }

    /// The board that the moves lead to.
    pub fn after(&self, moves: &[Move]) -> Result<Self, IllegalMove> {
        let mut board = self.clone();
        moves.iter().try_for_each(|&step| board.slide(step))?;
        Ok(board)
    }

    /// Each move is one swap and takes the blank one step, so the two parities must agree.
    fn is_solvable(&self) -> bool {
        let area = self.shape.area();
        let mut homes: Vec<usize> =
            self.numbers.iter().map(|&number| (usize::from(number) + area - 1) % area).collect();
        let mut swaps = 0;
        for index in 0..area {
            while homes[index] != index {
                let home = homes[index];
                homes.swap(index, home);
                swaps += 1;
            }
        }
        let blank = self.blank();
        let steps = self.shape.height() - 1 - blank.row() + self.shape.width() - 1 - blank.column();
        swaps % 2 == steps % 2
    }
}

/// Checks that each number from 0 to the highest tile is there once.
pub(crate) fn check_tiles(shape: Shape, numbers: &[usize]) -> Result<(), BoardError> {
    if numbers.len() != shape.area() {
        return Err(BoardError::WrongCount { shape, found: numbers.len() });
    }
    let mut counts = vec![0; shape.area()];
    for &tile in numbers {
        let highest = shape.area() - 1;
        *counts.get_mut(tile).ok_or(BoardError::TileTooHigh { tile, highest })? += 1;
    }
    let twice = counts.iter().position(|&count| count > 1);
    match twice.zip(counts.iter().position(|&count| count == 0)) {
        Some((twice, missing)) => Err(BoardError::Repeated { twice, missing }),
        None => Ok(()),
    }
}
