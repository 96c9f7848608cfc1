//! The exact odds over a board, kept in step with its position.

use binkan_grid::Cell;
use binkan_mines::{Analysis, AnalysisError, Odds, View};
use binkan_play::{
    say,
    words::{Wording, percent},
};

use crate::{
    context::Context,
    job::{Job, finished},
};

#[derive(Default)]
pub(super) struct Overlay {
    pub(super) is_on: bool,
    found: Option<Result<Odds, AnalysisError>>,
    job: Option<Job<Result<Odds, AnalysisError>>>,
}

impl Overlay {
    /// The position has changed.
    pub(super) fn forget(&mut self) {
        (self.found, self.job) = (None, None);
    }

    pub(super) fn collect(&mut self, view: &View, context: &Context) {
        if self.is_on && self.found.is_none() {
            self.job.get_or_insert_with(|| {
                let view = view.clone();
                context.solve(move |_, budget| Ok(Analysis::of(&view, budget)?.odds()))
            });
            self.found = finished(&mut self.job);
        }
    }

    pub(super) fn odds(&self) -> Option<&Odds> {
        self.found.as_ref().filter(|_| self.is_on)?.as_ref().ok()
    }

    pub(super) fn remark(&self, cursor: Cell, context: &Context) -> Option<String> {
        self.is_on.then(|| match &self.found {
            None => context.waiting(),
            Some(Err(error)) => error.wording(context.lang),
            Some(Ok(odds)) => match odds.risk(cursor).map(percent) {
                Some(risk) => say!(
                    context.lang,
                    "이 칸이 지뢰일 확률은 {risk}입니다.",
                    "The chance of a mine here is {risk}."
                ),
                None => say!(
                    context.lang,
                    "숫자에 닿은 칸에 지뢰일 확률(%)을 적었습니다. 다른 칸은 커서를 올려 보세요.", "Cells by a number show their chance of a mine, in percent. Move to any other to read its own."
                ),
            },
        })
    }
}
