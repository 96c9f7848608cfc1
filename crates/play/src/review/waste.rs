//! The moves that a won game could have done without.

use alloc::{collections::BTreeSet, vec::Vec};

use binkan_grid::Cell;
use binkan_mines::{Layout, Move, Number};

use super::Judged;

pub(super) struct Waste<'a> {
    layout: &'a Layout,
    /// By ply, the cells opened by a move that cleared no 3BV. An opening would have shown them.
    shores: Vec<Vec<Cell>>,
}

impl<'a> Waste<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        Self { layout, shores: Vec::new() }
    }

    /// Takes in the next move, and gives the 3BV that it cleared.
    pub(super) fn note(&mut self, step: Move, opened: &[Cell]) -> usize {
        let is_zero = |cell: Cell| self.layout.number(cell) == Some(Number::ZERO);
        let size = self.layout.size();
        // Whatever is farther from the move was opened by an opening.
        let near = opened.iter().copied().filter(|&cell| cell.steps_to(step.cell()) <= 1);
        let lone =
            near.clone().filter(|&cell| !is_zero(cell) && !size.neighbours(cell).any(is_zero));
        let cleared = lone.count() + usize::from(near.clone().any(is_zero));
        self.shores.push(if cleared == 0 { opened.into() } else { Vec::new() });
        cleared
    }

    /// From the last move back, a move is needed if it clears 3BV or a needed chord leans on it.
    pub(super) fn mark(self, moves: &mut [Judged]) {
        let (mut chorded, mut flagged) = (BTreeSet::new(), BTreeSet::new());
        for (judged, shore) in moves.iter_mut().zip(self.shores).rev() {
            let is_needed = match judged.step {
                Move::Flag(cell) => !judged.lifts_flag && flagged.remove(&cell),
                _ => judged.cleared > 0 || shore.iter().any(|cell| chorded.contains(cell)),
            };
            if let (Move::Chord(cell), true) = (judged.step, is_needed) {
                chorded.insert(cell);
                let round = self.layout.size().neighbours(cell);
                flagged.extend(round.filter(|&other| self.layout.is_mine(other)));
            }
            judged.is_wasted = !is_needed;
        }
    }
}
