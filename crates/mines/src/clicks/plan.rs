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

    pub(super) fn with_chords(mut self, cells: &[usize]) -> Self {
        cells.iter().for_each(|&cell| self.spreads[cell] = true);
        self
    }

    pub(super) fn unchord(&mut self, cells: Range<usize>) {
        cells.for_each(|cell| self.spreads[cell] = self.is_zero(cell));
    }

    pub(super) fn keep_the_better(&mut self, other: Self) {
        if other.spreads != self.spreads && other.clicks() < self.clicks() {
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

    /// Visits the group of a spreading cell, unless it has been seen. `is_new` marks a cell as
    /// seen, and tells whether it was not before.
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
                // A flag for a mine that is reached, or a click for a number that is not.
                clicks += usize::from(self.layout.is_mine_at(cell) == self.reaches(cell));
            }
        }
        clicks
    }
}

#[cfg(test)]
mod tests {
    use binkan_grid::{Budget, Seed, Size};

    use super::*;
    use crate::{ClickPath, Field};

    /// It reaches larger boards than a search of moves does.
    #[test]
    fn no_choice_of_chords_beats_a_proved_path() {
        for seed in 0..40 {
            let size = [Size::of::<5, 4>(), Size::of::<3, 6>(), Size::of::<9, 2>()][seed % 3];
            let layout = Field::new(size, 2 + seed % 4).unwrap().deal_anywhere(Seed(seed as u64));
            let mut bare = Plan::greedy(&layout);
            bare.unchord(0..size.area());
            let is_number = |&cell: &usize| !bare.spreads[cell] && !layout.is_mine_at(cell);
            let numbers: Vec<usize> = (0..size.area()).filter(is_number).collect();
            let clicks = (0..1 << numbers.len()).map(|choice: u32| {
                let mut plan = bare.clone();
                for (bit, &cell) in numbers.iter().enumerate() {
                    plan.spreads[cell] = choice >> bit & 1 == 1;
                }
                plan.clicks()
            });
            let path = ClickPath::of(&layout, &mut Budget::unlimited());
            assert_eq!((Some(path.moves.len()), path.is_fewest), (clicks.min(), true), "{layout}");
        }
    }
}
