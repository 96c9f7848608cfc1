//! A Minesweeper hint, which gives more away each time that it is asked for.

use binkan_mines::View;

use crate::{Action, Light, board::remark::Remark, prelude::Vec, slot::Slot, tasks};

#[derive(Default)]
pub(crate) struct Hinting {
    pub(crate) slot: Slot<Vec<Remark>>,
    /// The stage that was asked for, and the last that the cursor went to.
    stage: usize,
    followed: Option<usize>,
}

impl Hinting {
    /// True if that begins a hint. `promised` is a first cell that the deal keeps safe.
    pub(crate) fn ask(&mut self, view: &View, promised: Option<usize>, is_drawn: bool) -> bool {
        let is_new = self.slot.is_empty() || self.slot.has_failed();
        match self.stages().last() {
            _ if is_new => {
                let slot = tasks::Hint { view: view.clone(), promised, is_drawn }.ask();
                *self = Self { slot, ..Self::default() };
            }
            // A hint that has no more to give away goes through its proof.
            Some(last) if self.stage + 1 >= self.stages().len() => last.turn(Action::Step),
            _ => self.stage += 1,
        }
        is_new
    }

    /// Goes straight to the last stage, which names the cell.
    pub(crate) fn ask_for_all(&mut self, view: &View) {
        if self.slot.is_empty() {
            self.ask(view, None, true);
        }
        self.stage = usize::MAX / 2;
    }

    fn stages(&self) -> &[Remark] {
        self.slot.answer().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn remark(&self) -> Option<&Remark> {
        self.stages().get(self.stage).or(self.stages().last())
    }

    pub(crate) fn proves_mine(&self, cell: usize) -> bool {
        self.stages().last().is_some_and(|last| last.lights().contains(&(cell, Light::Mine)))
    }

    /// Takes the cursor to each stage as it comes.
    pub(crate) fn lead(&mut self, cursor: &mut usize) {
        if let Some(remark) = self.remark().filter(|_| self.followed != Some(self.stage)) {
            *cursor = remark.lights().last().map_or(*cursor, |&(cell, _)| cell);
            self.followed = Some(self.stage);
        }
    }
}
