//! The pieces of JSON that more than one command writes.

use binkan_mines::{Odds, Proof, View};
use binkan_play::{BoardKind, words::proof};
use serde::Serialize;

use crate::language::lang;

#[derive(Serialize)]
pub(super) struct KindJson {
    game: &'static str,
    width: usize,
    height: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    mines: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_guess: Option<bool>,
}

impl From<BoardKind> for KindJson {
    fn from(kind: BoardKind) -> Self {
        Self {
            game: kind.game(),
            width: kind.size().width(),
            height: kind.size().height(),
            mines: kind.mines(),
            no_guess: kind.mines().map(|_| kind.is_no_guess()),
        }
    }
}

#[derive(Serialize)]
pub(super) struct ProofJson {
    cell: [usize; 2],
    clues: Vec<[usize; 2]>,
    uses_mine_count: bool,
    steps: Vec<String>,
}

impl From<&Proof> for ProofJson {
    fn from(found: &Proof) -> Self {
        Self {
            cell: found.cell.counted_from_one(),
            clues: found.clues.iter().map(|clue| clue.counted_from_one()).collect(),
            uses_mine_count: found.uses_mine_count,
            steps: proof::steps(lang(), found),
        }
    }
}

/// A position as `mines analyze` reads it.
#[derive(Serialize)]
pub(super) struct PositionJson {
    mines: usize,
    rows: Vec<String>,
}

impl From<&View> for PositionJson {
    fn from(view: &View) -> Self {
        Self { mines: view.mines(), rows: view.to_string().lines().map(String::from).collect() }
    }
}

/// Most cells share their risk with the one before, so each run of them is formatted once.
pub(super) fn write_odds(line: &mut String, view: &View, odds: &Odds) {
    line.push('[');
    let (mut risks, mut last, mut digits) =
        (odds.risks(), (0.0, String::new()), zmij::Buffer::new());
    for _ in 0..view.size().height() {
        line.push('[');
        for risk in risks.by_ref().take(view.size().width()) {
            match risk {
                None => *line += "null,",
                Some(0.0) => *line += "0.0,",
                Some(1.0) => *line += "1.0,",
                Some(risk) => {
                    if risk != last.0 {
                        last.0 = risk;
                        last.1.clear();
                        last.1.extend([digits.format(risk), ","]);
                    }
                    *line += &last.1;
                }
            }
        }
        line.pop();
        *line += "],";
    }
    line.pop();
    line.push(']');
}
