//! A proof as marks on the board: the whole of it, and then a step at a time.

use binkan_grid::{Cell, Size};
use binkan_mines::{Proof, Step};

use crate::{Light, prelude::*};

#[derive(Default)]
pub(crate) struct Marks {
    /// A later light on a cell replaces an earlier one, and the view goes to the last.
    pub(crate) lights: Vec<(Cell, Light)>,
    /// The cells that a sentence speaks of. Open ones may be among them, and are not drawn.
    pub(crate) shaded: Vec<Cell>,
}

/// The numbers that a step leans on, in the order that its sentence names them.
fn clues_of(step: &Step, proof: &Proof) -> Vec<Cell> {
    match step {
        Step::Full { clue, .. } | Step::Satisfied { clue, .. } | Step::Broken { clue, .. } => {
            vec![clue.cell]
        }
        Step::Overlap { low, high, .. } | Step::Clash { low, high, .. } => {
            vec![high.cell, low.cell]
        }
        Step::Suppose { .. } => Vec::new(),
        _ => proof.clues.clone(),
    }
}

/// The cells that get letters, in the order that the sentences name them.
pub(crate) fn lettered(proof: &Proof) -> Vec<Cell> {
    let named = |step: &Step| match step {
        Step::Suppose { .. } | Step::MineCount { .. } => vec![proof.cell],
        _ => clues_of(step, proof),
    };
    let mut cells = Vec::new();
    let unnamed = proof.clues.iter().copied().filter(|_| !proof.uses_mine_count);
    for cell in proof.steps.iter().flat_map(named).chain(unnamed) {
        if cells.len() < binkan_play::words::proof::LETTERS.len() && !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}

fn lit(cells: &[Cell], light: Light) -> impl Iterator<Item = (Cell, Light)> {
    cells.iter().map(move |&cell| (cell, light))
}

/// Every number, and every cell that is proved. What follows from a supposed mine is not.
pub(crate) fn whole(proof: &Proof) -> Marks {
    let certain = proof.steps.iter().take_while(|step| !matches!(step, Step::Suppose { .. }));
    let proved = certain
        .flat_map(|step| lit(step.mines(), Light::Mine).chain(lit(step.safe(), Light::Safe)));
    let lights = lit(&proof.clues, Light::Clue).chain(proved).chain([(proof.cell, Light::Safe)]);
    Marks { lights: lights.collect(), shaded: Vec::new() }
}

/// For each step: its numbers, the cells that it speaks of, and all that is known by its end.
pub(crate) fn steps(proof: &Proof, size: Size) -> Vec<Marks> {
    let (mut known, mut is_supposing) = (Vec::<(Cell, Light)>::new(), false);
    let draw = |step: &Step| {
        let clues = clues_of(step, proof);
        let round = |clue: Cell| size.neighbours(clue);
        let is_undecided = |cell: &Cell| known.iter().all(|(other, _)| other != cell);
        let shaded: Vec<Cell> = match step {
            Step::Overlap { low, high, .. } | Step::Clash { low, high, .. } => {
                let is_shared = |cell: &Cell| round(high.cell).any(|other| other == *cell);
                round(low.cell).filter(is_shared).filter(is_undecided).collect()
            }
            Step::Broken { clue, .. } => round(clue.cell).collect(),
            Step::Full { .. } | Step::Satisfied { .. } | Step::Suppose { .. } => {
                [step.mines(), step.safe()].concat()
            }
            _ => clues.iter().copied().flat_map(round).filter(is_undecided).collect(),
        };
        is_supposing |= matches!(step, Step::Suppose { .. });
        let [mine, safe] = match is_supposing {
            true => [Light::SupposedMine, Light::SupposedSafe],
            false => [Light::Mine, Light::Safe],
        };
        // The supposed mine stays through the last step, so that the contradiction can be seen.
        let is_refuting = is_supposing && step.safe() == [proof.cell];
        known
            .extend(lit(step.mines(), mine).chain(lit(step.safe(), safe)).filter(|_| !is_refuting));
        let lights = match is_refuting {
            true => known.iter().copied().chain(lit(&clues, Light::Clue)).collect(),
            false => lit(&clues, Light::Clue).chain(known.iter().copied()).collect(),
        };
        Marks { lights, shaded }
    };
    proof.steps.iter().map(draw).collect()
}
