//! The end of a game: it goes into the history, and the coach looks it over.

use std::time::Duration;

use binkan_play::{
    Replay, Review, Stats, Summary,
    words::{report::Fact, results::figures},
};
use binkan_store::History;

use crate::{
    context::Context,
    job::{Job, finished},
    screens::reviewing::{Reviewed, Reviewing},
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
        let mut ending = Self {
            summary: replay.summary(),
            figures: figures(replay, context.lang),
            filing: None,
            stats: Ok(None),
            reviewing: Reviewing::start(replay, context),
        };
        ending.file(replay, context);
        ending
    }

    pub(super) fn file(&mut self, replay: &Replay, context: &Context) {
        let copy = replay.clone();
        self.filing = Some(context.with_history(History::open, move |history| {
            history.add([&copy]).and_then(|_| history.stats())
        }));
    }

    pub(super) fn is_filed(&self) -> bool {
        matches!(self.stats, Ok(Some(_)))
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
        let done = self.reviewing.done.as_ref();
        let mut facts = match done {
            Some(Reviewed { review: Review::Slide(_), report, .. }) => report.facts.clone(),
            _ => self.figures.clone(),
        };
        facts.extend(
            stats
                .filter(|_| self.summary.won())
                .into_iter()
                .flat_map(|stats| stats.facts(context.lang)),
        );
        let mut words = vec![
            Block::Words(headline, if self.summary.won() { ACCENT } else { ALARM }),
            Block::Facts(facts),
        ];
        match done {
            Some(Reviewed { report, .. }) => words.extend(
                [&report.verdict]
                    .into_iter()
                    .chain(&report.reasons)
                    .map(|said| Block::Words(said.clone(), PLAIN)),
            ),
            None => words.push(self.reviewing.waiting(context)),
        }
        words
    }
}
