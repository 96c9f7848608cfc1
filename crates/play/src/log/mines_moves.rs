//! From a click to the log: dealing, chording, wasted clicks, and the rule for guesses.

use binkan_grid::{Cell, Seed};
use binkan_mines::{Guesses, Input, Layout, Move, Ruling, Shift, Square};

use crate::{Millis, MinesError, MinesGame, MinesMove};

/// What one count of a ruling may take. A ruling makes at most five, which fit in a frame, and
/// positions from play on Expert need far less. The benchmark's `fair` part measures both.
pub(crate) const WORK_TO_RULE: u64 = 80_000;

/// What the player got because a position was too hard for the rule to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Benefit {
    /// The move was made, and was safe.
    Opened,
    /// No layout was found without a mine there, so the move was not made.
    Spared,
}

impl MinesGame {
    /// Takes a click of the mouse or a key. Opening a number chords it, and a click that changes
    /// nothing is logged as wasted. It fails only if no board can be dealt.
    pub fn click(&mut self, input: Input, now: Millis) -> Result<(), MinesError> {
        self.click_with(input, Seed(now.0), now).map(drop)
    }

    /// Makes a move, dealing first if it opens the first cell. After an error nothing is logged.
    pub fn make(&mut self, step: Move, now: Millis) -> Result<(), MinesError> {
        self.make_with(step, Seed(now.0), now).map(drop)
    }

    pub fn click_with(
        &mut self,
        input: Input,
        seed: Seed,
        now: Millis,
    ) -> Result<Option<Benefit>, MinesError> {
        let wasted = match input {
            Input::Wasted(click) => click,
            Input::Try(step) => {
                let is_open =
                    self.position().view().square(step.cell()).is_some_and(Square::is_open);
                let step = if let (Move::Open(cell), true) = (step, is_open) {
                    Move::Chord(cell)
                } else {
                    step
                };
                match self.make_with(step, seed, now) {
                    Err(MinesError::Move(_)) => step.into(),
                    made => return made,
                }
            }
        };
        if self.position().board().has_begun() && self.outcome().is_none() {
            self.play(MinesMove::Wasted(wasted), now)?;
        }
        Ok(None)
    }

    /// `seed` moves the mines of a fixed layout. A dealt board has its own, so it plays the same again.
    pub fn make_with(
        &mut self,
        step: Move,
        seed: Seed,
        now: Millis,
    ) -> Result<Option<Benefit>, MinesError> {
        let position = self.position();
        let dealt = position.deal_needed_by(step).map(|_| position.dealt_from(step.cell()));
        let dealt = dealt.transpose()?;
        let Some(layout) = dealt.as_ref().or(position.board().layout()) else {
            return self.play(MinesMove::Play(step), now).map(|()| None);
        };
        let cells = position.view().cells_risked_by(step);
        let seed = position.deal().map_or(seed, |deal| deal.seed).nth(self.log().len() as u64 + 1);
        let Ruling { layout: moved, is_in_doubt, .. } = match position.mode.guesses {
            Guesses::Luck => Ruling::default(),
            guesses => {
                if dealt.is_none() {
                    // A move that the board refuses is no guess.
                    position.board().clone().apply(step)?;
                }

                guesses.rule(position.view(), layout, &cells, seed, WORK_TO_RULE)
            }
        };
        if is_in_doubt && moved.is_none() && cells.iter().any(|&cell| layout.is_mine(cell)) {
            return Ok(Some(Benefit::Spared));
        }
        match moved.or(dealt) {
            Some(layout) => self.make_on(layout, step, &cells, seed.nth(1), now)?,
            None => self.play(MinesMove::Play(step), now)?,
        }
        Ok(is_in_doubt.then_some(Benefit::Opened))
    }

    /// Only an opening can carry a layout, so a chord opens one of its cells first.
    fn make_on(
        &mut self,
        layout: Layout,
        step: Move,
        cells: &[Cell],
        seed: Seed,
        now: Millis,
    ) -> Result<(), MinesError> {
        let mine = cells.iter().find(|&&cell| layout.is_mine(cell));
        let first = mine.or(cells.first()).copied().unwrap_or(step.cell());
        let view = self.position().view();
        let opening = match self.position().layout_to_shift() {
            Some(old) => MinesMove::Shift(first, Shift::least(old, &layout, view, cells, seed)),
            None => MinesMove::Deal(first, layout.into()),
        };
        self.play(opening, now)?;
        if matches!(step, Move::Chord(_)) {
            // It is refused if that has left it nothing to open.
            let _ = self.play(MinesMove::Play(step), now);
        }
        Ok(())
    }

    /// The mines as they were before any rule moved them.
    pub(crate) fn first_layout(&self) -> Option<&Layout> {
        let dealt = self.moves().find_map(|(_, step)| match step {
            MinesMove::Deal(_, layout) => Some(&**layout),
            _ => None,
        });
        self.start().board().layout().or(dealt)
    }

    pub(crate) fn first_opened(&self) -> Option<Cell> {
        self.moves()
            .find_map(|(_, step)| step.made().filter(|step| matches!(step, Move::Open(_))))
            .map(Move::cell)
    }

    /// Where others should begin this board: where it is marked, or else where this game began.
    pub(crate) fn first_cell(&self) -> Option<Cell> {
        let is_safe =
            |&cell: &Cell| self.first_layout().is_some_and(|layout| !layout.is_mine(cell));
        self.start().marked_start().or(self.first_opened().filter(is_safe))
    }
}
