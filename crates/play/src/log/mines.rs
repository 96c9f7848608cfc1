use alloc::boxed::Box;

use binkan_grid::{Budget, Cell, Seed};
use binkan_mines::{
    Board, Change, Click, Field, FirstClick, Guesses, Layout, LayoutError, Move, MoveError,
    NoGuessError, Number, Shift, Square, Status, View,
};

use crate::{Game, Mode, Outcome, Rules};

/// A game of Minesweeper.
///
/// ```
/// use binkan_mines::{Cell, FirstClick, Level, Move, Seed};
/// use binkan_play::{Deal, Millis, MinesGame, Minesweeper};
///
/// let field = Level::Expert.field();
/// let deal = Deal { field, seed: Seed(1), first_click: FirstClick::Opening, no_guess: false };
/// let mut game = MinesGame::new(Minesweeper::random(deal));
/// assert!(game.position().board().layout().is_none());
/// game.make(Move::Open(Cell::new(3, 3)), Millis(0))?;
/// assert!(game.position().board().open_cells() >= 9);
/// # Ok::<(), binkan_play::MinesError>(())
/// ```
pub type MinesGame = Game<Minesweeper>;

/// How the mines will be laid when the first cell is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The board's size and number of mines.
    pub field: Field,
    /// With the first cell, it decides the layout.
    pub seed: Seed,
    /// What the first cell is promised to be. A no-guess deal ignores it.
    pub first_click: FirstClick,
    /// Whether logic alone must clear the board. Its first cell is then an opening.
    pub no_guess: bool,
}

impl Deal {
    /// The mines for a game that begins at `start`. It fails if that is off the board, or no
    /// no-guess board is found. The search for one cannot be stopped, but its work is bounded.
    pub fn layout(self, start: Cell) -> Result<Layout, MinesError> {
        if self.no_guess {
            return Ok(self
                .field
                .deal_no_guess(self.seed, start, &mut Budget::unlimited())?
                .layout);
        }
        Ok(self.field.deal(self.seed, self.first_click, start).map_err(MoveError::from)?)
    }
}

/// A Minesweeper move as the log holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MinesMove {
    /// A flag, or any move on a board that has its mines.
    Play(Move),
    /// A cell opened, with the layout that was dealt for it: the first cell, or a later one where
    /// the rule for [`Guesses`] moved the mines.
    Deal(Cell, Box<Layout>),
    /// A cell opened on a large board, with the mines that the rule for [`Guesses`] moved for it.
    Shift(Cell, Shift),
    /// A click that changed nothing, which still counts against efficiency.
    Wasted(Click),
}

impl MinesMove {
    /// The move that it made on the board.
    pub fn made(&self) -> Option<Move> {
        match *self {
            Self::Play(step) => Some(step),
            Self::Deal(cell, _) | Self::Shift(cell, _) => Some(Move::Open(cell)),
            Self::Wasted(_) => None,
        }
    }

    pub(crate) fn click(&self) -> Click {
        match *self {
            Self::Play(step) => step.into(),
            Self::Deal(..) | Self::Shift(..) => Click::Left,
            Self::Wasted(click) => click,
        }
    }
}

/// What a face draws on a cell. Mines show only once the game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// Not opened, and with nothing to show.
    Covered,
    /// Covered, and marked as the place to begin.
    Start,
    /// The player's flag. After a win, every mine has one.
    Flag,
    /// After a loss, a flag on a cell with no mine.
    WrongFlag,
    /// After a loss, a mine that had no flag.
    Mine,
    /// The mine that lost the game.
    Hit,
    /// An opened cell, with the mines round it.
    Open(Number),
}

impl From<Square> for Shown {
    fn from(square: Square) -> Self {
        match square {
            Square::Covered => Self::Covered,
            Square::Flag => Self::Flag,
            Square::Open(number) => Self::Open(number),
        }
    }
}

/// Why a Minesweeper move was not made. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MinesError {
    /// The rules do not allow it in this position.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The move carries a layout that the board cannot take.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// It opens the first cell, and no board without guesses could be dealt for it.
    #[error(transparent)]
    NoGuess(#[from] NoGuessError),
}

/// A board, and how it is dealt if it came without mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minesweeper {
    board: Board,
    deal: Option<Deal>,
    marked: Option<Cell>,
    pub(crate) mode: Mode,
}

impl Minesweeper {
    /// A board with no mines yet. They are dealt when the first cell is opened.
    pub fn random(deal: Deal) -> Self {
        Self {
            board: Board::undealt(deal.field),
            deal: Some(deal),
            marked: None,
            mode: Mode::default(),
        }
    }

    /// A game on a layout that is never changed, even if the first cell is a mine.
    pub fn fixed(layout: Layout) -> Self {
        Self { board: Board::new(layout), deal: None, marked: None, mode: Mode::default() }
    }

    /// A fixed layout with the cell to start from marked. A mark on a mine or off the board is dropped.
    pub fn marked(layout: Layout, start: Option<Cell>) -> Self {
        Self { marked: start.filter(|&cell| layout.number(cell).is_some()), ..Self::fixed(layout) }
    }

    /// A difficulty makes a random board a no-guess one.
    pub(crate) fn in_mode(self, Mode { guesses, difficulty, .. }: Mode) -> Self {
        let graded = |deal: Deal| Deal { no_guess: deal.no_guess || difficulty.is_some(), ..deal };
        Self { deal: self.deal.map(graded), mode: Mode::of_mines(guesses, difficulty), ..self }
    }

    /// Its rule for guesses, and its difficulty.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The safe cell that a fixed layout is meant to be begun from, if it has one.
    pub fn marked_start(&self) -> Option<Cell> {
        self.marked
    }

    /// Before the first cell is opened: one that the player has been promised is no mine.
    pub fn promised_cell(&self) -> Option<Cell> {
        let size = self.view().size();
        let promises = |deal: &Deal| {
            (deal.no_guess || deal.first_click != FirstClick::Any)
                && deal.field.mines() < size.area()
        };
        self.marked
            .or(self.deal.filter(promises).map(|_| size.centre()))
            .filter(|_| !self.board.has_begun())
    }

    /// The board with its mines. Anything that advises the player takes [`Minesweeper::view`]
    /// instead.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the player can see.
    pub fn view(&self) -> &View {
        self.board.view()
    }

    /// How the mines are laid, even once they have been. `None` for a fixed layout.
    pub fn deal(&self) -> Option<Deal> {
        self.deal
    }

    /// What to draw on a cell now. A cell off the board shows as a covered one would.
    pub fn shown(&self, cell: Cell) -> Shown {
        let is_mine = || self.board.layout().is_some_and(|layout| layout.is_mine(cell));
        match (self.view().square(cell).map_or(Shown::Covered, Shown::from), self.board.status()) {
            (Shown::Covered, Status::Playing)
                if self.marked == Some(cell) && !self.board.has_begun() =>
            {
                Shown::Start
            }
            (Shown::Covered, Status::Won) => Shown::Flag,
            (Shown::Covered, Status::Lost { hit }) if hit == cell => Shown::Hit,
            (Shown::Covered, Status::Lost { .. }) if is_mine() => Shown::Mine,
            (Shown::Flag, Status::Lost { .. }) if !is_mine() => Shown::WrongFlag,
            (shown, _) => shown,
        }
    }

    /// The mines less the flags, and none after a win.
    pub fn mines_left(&self) -> i64 {
        if self.board.status() == Status::Won {
            0
        } else {
            self.view().mines() as i64 - self.view().flags() as i64
        }
    }

    /// The deal that must be made before this move can be.
    pub fn deal_needed_by(&self, step: Move) -> Option<Deal> {
        let opens =
            matches!(step, Move::Open(cell) if self.view().square(cell) == Some(Square::Covered));
        self.deal.filter(|_| opens && self.board.layout().is_none())
    }

    /// The present layout, if moving its mines is to be logged as a [`MinesMove::Shift`]. On a
    /// small board a whole layout is about as short, and every release can read that.
    pub(crate) fn layout_to_shift(&self) -> Option<&Layout> {
        const LARGEST_LOGGED_WHOLE: usize = 2500;
        self.board.layout().filter(|layout| layout.size().area() > LARGEST_LOGGED_WHOLE)
    }

    /// [`Deal::layout`], at the mode's difficulty. A board that is not to be dealt has none to give.
    pub fn dealt_from(&self, start: Cell) -> Result<Layout, MinesError> {
        let deal = self.deal.ok_or(LayoutError::AlreadyLaid)?;
        let Some(difficulty) = self.mode.difficulty else { return deal.layout(start) };
        Ok(deal.field.deal_graded(difficulty, deal.seed, start, &mut Budget::unlimited())?.layout)
    }
}

impl Rules for Minesweeper {
    type Move = MinesMove;
    type Change = Change;
    type Error = MinesError;

    fn apply(&mut self, step: &MinesMove) -> Result<Option<Change>, MinesError> {
        match step {
            MinesMove::Play(step) => Ok(Some(self.board.apply(*step)?)),
            MinesMove::Deal(cell, layout)
                if self.mode.guesses != Guesses::Luck && self.board.layout().is_some() =>
            {
                Ok(Some(self.board.open_on(layout, *cell).ok_or(LayoutError::DoesNotFit)?))
            }
            MinesMove::Shift(..) if self.mode.guesses == Guesses::Luck => {
                Err(LayoutError::AlreadyLaid.into())
            }
            MinesMove::Shift(cell, shift) => {
                Ok(Some(self.board.open_after(shift, *cell).ok_or(LayoutError::DoesNotFit)?))
            }
            MinesMove::Deal(start, layout) => {
                self.board.lay(Layout::clone(layout))?;
                Ok(Some(
                    self.board
                        .apply(Move::Open(*start))
                        .inspect_err(|_| drop(self.board.unlay()))?,
                ))
            }
            MinesMove::Wasted(_) if self.board.has_ended() => Err(MoveError::GameOver.into()),
            MinesMove::Wasted(_) => Ok(None),
        }
    }

    fn revert(&mut self, change: &Change) {
        self.board.revert(change);
        // Undoing the first click undoes the deal, so the next first click has the same promise.
        if self.deal.is_some() {
            self.board.unlay();
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.board.status() {
            Status::Playing => None,
            Status::Won => Some(Outcome::Won),
            Status::Lost { .. } => Some(Outcome::Lost),
        }
    }

    fn work(&self, change: &Change) -> usize {
        // Moving a mine, or copying a cell of a new layout, is much quicker than opening a cell.
        let moved = change.shift().map_or(0, Shift::cells) / 8;
        let is_first = self.board.open_cells() == change.opened().len();
        let copied = if is_first { self.view().size().area() / 64 } else { 0 };
        change.opened().len() + moved + copied
    }

    fn starts_clock(&self) -> bool {
        self.board.has_begun()
    }
}
