//! The cells with no glyph, in regions that touch and look alike.

use alloc::{vec, vec::Vec};

use binkan_grid::Size;

use super::Cells;
use crate::patch::Shading;

/// Added to every distance between looks, in levels of 255, so that two tiny ones have a ratio near 1.
pub(super) const GRAIN: f32 = 1.0;

pub(super) struct Regions {
    size: Size,
    /// For every cell.
    pub(super) shadings: Vec<Shading>,
    pub(super) is_blank: Vec<bool>,
    /// How far apart the looks of touching blanks may usually be, as on a chequered or noisy board.
    pub(super) usual: f32,
    /// The largest first.
    pub(super) all: Vec<Vec<usize>>,
}

impl Regions {
    pub(super) fn of(cells: &Cells, blanks: &[usize]) -> Self {
        let (size, shadings) =
            (cells.size, cells.patches.iter().map(|patch| patch.shading()).collect());
        let mut regions = Self {
            size,
            shadings,
            is_blank: vec![false; size.area()],
            usual: GRAIN,
            all: Vec::new(),
        };
        blanks.iter().for_each(|&cell| regions.is_blank[cell] = true);
        let mut distances = Vec::new();
        for &cell in blanks {
            distances.extend(regions.blanks_round(cell).map(|near| regions.distance(cell, near)));
        }
        distances.sort_by(f32::total_cmp);
        regions.usual = distances.get(distances.len() * 4 / 5).copied().unwrap_or(GRAIN);
        regions.flood(blanks);
        regions
    }

    fn blanks_round(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.size.neighbour_indices(cell).filter(|&near| self.is_blank[near])
    }

    fn distance(&self, one: usize, other: usize) -> f32 {
        self.shadings[one].distance(&self.shadings[other]) + GRAIN
    }

    /// Blanks that look nothing alike are kept apart even if they touch: the picture may have been
    /// taken in the middle of an opening, or a cell is lit under the pointer.
    fn flood(&mut self, blanks: &[usize]) {
        const UNLIKE: f32 = 4.0;
        let mut is_placed = vec![false; self.size.area()];
        for &first in blanks {
            if core::mem::replace(&mut is_placed[first], true) {
                continue;
            }
            let (mut region, mut done) = (vec![first], 0);
            while let Some(&cell) = region.get(done) {
                let alike = self
                    .blanks_round(cell)
                    .filter(|&near| self.distance(cell, near) < UNLIKE * self.usual);
                region
                    .extend(alike.filter(|&near| !core::mem::replace(&mut is_placed[near], true)));
                done += 1;
            }
            self.all.push(region);
        }
        self.all.sort_by_key(|region| core::cmp::Reverse(region.len()));
    }

    /// How far a region's looks are from those of some examples: the geometric mean, over a few of its
    /// cells, of the least `distance` to the examples that are closest on the board. A skin's colours
    /// may drift across it.
    pub(super) fn apart(
        &self,
        region: &[usize],
        examples: &[usize],
        distance: fn(&Shading, &Shading) -> f32,
    ) -> Option<f32> {
        const SAMPLED: usize = 5;
        const COMPARED: usize = 12;
        let sample = region.iter().step_by(region.len().div_ceil(SAMPLED));
        let least = |&cell: &usize| {
            let steps = |other| self.size.cell_at(cell).steps_to(self.size.cell_at(other));
            let mut closest: Vec<_> = examples.iter().map(|&other| (steps(other), other)).collect();
            if closest.len() > COMPARED {
                closest.select_nth_unstable(COMPARED);
            }
            let apart = |&(_, other): &(usize, usize)| {
                distance(&self.shadings[cell], &self.shadings[other])
            };
            closest
                .iter()
                .take(COMPARED)
                .map(apart)
                .reduce(f32::min)
                .map(|least| libm::logf(least + GRAIN))
        };
        Some(libm::expf(sample.clone().map(least).sum::<Option<f32>>()? / sample.count() as f32))
    }
}
