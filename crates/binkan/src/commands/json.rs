//! The pieces of JSON that more than one command writes.

use binkan_mines::{Odds, Proof, View};
use binkan_play::{BoardKind, words::proof};
use serde::Serialize;

use crate::language::say_all;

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
            game: kind.game().name(),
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
            steps: say_all(proof::steps(found, &[])),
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

/// A risk and a comma, padded so that every copy is of one size and takes no branch.
#[derive(Clone, Copy)]
struct Written {
    bits: u64,
    length: usize,
    text: [u8; 32],
}

impl Written {
    /// No risk is negative.
    const OPEN: f64 = -1.0;

    fn of(risk: f64) -> Self {
        let (mut digits, mut text) = (zmij::Buffer::new(), [b','; 32]);
        let number = if risk == Self::OPEN { "null" } else { digits.format(risk) };
        text[..number.len()].copy_from_slice(number.as_bytes());
        Self { bits: risk.to_bits(), length: number.len() + 1, text }
    }
}

/// A JSON object with `probabilities` as its first key. A board has few different risks, so a small
/// hash table remembers how each is written.
pub(super) fn with_odds(object: &str, view: &View, odds: Option<&Odds>) -> String {
    const SLOT_BITS: u32 = 6;
    /// Fibonacci hashing: 2^64 over the golden ratio.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let Some(odds) = odds else { return format!("{{\"probabilities\":null,{}", &object[1..]) };
    let mut known = [Written::of(Written::OPEN); 1 << SLOT_BITS];
    let (mut risks, mut line) =
        (odds.risks(), Vec::with_capacity(view.size().area() * 24 + object.len()));
    line.extend_from_slice(b"{\"probabilities\":[");
    for _ in 0..view.size().height() {
        line.push(b'[');
        for risk in risks.by_ref().take(view.size().width()) {
            let risk = risk.unwrap_or(Written::OPEN);
            let written =
                &mut known[(risk.to_bits().wrapping_mul(SPREAD) >> (64 - SLOT_BITS)) as usize];
            if written.bits != risk.to_bits() {
                *written = Written::of(risk);
            }
            let end = line.len() + written.length;
            line.extend_from_slice(&written.text);
            line.truncate(end);
        }
        line.pop();
        line.extend_from_slice(b"],");
    }
    line.pop();
    line.extend_from_slice(b"],");
    line.extend_from_slice(&object.as_bytes()[1..]);
    String::from_utf8(line).expect("only ASCII was added")
}
