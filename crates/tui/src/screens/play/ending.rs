//! The end of a game: it goes into the history, and the coach looks it over.

use std::time::Duration;

use binkan_play::{
    Replay, Review, Stats, Summary,
    words::results::{Fact, figures},
};
use binkan_store::History;

use crate::{
    context::Context,
    job::{Job, finished},
    screens::viewer::Reviewing,
    theme::{ACCENT, ALARM, PLAIN},
    widgets::panel::Block,
};

pub(super) struct Ending {
    summary: Summary,
    figures: Vec<Fact>,
    filing: Option<Job<Result<Vec<Stats>, String>>>,
    stats: Result<Option<Stats>, String>,
    reviewing: Reviewing,
}

impl Ending {
    pub(super) fn begin(replay: &Replay, context: &Context) -> Self {
        let copy = replay.clone();
        let filing = context.with_history(History::open, move |history| {
            history.add([&copy]).and_then(|_| history.stats())
        });
        Self {
            summary: replay.summary(),
            figures: figures(replay, context.lang),
            filing: Some(filing),
            stats: Ok(None),
            reviewing: Reviewing::start(replay, context),
        }
    }

    pub(super) fn collect(&mut self, context: &Context) {
        if let Some(filed) = finished(&mut self.filing) {
            self.stats =
                filed.map(|all| all.into_iter().find(|stats| stats.kind == self.summary.kind));
        }
        self.reviewing.collect(context);
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        self.reviewing.next_tick()
    }

    pub(super) fn trouble(&self) -> Option<&String> {
        self.stats.as_ref().err()
    }

    pub(super) fn words(&self, context: &Context) -> Vec<Block> {
        let stats = self.stats.as_ref().ok().and_then(Option::as_ref);
        let headline = self.summary.headline(
            stats.is_some_and(|stats| stats.is_record(self.summary.stamp.id)),
            context.lang,
        );
        let (mut facts, verdict) = match &self.reviewing.done {
            Some((Review::Slide(_), report)) => {
                (report.facts.clone(), Block::Words(report.verdict.clone(), PLAIN))
            }
            Some((_, report)) => {
                (self.figures.clone(), Block::Words(report.verdict.clone(), PLAIN))
            }
            None => (self.figures.clone(), self.reviewing.waiting(context)),
        };
        facts.extend(
            stats
                .filter(|_| self.summary.won())
                .into_iter()
                .flat_map(|stats| stats.facts(context.lang)),
        );
        let reasons = self
            .reviewing
            .done
            .iter()
            .flat_map(|(_, report)| &report.reasons)
            .map(|reason| Block::Words(reason.clone(), PLAIN));
        [
            Block::Words(headline, if self.summary.won() { ACCENT } else { ALARM }),
            Block::Facts(facts),
            verdict,
        ]
        .into_iter()
        .chain(reasons)
        .collect()
    }
}
