//! A review that is made in the background.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use binkan_play::{Exercise, Replay, Review, words::report::Report};
use binkan_store::History;

use crate::{
    context::Context,
    job::{Job, finished},
    theme::FAINT,
    widgets::panel::Block,
};

pub(super) struct Reviewing {
    job: Option<Job<(Reviewed, Missed)>>,
    graded: Arc<AtomicUsize>,
    plies: usize,
    pub(super) done: Option<Reviewed>,
}

/// It holds all that a frame needs, since working any of it out takes as long as the game is.
pub(super) struct Reviewed {
    pub(super) review: Review,
    pub(super) report: Report,
    pub(super) mistakes: Vec<usize>,
    pub(super) graph: Vec<f64>,
}

type Missed = Vec<(Exercise, Option<binkan_mines::Technique>)>;

impl Reviewing {
    pub(super) fn start(replay: &Replay, context: &Context) -> Self {
        let (graded, plies, lang) =
            (Arc::new(AtomicUsize::new(0)), replay.game.plies(), context.lang);
        let (replay, progress) = (replay.clone(), graded.clone());
        let job = context.solve(move |shelf, budget| {
            let review =
                Review::of(&replay, shelf, budget, &|ply| progress.store(ply, Ordering::Relaxed));
            let missed = Exercise::from_mistakes(&replay, &review);
            let report = review.report(&replay, lang);
            (
                Reviewed { mistakes: review.mistakes(), graph: review.graph(), review, report },
                missed,
            )
        });
        Self { job: Some(job), graded, plies, done: None }
    }

    /// The player's own mistakes go to their practice.
    pub(super) fn collect(&mut self, context: &Context) {
        if let Some((reviewed, missed)) = finished(&mut self.job) {
            self.done = Some(reviewed);
            if !missed.is_empty() {
                context.with_history(History::open, move |history| history.add_exercises(&missed));
            }
        }
    }

    pub(super) fn waiting(&self, context: &Context) -> Block {
        Block::Words(
            format!("{} {}/{}", context.waiting(), self.graded.load(Ordering::Relaxed), self.plies),
            FAINT,
        )
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        self.done.is_none().then_some(Duration::from_millis(200))
    }
}
