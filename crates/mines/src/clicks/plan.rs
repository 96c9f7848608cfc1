//! Which numbers are chorded, and how many clicks that comes to.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use crate::{Figures, Layout, Number};

/// A choice of numbers to chord.
///
/// A cell *spreads* if it opens its neighbours, as a 0 does by itself and a number does by a chord.
/// Spreading cells that touch form a *group*, and one click on any of them starts it all. So a plan
/// takes a click for each chord, each mine next to a chord, each group, and each safe cell that
/// nothing spreads to. No game with the same chords can take fewer.
#[derive(Clone)]
pub(super) struct Plan<'a> {
    pub layout: &'a Layout,
    pub spreads: Vec<bool>,
}

impl<'a> Plan<'a> {
    /// ZiNi's chords.
    pub(super) fn greedy(layout: &'a Layout) -> Self {
        let mut plan = Self { layout, spreads: vec![false; layout.size().area()] };
        plan.unchord(0..layout.size().area());
        Figures::of(layout).play_zini(&mut |cell| plan.spreads[cell] = true);
        plan
    }

    pub(super) fn chord(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.spreads[cell] = true);
    }

    pub(super) fn unchord(&mut self, cells: Range<usize>) {
        cells.for_each(|cell| self.spreads[cell] = self.is_zero(cell));
    }

    pub(super) fn keep_the_better(&mut self, other: Self) {
        if other.clicks() < self.clicks() {
            *self = other;
        }
    }

    fn is_zero(&self, cell: usize) -> bool {
        self.layout.number_at(cell) == Some(Number::ZERO)
    }

    /// Whether a neighbour spreads, so that the cell gets opened, or flagged if it is a mine.
    pub(super) fn reaches(&self, cell: usize) -> bool {
        self.layout.size().neighbour_indices(cell).any(|other| self.spreads[other])
    }

    /// Visits the group of a spreading cell, unless it has been seen. `is_new` marks a cell as seen,
    /// and tells whether it was not before.
    pub(super) fn flood(&self, start: usize, is_new: &mut dyn FnMut(usize) -> bool) {
        let mut waiting = Vec::from_iter(is_new(start).then_some(start));
        while let Some(cell) = waiting.pop() {
            for other in self.layout.size().neighbour_indices(cell) {
                if self.spreads[other] && is_new(other) {
                    waiting.push(other);
                }
            }
        }
    }

    fn clicks(&self) -> usize {
        let (mut is_seen, mut clicks) = (vec![false; self.spreads.len()], 0);
        for cell in 0..self.spreads.len() {
            if self.spreads[cell] {
                clicks += usize::from(!self.is_zero(cell)) + usize::from(!is_seen[cell]);
                self.flood(cell, &mut |other| !core::mem::replace(&mut is_seen[other], true));
            } else {
                clicks += usize::from(self.layout.is_mine_at(cell) == self.reaches(cell));
            }
        }
        clicks
    }
}
