//! Finding the grids in a picture that may be boards.

mod edges;
mod grid;
mod outline;
mod repeats;
mod shape;

use alloc::vec::Vec;

use self::{edges::Edges, outline::Outline, repeats::Repeat};
pub(crate) use self::{
    grid::{Grid, Side, Spot, spread},
    shape::Shape,
};
use crate::{
    Pixels,
    network::{COVERED, FLAG, Network, Verdict},
    patch::{CELL, Patch, Shading},
};

/// A picture, and the network that looks at it.
pub(crate) struct Eye<'a> {
    pub(crate) pixels: &'a Pixels,
    pub(crate) network: Network,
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

    /// At every cell of a grid. Cells that are all but the same share a verdict, which saves most of
    /// the network's work.
    pub(crate) fn look_at_all(&self, grid: &Grid, is_ringed: bool) -> (Vec<Patch>, Vec<Verdict>) {
        /// In levels of 255, and for a glyph as a share of its ink if that is more.
        const SAME_SHADING: f32 = 6.0;
        const SAME_GLYPH: (f32, f32) = (2.0, 0.17);
        const MOST_COMPARED: usize = 200;
        let spots = grid.spots();
        let patches: Vec<Patch> =
            spots.iter().map(|&spot| grid.patch(spot, 1.0, self.pixels)).collect();
        let mut leaders: Vec<(usize, Shading, f32)> = Vec::new();
        let mut lead = |(index, patch): (usize, &Patch)| {
            let shading = patch.shading();
            let is_same = |(leader, own, within): &(usize, Shading, f32)| {
                own.distance(&shading) < SAME_SHADING
                    && patches[*leader].glyph_distance(patch) < *within
            };
            leaders.iter().take(MOST_COMPARED).position(is_same).unwrap_or_else(|| {
                leaders.push((index, shading, SAME_GLYPH.0.max(SAME_GLYPH.1 * patch.ink())));
                leaders.len() - 1
            })
        };
        let followed: Vec<usize> = patches.iter().enumerate().map(&mut lead).collect();
        let judged = |(leader, ..): &(usize, _, _)| (spots[*leader], patches[*leader].clone());
        let (spots, led): (Vec<Spot>, Vec<Patch>) = leaders.iter().map(judged).unzip();
        let verdicts = self.judge_closely(grid, &spots, &led, is_ringed);
        (patches, followed.into_iter().map(|leader| verdicts[leader]).collect())
    }

    /// A tiny glyph is named from a closer look, and so is every glyph if the digits are ringed.
    fn judge_closely(
        &self,
        grid: &Grid,
        spots: &[Spot],
        patches: &[Patch],
        is_ringed: bool,
    ) -> Vec<Verdict> {
        const ZOOM: f32 = 2.0;
        let mut verdicts = self.network.judge(patches);
        let has_detail = grid.pitch[1] > CELL as f32;
        let tiny: Vec<usize> = (0..spots.len())
            .filter(|&index| has_detail && (is_ringed || patches[index].has_tiny_glyph()))
            .collect();
        let closer: Vec<Patch> =
            tiny.iter().map(|&index| grid.patch(spots[index], ZOOM, self.pixels)).collect();
        for (index, closer) in tiny.into_iter().zip(self.network.judge(&closer)) {
            // A dot, which some skins put on blank cells, is not to be blown up into a mine.
            let was_number = (1..COVERED).contains(&verdicts[index].likeliest());
            if (1..=FLAG).contains(&closer.likeliest()) && closer.likeliest() != COVERED
                || is_ringed && was_number
            {
                verdicts[index].names = closer.names;
            }
        }
        verdicts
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
        const MOST_TRIES_AFTER_A_BOARD: usize = 4;
        const MOST_GRIDS: usize = 6;
        /// Two tries of one pitch are at least so many cells apart.
        const APART: f32 = 2.5;
        let (mut tried, mut found) = (Vec::<Repeat>::new(), Vec::<(Grid, bool)>::new());
        let mut tries_after = 0;
        for repeat in repeats::repeats(&self.edges) {
            let is_near = |other: &Repeat| {
                (0..2).all(|axis| {
                    (other.centre[axis] - repeat.centre[axis]).abs() < APART * repeat.pitch[axis]
                })
            };
            let is_known = |centre: [f32; 2]| {
                found.iter().any(|(grid, is_board)| {
                    grid.contains(centre) && (*is_board || is_alike(grid.pitch, repeat.pitch))
                })
            };
            let mut alike = tried.iter().filter(|other| is_alike(other.pitch, repeat.pitch));
            if is_known(repeat.centre)
                || alike.clone().count() >= MOST_TRIES_OF_A_PITCH
                || alike.any(is_near)
            {
                continue;
            }
            tried.push(repeat);
            if let Some(seed) =
                Outline::seed(self, &repeat).filter(|seed| !is_known(seed.grid.centre()))
            {
                let grid = seed.grown();
                found.push((grid, take(grid)));
            }
            tries_after += usize::from(found.iter().any(|(_, is_board)| *is_board));
            if tried.len() == MOST_TRIES
                || tries_after > MOST_TRIES_AFTER_A_BOARD
                || found.len() == MOST_GRIDS
            {
                break;
            }
        }
    }
}

fn is_alike(one: [f32; 2], other: [f32; 2]) -> bool {
    (0..2).all(|axis| (one[axis] / other[axis] - 1.0).abs() < 0.07)
}
