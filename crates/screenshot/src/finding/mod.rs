//! Finding the grids in a picture that may be boards.

mod edges;
mod grid;
mod outline;
mod repeats;

use alloc::vec::Vec;

pub(crate) use self::grid::{Grid, Side, Spot};
use self::{edges::Edges, outline::Outline, repeats::Repeat};
use crate::{
    Pixels,
    network::{COVERED, FLAG, Network, Verdict},
    patch::{CELL, Patch},
};

/// A picture, and the network that looks at it.
pub(crate) struct Eye<'a> {
    pub(crate) pixels: &'a Pixels,
    network: Network,
    edges: [Edges; 2],
}

impl<'a> Eye<'a> {
    pub(crate) fn new(pixels: &'a Pixels) -> Self {
        Self { pixels, network: Network::trained(), edges: Edges::of(pixels) }
    }

    pub(crate) fn look(&self, grid: &Grid, spots: &[Spot]) -> (Vec<Patch>, Vec<Verdict>) {
        let patches: Vec<Patch> =
            spots.iter().map(|&spot| grid.patch(spot, 1.0, self.pixels)).collect();
        let verdicts = self.network.judge(&patches);
        (patches, verdicts)
    }

    /// The same, but a tiny glyph is named from a closer look.
    pub(crate) fn look_closely(&self, grid: &Grid, spots: &[Spot]) -> (Vec<Patch>, Vec<Verdict>) {
        const ZOOM: f32 = 2.0;
        let (patches, mut verdicts) = self.look(grid, spots);
        let has_detail = grid.pitch[1] > CELL as f32;
        let tiny: Vec<usize> = (0..spots.len())
            .filter(|&index| has_detail && patches[index].has_tiny_glyph())
            .collect();
        let closer: Vec<Patch> =
            tiny.iter().map(|&index| grid.patch(spots[index], ZOOM, self.pixels)).collect();
        for (index, closer) in tiny.into_iter().zip(self.network.judge(&closer)) {
            // A dot, which some skins put on blank cells, is not to be blown up into a mine.
            if (1..=FLAG).contains(&closer.likeliest()) && closer.likeliest() != COVERED {
                verdicts[index].names = closer.names;
            }
        }
        (patches, verdicts)
    }

    /// Whether a line so many steps past a side counts up, as the numbers of rows or columns do.
    pub(crate) fn is_ruler(&self, grid: &Grid, side: Side, steps: usize) -> bool {
        const LOOKS: usize = 8;
        const COUNTING: usize = 4;
        let line = grid.line(side, steps);
        let (_, verdicts) = self.look(grid, &line[..line.len().min(LOOKS)]);
        let counts_up = |pair: &&[Verdict]| {
            (3..=8).contains(&pair[1].likeliest()) && pair[0].likeliest() + 1 == pair[1].likeliest()
        };
        verdicts.windows(2).filter(counts_up).count() >= COUNTING
    }

    /// Hands each grid to `take`, which says whether it was a board. None is looked for inside one.
    pub(crate) fn find_grids(&self, mut take: impl FnMut(Grid) -> bool) {
        /// These bound the time that a picture full of patterns takes.
        const MOST_TRIES: usize = 60;
        const MOST_TRIES_OF_A_PITCH: usize = 6;
        const MOST_GRIDS: usize = 6;
        /// Two tries of one pitch are at least so many cells apart.
        const APART: f32 = 2.5;
        let (mut tried, mut found) = (Vec::<Repeat>::new(), Vec::<(Grid, bool)>::new());
        for repeat in repeats::repeats(&self.edges) {
            let is_near = |other: &Repeat| {
                (0..2).all(|axis| {
                    (other.centre[axis] - repeat.centre[axis]).abs() < APART * repeat.pitch[axis]
                })
            };
            let is_known = |&(grid, is_board): &(Grid, bool)| {
                grid.contains(repeat.centre) && (is_board || is_alike(grid.pitch, repeat.pitch))
            };
            let mut alike = tried.iter().filter(|other| is_alike(other.pitch, repeat.pitch));
            if found.iter().any(is_known)
                || alike.clone().count() >= MOST_TRIES_OF_A_PITCH
                || alike.any(is_near)
            {
                continue;
            }
            tried.push(repeat);
            if let Some(seed) = Outline::seed(self, &repeat) {
                let grid = seed.grown();
                found.push((grid, take(grid)));
            }
            if tried.len() == MOST_TRIES || found.len() == MOST_GRIDS {
                break;
            }
        }
    }
}

fn is_alike(one: [f32; 2], other: [f32; 2]) -> bool {
    (0..2).all(|axis| (one[axis] / other[axis] - 1.0).abs() < 0.07)
}
