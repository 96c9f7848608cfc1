//! Minesweeper hints, and why a position has none.

use alloc::{vec, vec::Vec};

use binkan_grid::Cell;
use binkan_locales::{Message, message};
use binkan_mines::AnalysisError;

use super::{
    Wording, guess,
    proof::{Narrator, cells, steps},
};
use crate::MinesHint;

impl MinesHint {
    /// What to say at a stage, a paragraph for each step.
    /// The `lettered` cells bear letters in a picture.
    pub fn sentences(&self, stage: usize, lettered: &[Cell]) -> Vec<Message> {
        let wrong_flag = |cell: Cell| {
            let cell = cell.wording();
            message!("flag-wrong", cell)
        };
        vec![match (self, stage) {
            (Self::Start(cell), _) => {
                let cell = cell.wording();
                message!("start-first-cell-not", cell)
            }
            (Self::TooHard, _) => AnalysisError::TooHard.wording(),
            (Self::Guess(choice), _) => return guess::forced(&[*choice], lettered),
            (Self::Safe { flagged: true, .. }, 0) => message!("one-flags-wrong-ask"),
            (Self::Safe { .. }, 0) => message!("safe-cell-ask-again"),
            (Self::Safe { proof, .. }, 1) => {
                let numbers = Narrator { lettered }.numbers(&proof.clues);
                let look = match proof.uses_mine_count {
                    true => message!("count-mines-left"),
                    false => message!("look-at-numbers", numbers),
                };
                message!("ask-again-answer", look)
            }
            (Self::Safe { proof, flagged }, _) => {
                let cell = proof.cell.wording().capitalised();
                let answer =
                    if *flagged { wrong_flag(proof.cell) } else { message!("cell-is-safe", cell) };
                return [answer].into_iter().chain(steps(proof, lettered)).collect();
            }
        }]
    }
}

impl Wording for AnalysisError {
    fn wording(&self) -> Message {
        let Self::Contradiction { clues, uses_mine_count } = self else {
            return message!("position-too-hard-work");
        };
        let names = cells(clues);
        let cause = match (clues.len(), uses_mine_count) {
            (0, _) => message!("more-mines-covered-cells"),
            (1, false) => message!("number-too-few-covered", names),
            (_, false) => message!("numbers-contradict-each-other", names),
            (_, true) => message!("number-mines-contradicts-what", names),
        };
        message!("no-layout-fits-cause", cause)
    }
}
