//! The slow work. A task and its answer are plain data, so any thread or worker can run it.

mod analysis;
mod as_text;
mod coaching;
mod deal;
mod judging;
mod review;
mod study;

use binkan_grid::Budget;
use binkan_mines::AnalysisError;
use binkan_slide::Shelf;
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    analysis::{Analyse, Analysed},
    coaching::{Hint, Odds, Risks, Shortest, Solve, Way},
    deal::Deal,
    judging::{FindPuzzle, Judge, Judgement, Puzzle, counterexample},
    review::{ClickPath, Fewest, Review, Reviewed, ShortWay, bars},
    study::{Studies, Study},
};
use crate::{
    board::remark::Remark,
    prelude::*,
    slot::{Reply, Request, Slot},
};

/// Each task is a type with a method `run`, which gives its answer or the reason for having none.
macro_rules! tasks {
    ($($task:ident -> $answer:ty;)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub enum Task { $($task(Box<$task>),)* }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub enum Answer { Refused(Message), $($task(Box<$answer>),)* }

        impl Task {
            pub fn run(&self, shelf: &dyn Shelf, budget: &mut Budget) -> Answer {
                let answer = match self {
                    $(Self::$task(task) => task.run(shelf, budget).map(|it| Answer::$task(it.into())),)*
                };
                answer.unwrap_or_else(Answer::Refused)
            }
        }

        $(impl $task {
            pub(crate) fn ask(self) -> Slot<$answer> {
                Slot::new(Request::Think(Task::$task(self.into())), |reply| match reply {
                    Reply::Answer(Answer::$task(answer)) => Some(*answer),
                    _ => None,
                })
            }
        })*
    };
}

tasks! {
    Deal -> binkan_play::Replay;
    Hint -> Vec<Remark>;
    Odds -> Risks;
    Shortest -> Option<Way>;
    Solve -> Way;
    Analyse -> Analysed;
    Review -> Reviewed;
    Fewest -> ClickPath;
    Study -> Studies;
    FindPuzzle -> Puzzle;
    Judge -> Judgement;
}

impl Task {
    /// Whether a face should stop it after [`TIME_LIMIT`](binkan_play::TIME_LIMIT). A study is stored,
    /// so it limits its own work instead.
    pub fn is_timed(&self) -> bool {
        !matches!(self, Self::Study(_))
    }

    /// Runs it if it is a deal. A program that calls only this has no solver linked into it.
    pub fn run_if_deal(&self) -> Option<Answer> {
        let Self::Deal(deal) = self else { return None };
        Some(deal.board().map_or_else(Answer::Refused, |board| Answer::Deal(board.into())))
    }
}

fn too_hard() -> Message {
    AnalysisError::TooHard.wording()
}
