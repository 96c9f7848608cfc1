use alloc::vec::Vec;

use binkan_grid::{Cell, OffBoard};

use crate::{Field, Layout, LayoutError, Number, Shift, Square, View};

/// Something that a player does to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Opens a covered cell with no flag. A 0 opens its neighbours in turn.
    Open(Cell),
    /// Places a flag, or takes it away.
    Flag(Cell),
    /// Opens a number's other neighbours, once its flags match it.
    Chord(Cell),
}

impl Move {
    /// The cell that is clicked. For a chord it is the number.
    pub const fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell)) = self;
        cell
    }
}

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Moves can be made. A board with nothing open yet is playing too.
    Playing,
    /// Every cell without a mine is open. Flags do not matter.
    Won,
    /// A mine was opened.
    Lost {
        /// That mine. Of several that one chord set off, it is the first in reading order.
        hit: Cell,
    },
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The move names a cell that the board does not have.
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    /// The game is won or lost. [`Board::revert`] can take it up again.
    #[error("the game has ended")]
    GameOver,
    /// A cell cannot be opened before [`Board::lay`].
    #[error("the mines have not been laid")]
    NotDealt,
    /// An open cell can be neither opened nor flagged.
    #[error("{0} is open already")]
    AlreadyOpen(Cell),
    /// A flag keeps its cell from being opened.
    #[error("{0} has a flag")]
    Flagged(Cell),
    /// Only an open number can be chorded.
    #[error("{0} is not open")]
    NotOpen(Cell),
    /// A chord needs exactly as many flags as its number.
    #[error("{cell} shows {number} and has {flags} flags round it")]
    FlagsDoNotMatch {
        /// Where the chord was tried.
        cell: Cell,
        /// What that cell shows.
        number: u8,
        /// How many of its neighbours have a flag, right or wrong.
        flags: usize,
    },
    /// Every neighbour of the chorded number is open or flagged.
    #[error("nothing is left to open round {0}")]
    NothingToOpen(Cell),
}

/// What a move did, which is also what [`Board::revert`] needs to take it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    opened: Vec<Cell>,
    toggled: Option<Cell>,
    shift: Option<Shift>,
}

impl Change {
    /// The safe cells that the move opened.
    pub fn opened(&self) -> &[Cell] {
        &self.opened
    }

    /// The mines that the move was made on, against those before it, if they differ.
    pub fn shift(&self) -> Option<&Shift> {
        self.shift.as_ref()
    }
}

/// One game's mines and what has been opened and flagged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    view: View,
    layout: Option<Layout>,
    open_cells: usize,
    hit: Option<Cell>,
}

impl Board {
    /// A covered board over these mines. They never move, so the first click can lose.
    pub fn new(layout: Layout) -> Self {
        let view = View::covered(layout.size(), layout.mine_count());
        Self { view, layout: Some(layout), open_cells: 0, hit: None }
    }

    /// A board that takes flags but waits for [`Board::lay`] before a cell can be opened.
    pub fn undealt(field: Field) -> Self {
        Self {
            view: View::covered(field.size(), field.mines()),
            layout: None,
            open_cells: 0,
            hit: None,
        }
    }

    /// Gives an undealt board its mines, and keeps its flags. The layout must have the board's size
    /// and number of mines.
    pub fn lay(&mut self, layout: Layout) -> Result<(), LayoutError> {
        if self.layout.is_some() {
            return Err(LayoutError::AlreadyLaid);
        }
        if (layout.size(), layout.mine_count()) != (self.view.size, self.view.mines) {
            return Err(LayoutError::DoesNotFit);
        }
        self.layout = Some(layout);
        Ok(())
    }

    /// Takes the mines off the board again, unless a cell has been opened.
    pub fn unlay(&mut self) -> Option<Layout> {
        if self.has_begun() { None } else { self.layout.take() }
    }

    /// What the player can see, which is all that a solver is given.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Where the mines are. `None` until they are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// How many safe cells are open. A mine that was hit is not one.
    pub fn open_cells(&self) -> usize {
        self.open_cells
    }

    /// Whether a cell has been opened.
    pub fn has_begun(&self) -> bool {
        self.open_cells > 0 || self.hit.is_some()
    }

    /// How the game stands after the latest move that has not been taken back.
    pub fn status(&self) -> Status {
        match self.hit {
            Some(hit) => Status::Lost { hit },
            None if self.has_begun()
                && self.open_cells + self.view.mines == self.view.size.area() =>
            {
                Status::Won
            }
            None => Status::Playing,
        }
    }

    /// Whether it is won or lost, after which every move is refused.
    pub fn has_ended(&self) -> bool {
        self.status() != Status::Playing
    }

    /// Makes a move. After an error the board is as it was.
    ///
    /// ```
    /// use binkan_mines::{Board, Cell, Layout, Move, Size, Status};
    ///
    /// let mut board = Board::new(Layout::new(Size::new(4, 1)?, [Cell::new(0, 0)])?);
    /// let change = board.apply(Move::Open(Cell::new(0, 3)))?;
    /// assert_eq!((change.opened().len(), board.status()), (3, Status::Won));
    /// board.revert(&change);
    /// assert!(!board.has_begun());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&mut self, step: Move) -> Result<Change, MoveError> {
        if self.has_ended() {
            return Err(MoveError::GameOver);
        }
        let index = self.view.size.index(step.cell())?;
        match (step, self.view.squares[index]) {
            (Move::Open(cell) | Move::Flag(cell), Square::Open(_)) => {
                Err(MoveError::AlreadyOpen(cell))
            }
            (Move::Open(cell), Square::Flag) => Err(MoveError::Flagged(cell)),
            (Move::Open(_), Square::Covered) => self.open(&[index]),
            (Move::Flag(cell), _) => {
                self.toggle_flag(index);
                Ok(Change { opened: Vec::new(), toggled: Some(cell), shift: None })
            }
            (Move::Chord(cell), Square::Open(number)) => self.chord(index, cell, number),
            (Move::Chord(cell), _) => Err(MoveError::NotOpen(cell)),
        }
    }

    /// Opens a cell with the mines moved to another layout, which [`Board::revert`] moves back.
    /// `None`, with the board as it was, if the cell cannot be opened or the layout does not fit all
    /// that is shown.
    pub fn open_on(&mut self, layout: &Layout, cell: Cell) -> Option<Change> {
        let present = self.layout.as_ref().filter(|present| present.size() == layout.size())?;
        self.open_after(&Shift::between(present, layout), cell)
    }

    /// As [`Board::open_on`], in a time that follows the mines that move and not the board's size.
    pub fn open_after(&mut self, shift: &Shift, cell: Cell) -> Option<Change> {
        let (view, layout) = (&self.view, self.layout.as_mut()?);
        if shift.indices().any(|index| index >= view.size.area()) {
            return None;
        }
        shift.indices().for_each(|index| layout.toggle(index));
        let shows_its_number = |index: usize| match view.squares[index] {
            Square::Open(number) => layout.number_at(index) == Some(number),
            _ => true,
        };
        let fits = |index| view.size.neighbour_indices(index).chain([index]).all(shows_its_number);
        let is_fitting = layout.mine_count() == view.mines && shift.indices().all(fits);
        match is_fitting.then(|| self.apply(Move::Open(cell))) {
            Some(Ok(change)) => Some(Change { shift: Some(shift.clone()), ..change }),
            _ => {
                self.shift_back(shift);
                None
            }
        }
    }

    fn shift_back(&mut self, shift: &Shift) {
        if let Some(layout) = &mut self.layout {
            let area = layout.size().area();
            shift
                .indices()
                .take_while(|&index| index < area)
                .for_each(|index| layout.toggle(index));
        }
    }

    /// Takes back the latest move that has not been taken back yet.
    pub fn revert(&mut self, change: &Change) {
        let size = self.view.size;
        for index in change.opened.iter().filter_map(|&cell| size.index(cell).ok()) {
            if self.view.squares[index].is_open() {
                self.view.squares[index] = Square::Covered;
                self.open_cells -= 1;
            }
        }
        if let Some(Ok(index)) = change.toggled.map(|cell| size.index(cell)) {
            self.toggle_flag(index);
        }
        if let Some(shift) = &change.shift {
            self.shift_back(shift);
        }
        self.hit = None;
    }

    fn toggle_flag(&mut self, index: usize) {
        let square = &mut self.view.squares[index];
        *square = match *square {
            Square::Covered => Square::Flag,
            Square::Flag => Square::Covered,
            open => open,
        };
    }

    fn chord(&mut self, index: usize, cell: Cell, number: Number) -> Result<Change, MoveError> {
        let view = &self.view;
        let around = |square: Square| {
            view.size.neighbour_indices(index).filter(move |&at| view.squares[at] == square)
        };
        let flags = around(Square::Flag).count();
        if flags != usize::from(number.get()) {
            return Err(MoveError::FlagsDoNotMatch { cell, number: number.get(), flags });
        }
        let covered: Vec<usize> = around(Square::Covered).collect();
        if covered.is_empty() { Err(MoveError::NothingToOpen(cell)) } else { self.open(&covered) }
    }

    fn open(&mut self, targets: &[usize]) -> Result<Change, MoveError> {
        let layout = self.layout.as_ref().ok_or(MoveError::NotDealt)?;
        let (size, squares) = (self.view.size, &mut self.view.squares);
        let hit = targets
            .iter()
            .find(|&&index| layout.is_mine_at(index))
            .map(|&index| size.cell_at(index));
        let mut opened = Vec::new();
        // An explicit stack, because an opening can be a million cells.
        let mut waiting = targets.to_vec();
        while let Some(index) = waiting.pop() {
            let (Square::Covered, Some(number)) = (squares[index], layout.number_at(index)) else {
                continue;
            };
            squares[index] = Square::Open(number);
            opened.push(size.cell_at(index));
            if number == Number::ZERO {
                waiting.extend(
                    size.neighbour_indices(index).filter(|&at| squares[at] == Square::Covered),
                );
            }
        }
        self.open_cells += opened.len();
        self.hit = hit;
        Ok(Change { opened, toggled: None, shift: None })
    }
}
