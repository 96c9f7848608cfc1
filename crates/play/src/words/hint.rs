//! Minesweeper hints, and why a position has none.

use alloc::{string::String, vec, vec::Vec};

use binkan_grid::Cell;
use binkan_mines::AnalysisError;

use super::{
    Lang, Wording, capitalised, guess,
    proof::{Voice, cells, lettered_steps},
};
use crate::{MinesHint, say};

impl MinesHint {
    /// What to say at a stage, a paragraph for each step.
    pub fn sentences(&self, stage: usize, lang: Lang) -> Vec<String> {
        self.lettered_sentences(stage, lang, &[])
    }

    /// [`MinesHint::sentences`] for a picture in which some cells bear letters.
    pub fn lettered_sentences(&self, stage: usize, lang: Lang, lettered: &[Cell]) -> Vec<String> {
        let wrong_flag = |cell: Cell| {
            let cell = cell.wording(lang);
            say!(lang, "{cell}의 깃발은 틀렸습니다.", "The flag on {cell} is wrong.")
        };
        vec![match (self, stage) {
            (Self::Start(cell), _) => {
                let cell = cell.wording(lang);
                say!(
                    lang,
                    "{cell}에서 시작하세요. 맨 처음에 열면 지뢰가 나오지 않습니다.",
                    "Start at {cell}. As your first cell, it is not a mine."
                )
            }
            (Self::TooHard, _) => AnalysisError::TooHard.wording(lang),
            (Self::Guess(choice), _) => return guess::forced(lang, &[*choice], lettered),
            (Self::Safe { flagged: true, .. }, 0) => say!(
                lang,
                "틀린 깃발이 있습니다. 다시 물으면 볼 곳을 알려 드립니다.",
                "One of your flags is wrong. Ask again for where to look."
            ),
            (Self::Safe { .. }, 0) => say!(
                lang,
                "안전한 칸이 있습니다. 다시 물으면 볼 곳을 알려 드립니다.",
                "There is a safe cell. Ask again for where to look."
            ),
            (Self::Safe { proof, .. }, 1) => {
                let numbers = Voice { lang, lettered }.numbers(&proof.clues);
                let look = match proof.uses_mine_count {
                    true => say!(
                        lang,
                        "남은 지뢰의 수를 세어 보세요.",
                        "Count the mines that are left."
                    ),
                    false => say!(lang, "{numbers}를 보세요.", "Look at {numbers}."),
                };
                say!(
                    lang,
                    "{look} 다시 물으면 답을 알려 드립니다.",
                    "{look} Ask again for the answer."
                )
            }
            (Self::Safe { proof, flagged }, _) => {
                let cell = capitalised(proof.cell.wording(lang));
                let answer = if *flagged {
                    wrong_flag(proof.cell)
                } else {
                    say!(lang, "{cell}은 안전합니다.", "{cell} is safe.")
                };
                return [answer].into_iter().chain(lettered_steps(lang, proof, lettered)).collect();
            }
        }]
    }
}

impl Wording for AnalysisError {
    fn wording(&self, lang: Lang) -> String {
        let Self::Contradiction { clues, uses_mine_count } = self else {
            return say!(
                lang,
                "시간과 메모리 한도 안에서 계산하기에는 너무 복잡한 판입니다.",
                "The position is too hard to work out within the limits of time and memory."
            );
        };
        let names = cells(lang, clues);
        let cause = match (clues.len(), uses_mine_count) {
            (0, _) => say!(
                lang,
                "닫힌 칸보다 지뢰가 많습니다.",
                "there are more mines than covered cells."
            ),
            (1, false) => say!(
                lang,
                "{names}의 숫자만큼 지뢰를 놓을 칸이 없습니다.",
                "the number at {names} has too few covered cells round it."
            ),
            (_, false) => say!(
                lang,
                "{names}의 숫자가 서로 어긋납니다.",
                "the numbers at {names} contradict each other."
            ),
            (_, true) => say!(
                lang,
                "{names}의 숫자가 전체 지뢰 수와 어긋납니다.",
                "the number of mines contradicts what is shown at {names}."
            ),
        };
        say!(lang, "이 판에 맞는 지뢰 배치가 없습니다. {cause}", "No layout fits: {cause}")
    }
}
