use binkan_grid::{Budget, Cell, Seed};
use binkan_mines::{
    Board, Change, Field, FirstClick, Layout, LayoutError, Move, MoveError, NoGuessError, Square,
    Status, View,
};

use crate::{Game, Millis, Outcome, Rules};

pub type MinesGame = Game<Minesweeper>;

/// How the mines will be laid when the first cell is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub field: Field,
    pub seed: Seed,
    pub first_click: FirstClick,
    /// Whether logic alone must clear the board. Its first cell is then an opening.
    pub no_guess: bool,
}

impl Deal {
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

/// The three kinds of click that speed players count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Left,
    Right,
    Chord,
}

impl From<Move> for Click {
    fn from(step: Move) -> Self {
        match step {
            Move::Open(_) => Self::Left,
            Move::Flag(_) => Self::Right,
            Move::Chord(_) => Self::Chord,
        }
    }
}

/// A Minesweeper move as the log holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MinesMove {
    Play(Move),
    /// The first cell opened, with the layout that was dealt for it.
    Deal(Cell, Layout),
    /// A click that changed nothing, which still counts against efficiency.
    Wasted(Click),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MinesError {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error(transparent)]
    NoGuess(#[from] NoGuessError),
}

/// A board, and how it is dealt if it came without mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minesweeper {
    board: Board,
    deal: Option<Deal>,
    marked: Option<Cell>,
}

impl Minesweeper {
    pub fn random(deal: Deal) -> Self {
        Self { board: Board::undealt(deal.field), deal: Some(deal), marked: None }
    }

    /// A game on a layout that is never changed, even if the first cell is a mine.
    pub fn fixed(layout: Layout) -> Self {
        Self { board: Board::new(layout), deal: None, marked: None }
    }

    /// A fixed layout with the cell to start from marked. A mark on a mine or off the board is dropped.
    pub fn marked(layout: Layout, start: Option<Cell>) -> Self {
        Self { marked: start.filter(|&cell| layout.number(cell).is_some()), ..Self::fixed(layout) }
    }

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

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn view(&self) -> &View {
        self.board.view()
    }

    pub fn deal(&self) -> Option<Deal> {
        self.deal
    }

    /// The deal that must be made before this move can be.
    pub fn deal_needed_by(&self, step: Move) -> Option<Deal> {
        let opens =
            matches!(step, Move::Open(cell) if self.view().square(cell) == Some(Square::Covered));
        self.deal.filter(|_| opens && self.board.layout().is_none())
    }
}

impl Rules for Minesweeper {
    type Move = MinesMove;
    type Change = Change;
    type Error = MinesError;

    fn apply(&mut self, step: &MinesMove) -> Result<Option<Change>, MinesError> {
        match step {
            MinesMove::Play(step) => Ok(Some(self.board.apply(*step)?)),
            MinesMove::Deal(start, layout) => {
                let mut dealt = self.board.clone();
                dealt.lay(layout.clone())?;
                let change = dealt.apply(Move::Open(*start))?;
                self.board = dealt;
                Ok(Some(change))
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

    fn starts_clock(&self) -> bool {
        self.board.has_begun()
    }
}

impl MinesGame {
    /// Makes a move, dealing first if it opens the first cell. After an error nothing is logged.
    pub fn make(&mut self, step: Move, now: Millis) -> Result<(), MinesError> {
        match self.position().deal_needed_by(step) {
            Some(deal) => self.play(MinesMove::Deal(step.cell(), deal.layout(step.cell())?), now),
            None => self.play(MinesMove::Play(step), now),
        }
    }
}
