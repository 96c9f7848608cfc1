use binkan_slide::{Board, IllegalMove, Move, Shape, Tile};

use crate::{Action, Game, Millis, Outcome, Rules};

/// A game of the sliding puzzle. Its clock starts with the first move.
pub type SlideGame = Game<Board>;

/// Why a sliding move was not made. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SlideError {
    /// The blank is at the edge that the tile would come from.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The board is solved already.
    #[error("the game has ended")]
    GameOver,
}

impl Rules for Board {
    type Move = Move;
    type Change = Move;
    type Error = SlideError;

    fn apply(&mut self, &step: &Move) -> Result<Option<Move>, SlideError> {
        self.slide(step)?;
        Ok(Some(step))
    }

    fn revert(&mut self, step: &Move) {
        let taken_back = self.slide(step.opposite());
        debug_assert!(taken_back.is_ok(), "the tile that just moved can move back");
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_solved().then_some(Outcome::Won)
    }

    fn work(&self, _: &Move) -> usize {
        1
    }

    fn starts_clock(&self) -> bool {
        true
    }
}

impl SlideGame {
    /// Whether the numbers are hidden: in a blindfold game, before the first look and from the first
    /// move, until the end or a hint. A retry's mark of earlier help comes before the look, and is none.
    pub fn is_blindfolded(&self) -> bool {
        let is_learning = self.has_begun() && self.moves().len() == 0;
        let actions = self.log().iter().map(|entry| &entry.action);
        let mut since_look = actions.skip_while(|action| !matches!(action, Action::Pause));
        self.style.hides_tiles()
            && !is_learning
            && self.outcome().is_none()
            && !since_look.any(|action| matches!(action, Action::Hint))
    }

    /// Makes a player's move. Only a game from elsewhere may go on after it is solved.
    pub fn make(&mut self, step: Move, now: Millis) -> Result<(), SlideError> {
        if self.outcome().is_some() { Err(SlideError::GameOver) } else { self.play(step, now) }
    }
}

/// The group that a tile is coloured with. A fringe is the top row and left
/// column of what remains, in the order that speed players solve them.
pub fn colour_band(shape: Shape, tile: Tile, by_fringe: bool) -> usize {
    let home = tile.home(shape);
    if !by_fringe {
        return home.row();
    }
    // The longer side is cut down to a square first.
    let (extra_rows, extra_columns) = (
        shape.height().saturating_sub(shape.width()),
        shape.width().saturating_sub(shape.height()),
    );
    match (home.row().checked_sub(extra_rows), home.column().checked_sub(extra_columns)) {
        (None, _) => home.row(),
        (_, None) => home.column(),
        (Some(row), Some(column)) => extra_rows + extra_columns + row.min(column),
    }
}
