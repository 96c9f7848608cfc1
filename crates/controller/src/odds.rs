//! The exact odds over a board, kept in step with its position.

use binkan_mines::View;
use binkan_play::Exercise;

use crate::{Answer, Stage, Task, Words, prelude::*, slot::Slot, tasks::Risks};

#[derive(Default)]
pub(crate) struct Overlay {
    pub(crate) is_on: bool,
    /// It is emptied when the position changes.
    pub(crate) slot: Slot,
}

impl Overlay {
    pub(crate) fn toggle(&mut self) {
        *self = Self { is_on: !self.is_on, slot: Slot::default() };
    }

    pub(crate) fn settle(&mut self, view: &View) {
        if self.is_on && self.slot.is_empty() {
            self.slot = Slot::thinking(Task::Odds(Exercise::Mines(view.clone()).to_text()));
        }
    }

    pub(crate) fn draw(&self, stage: &mut Stage, lang: Lang) -> Vec<Words> {
        match &self.slot.answer {
            Some(Answer::Odds(risks)) => risks.draw(stage, lang),
            _ => self.slot.status(lang).unwrap_or_default(),
        }
    }
}

impl Risks {
    pub(crate) fn draw(&self, stage: &mut Stage, lang: Lang) -> Vec<Words> {
        stage.risks.clone_from(&self.cells);
        let here = self.cells.iter().find(|(cell, ..)| Some(*cell) == stage.cursor);
        let here = here.map(|(cell, _, risk)| {
            let cell = stage.picture.size().cell_at(*cell).wording(lang);
            say!(
                lang,
                "{cell}이 지뢰일 확률은 {risk}입니다.",
                "The chance of a mine at {cell} is {risk}."
            )
        });
        let elsewhere = self.elsewhere.as_ref().map(|risk| {
            say!(
                lang,
                "숫자에 닿지 않은 칸이 지뢰일 확률은 {risk}입니다.",
                "Away from the numbers, the chance of a mine is {risk}."
            )
        });
        here.into_iter().chain(elsewhere).map(Words::Quiet).collect()
    }
}
