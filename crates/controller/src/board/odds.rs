//! The exact odds over a board, kept in step with its position.

use binkan_mines::View;

use crate::{Stage, Words, prelude::*, slot::Slot, tasks, tasks::Risks};

#[derive(Default)]
pub(crate) struct Overlay {
    pub(crate) is_on: bool,
    /// It is emptied when the position changes.
    pub(crate) slot: Slot<Risks>,
}

impl Overlay {
    pub(crate) fn toggle(&mut self) {
        *self = Self { is_on: !self.is_on, slot: Slot::default() };
    }

    pub(crate) fn settle(&mut self, view: &View) {
        if self.is_on && self.slot.is_empty() {
            self.slot = tasks::Odds(view.clone()).ask();
        }
    }

    pub(crate) fn draw(&self, stage: &mut Stage) -> Vec<Words> {
        match self.slot.answer() {
            Some(risks) => risks.draw(stage),
            None => self.slot.status().unwrap_or_default(),
        }
    }
}

impl Risks {
    pub(crate) fn draw(&self, stage: &mut Stage) -> Vec<Words> {
        stage.risks.clone_from(&self.cells);
        let here = self.cells.iter().find(|(cell, ..)| Some(*cell) == stage.cursor);
        let here = here.map(|(cell, _, risk)| {
            let cell = stage.picture.size().cell_at(*cell).wording();
            message!("chance-mine", cell, risk)
        });
        let elsewhere =
            self.elsewhere.as_ref().map(|risk| message!("away-numbers-chance-mine", risk));
        here.into_iter().chain(elsewhere).map(Words::Quiet).collect()
    }
}
