//! Studying games of the history, for the insights and for practice.

use binkan_grid::Budget;
use binkan_insights::Studied;
use binkan_saved::ExerciseRow;
use binkan_slide::Shelf;
use serde::{Deserialize, Serialize};

use crate::prelude::*;

/// A hint may be waiting, so after this much work the other games are left for the next task.
const ENOUGH_WORK: u64 = 50_000_000;

/// Each game's stored text, and whether its mistakes are wanted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study(pub(crate) Vec<(String, bool)>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Studies {
    /// Of the first so many of the games.
    pub(crate) studies: Vec<String>,
    pub(crate) missed: Vec<ExerciseRow>,
}

impl Study {
    pub(super) fn run(&self, shelf: &dyn Shelf, budget: &mut Budget) -> Result<Studies, Message> {
        let mut done = Studies::default();
        for (text, is_practised) in &self.0 {
            if budget.spent() > ENOUGH_WORK {
                break;
            }
            let Ok(studied) = Studied::of(text, *is_practised, shelf, budget) else { break };
            done.studies.push(studied.study);
            done.missed.extend(studied.missed.into_iter().map(ExerciseRow::from));
        }
        Ok(done)
    }
}
