use binkan_slide::{Board, IllegalMove, Move};

use crate::{Game, Outcome, Rules};

pub type SlideGame = Game<Board>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SlideError {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the game has ended")]
    GameOver,
}

impl Rules for Board {
    type Move = Move;
    type Change = Move;
    type Error = SlideError;

    fn apply(&mut self, &step: &Move) -> Result<Option<Move>, SlideError> {
        if self.is_solved() {
            return Err(SlideError::GameOver);
        }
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

    fn starts_clock(&self) -> bool {
        true
    }
}
