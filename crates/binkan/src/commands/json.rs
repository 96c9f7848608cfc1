//! The pieces of JSON that more than one command writes.

use binkan_mines::Proof;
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
