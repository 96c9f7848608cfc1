//! Minesweeper hints, and why a position has none.

use alloc::{string::String, vec, vec::Vec};

use binkan_grid::Cell;
use binkan_mines::{AnalysisError, Choice};

use super::{
    Lang, Wording, capitalised, percent,
    proof::{cells, steps},
};
use crate::{MinesHint, say};

impl Wording for Choice {
    fn wording(&self, lang: Lang) -> String {
        let (cell, risk) = (self.cell.wording(lang), percent(self.risk));
        let guess = match self.risk {
            0.0 => {
                return say!(lang, "{cell}을 여세요. 안전한 칸입니다.", "Open {cell}: it is safe.");
            }
            _ => say!(
                lang,
                "가장 나은 추측은 {cell}이고, 지뢰일 확률은 {risk}입니다.",
                "The best guess is {cell}, with a {risk} chance of a mine."
            ),
        };
        match self.winning_chance.map(percent) {
            Some(chance) => say!(
                lang,
                "{guess} 최선을 다하면 {chance} 확률로 이깁니다.",
                "{guess} Best play wins {chance} of the time."
            ),
            None => guess,
        }
    }
}

impl MinesHint {
    /// What to say at a stage, a paragraph for each step.
    pub fn sentences(&self, stage: usize, lang: Lang) -> Vec<String> {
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
            (Self::Guess(choice), _) => {
                let guess = choice.wording(lang);
                say!(lang, "안전한 칸이 없습니다. {guess}", "No cell is safe. {guess}")
            }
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
                let clues = cells(lang, &proof.clues);
                let look = match proof.clues.len() {
                    _ if proof.uses_mine_count => say!(
                        lang,
                        "남은 지뢰의 수를 세어 보세요.",
                        "Count the mines that are left."
                    ),
                    1 => say!(lang, "{clues}의 숫자를 보세요.", "Look at the number at {clues}."),
                    _ => say!(lang, "{clues}의 숫자를 보세요.", "Look at the numbers at {clues}."),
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
                return [answer].into_iter().chain(steps(lang, proof)).collect();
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
