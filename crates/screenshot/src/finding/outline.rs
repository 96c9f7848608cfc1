//! From a place where edges repeat to the outline of the board that is there.

use alloc::vec::Vec;

use super::{Eye, Grid, Shape, Side, repeats::Repeat, spread};
use crate::{
    Reading,
    network::{COVERED, Verdict},
    patch::{Colour, Patch, Shading},
};

/// No one cell's log odds count for more, since a pointer or a banner may hide it.
const STRONGEST: f32 = 4.0;

/// Edges give a pitch more exactly than the network, but may be misled. So they may change the grid's
/// length by only so many cells.
const DRIFT: f32 = 0.16;

/// A last line may lack so much of a cell.
const OVERHANG: f32 = 0.2;

struct Look {
    shading: Shading,
    /// Such a cell has been seen with no line round it.
    is_lineless: bool,
}

/// A grid that grows line by line.
pub(super) struct Outline<'a> {
    eye: &'a Eye<'a>,
    pub(super) grid: Grid,
    /// The different looks of the blank cells inside it.
    known: Vec<Look>,
    /// The colours under its numbers.
    grounds: Vec<Colour>,
    shape: Option<Shape>,
}

impl<'a> Outline<'a> {
    /// A few cells that lie squarely on a board's, if the repeat is one.
    pub(super) fn seed(eye: &'a Eye<'a>, repeat: &Repeat) -> Option<Self> {
        const FITTED: usize = 5;
        const LEAST_AGREEMENT: f32 = 0.25;
        let mut wide = Grid::round(repeat.centre, repeat.pitch, FITTED);
        wide.fit(&eye.edges, 2.0 * DRIFT);
        let mut seed = Self {
            eye,
            grid: Grid::round(repeat.centre, wide.pitch, 3),
            known: Vec::new(),
            grounds: Vec::new(),
            shape: None,
        };
        if seed.align(9) < LEAST_AGREEMENT {
            return None;
        }
        // The strongest repeat is often at a board's corner, so a seed that lies partly outside moves in.
        for _ in 0..3 {
            let spots = seed.grid.spots();
            let (patches, verdicts) = eye.look(&seed.grid, &spots);
            let odds = |index: usize| match patches[index].is_flat() {
                true => 0.0,
                false => verdicts[index].cell_odds().clamp(-STRONGEST, STRONGEST),
            };
            let of_side = |side: Side| {
                let line = seed.grid.line(side, 0);
                (0..spots.len())
                    .filter(|&index| line.contains(&spots[index]))
                    .map(odds)
                    .sum::<f32>()
            };
            let (supports, best) =
                (Side::ALL.map(of_side), (0..spots.len()).map(odds).fold(0.0, f32::max));
            // Where a skin draws no lines, a few sure cells among flat ones will do.
            let is_among_flat = supports.iter().all(|&it| it > -1.0)
                && (0..spots.len()).filter(|&it| odds(it) >= STRONGEST).count() >= 4;
            if supports.iter().all(|&support| support > 0.0) || is_among_flat {
                seed.learn(&patches, &verdicts);
                seed.align(9);
                return Some(seed);
            } else if best < STRONGEST / 2.0 {
                break;
            }
            for axis in 0..2 {
                let (near, far) = (supports[axis], supports[axis + 2]);
                if near.min(far) <= 0.0 && (far - near).abs() > STRONGEST / 2.0 {
                    seed.grid.origin[axis] += seed.grid.pitch[axis].copysign(far - near);
                }
            }
        }
        None
    }

    /// Moves the grid onto the cells, by looking at some. Gives how well they agreed on the way, from
    /// 0 to about 1.
    fn align(&mut self, looks: usize) -> f32 {
        let spots = self.grid.scattered(looks);
        let (_, verdicts) = self.eye.look(&self.grid, &spots);
        let [across, down] = [0, 1].map(|axis| {
            let shifts = spots
                .iter()
                .zip(&verdicts)
                .map(|(spot, verdict)| (spot[axis], verdict.shifts[axis]));
            self.grid.follow(axis, &shifts.collect::<Vec<_>>())
        });
        across.min(down)
    }

    fn recall(&self, patch: &Patch) -> Option<usize> {
        /// In levels of 255.
        const ALIKE: f32 = 3.5;
        let shading = patch.shading();
        self.known.iter().position(|known| known.shading.distance(&shading) < ALIKE)
    }

    fn learn(&mut self, patches: &[Patch], verdicts: &[Verdict]) {
        const MOST_KNOWN: usize = 200;
        for (patch, verdict) in patches.iter().zip(verdicts) {
            if (1..COVERED).contains(&verdict.likeliest())
                && verdict.cell_odds() > 0.0
                && self.grounds.len() < MOST_KNOWN
            {
                self.grounds.push(patch.ground());
            }
            let is_lineless = patch.is_flat();
            if verdict.blank_odds() > 0.0 && (is_lineless || verdict.cell_odds() > -2.0) {
                match self.recall(patch) {
                    Some(index) => self.known[index].is_lineless |= is_lineless,
                    None if self.known.len() < MOST_KNOWN => {
                        self.known.push(Look { shading: patch.shading(), is_lineless })
                    }
                    None => {}
                }
            }
        }
    }

    /// The log odds that a patch is one more cell of this board: the network's, and whether it looks
    /// like the others. Where a skin draws no lines, a flat patch says next to nothing, and past such
    /// patches an edge just outside the cell is the board's own.
    fn support(&self, patch: &Patch, verdict: &Verdict, ends_stretch: bool) -> f32 {
        const STRANGE: f32 = -1.5;
        const NEUTRAL: f32 = -0.02;
        const ENDS_SQUARELY: f32 = 1.5;
        let odds = verdict.cell_odds().clamp(-STRONGEST, STRONGEST);
        let is_lineless = self.recall(patch).map(|index| self.known[index].is_lineless);
        match (patch.is_flat(), is_lineless) {
            _ if verdict.blank_odds() < 0.0 => odds,
            (true, Some(true)) => NEUTRAL,
            (true, Some(false)) => STRANGE,
            (true, None) => -STRONGEST,
            (false, Some(true)) if ends_stretch => ENDS_SQUARELY,
            // Beside a pale tile, a page of the same colour has an edge of that tile in view.
            (false, Some(true)) => (odds + STRANGE / 2.0).max(NEUTRAL),
            (false, Some(false)) => odds + STRANGE / 2.0,
            (false, None) => odds + STRANGE,
        }
    }

    /// The mean for a line. A few of its cells are enough if they agree.
    fn line_support(&mut self, side: Side, steps: usize) -> f32 {
        const DECISIVE: f32 = 2.5;
        let (line, mut mean) = (self.grid.line(side, steps), 0.0f32);
        if self.shape.is_some_and(|shape| shape.is_in(self.eye.pixels, &self.grid, &line))
            && steps <= 1
        {
            return STRONGEST;
        }
        for looks in [3, 12] {
            let (patches, verdicts) = self.eye.look(&self.grid, &spread(&line, looks));
            // The picture's own edge proves nothing.
            let has_room = self.grid.room(side, self.eye.pixels) > steps as f32 + OVERHANG;
            let ends_stretch = steps > 1 && has_room && !patches.iter().any(Patch::is_flat);
            let each = patches
                .iter()
                .zip(&verdicts)
                .map(|(patch, verdict)| self.support(patch, verdict, ends_stretch));
            mean = each.sum::<f32>() / patches.len() as f32;
            if mean > 0.0 {
                self.learn(&patches, &verdicts);
            }
            if mean.abs() > DECISIVE || looks >= line.len() {
                break;
            }
        }
        mean
    }

    /// How many more lines past a side are the board's: the fewest whose support adds up to
    /// something, so that an empty stretch can be crossed.
    fn more_lines(&mut self, side: Side) -> Option<usize> {
        const HOPELESS: f32 = -1.2;
        const WORTH_A_LEAP: f32 = 0.5;
        const LONGEST_STRETCH: usize = 20;
        let room = (self.grid.room(side, self.eye.pixels) + OVERHANG) as usize;
        let totals = (1..=room.min(LONGEST_STRETCH)).scan(0.0, |total, steps| {
            *total += self.line_support(side, steps);
            (*total > HOPELESS).then_some(*total)
        });
        totals
            .zip(1..)
            .find(|&(total, lines)| total > if lines > 1 { WORTH_A_LEAP } else { 0.0 })
            .map(|(_, lines)| lines)
    }

    pub(super) fn grown(mut self) -> Grid {
        /// A pitch is trusted until the grid has grown by half.
        const TRUSTED: f32 = 1.5;
        let mut fitted = [4; 2];
        // For each side, its length when it stopped. Once all have, those that are longer by then are
        // tried again.
        let mut stopped_at = [None; 4];
        while self.grid.counts.iter().all(|&count| count <= Reading::MOST_SIDE) {
            let length = |index: usize, grid: &Grid| grid.counts[1 - Side::ALL[index].axis];
            let mut due: Vec<usize> = (0..4).filter(|&index| stopped_at[index].is_none()).collect();
            if due.is_empty() {
                due.extend(
                    (0..4).filter(|&index| stopped_at[index] != Some(length(index, &self.grid))),
                );
            }
            if due.is_empty() && self.shape.is_none() {
                let (patches, verdicts) = self.eye.look(&self.grid, &self.grid.scattered(16));
                self.learn(&patches, &verdicts);
                self.shape = Shape::of(self.eye.pixels, &self.grid, &self.grounds);
                due.extend((0..4).filter(|_| self.shape.is_some()));
            }
            if due.is_empty() {
                break;
            }
            for index in due {
                let more = self.more_lines(Side::ALL[index]);
                stopped_at[index] = more.is_none().then_some(length(index, &self.grid));
                self.grid.extend(Side::ALL[index], more.unwrap_or(0) as isize);
            }
            if (0..2).any(|axis| self.grid.counts[axis] as f32 > fitted[axis] as f32 * TRUSTED) {
                self.align(12);
                self.grid.fit(&self.eye.edges, DRIFT);
                fitted = self.grid.counts;
            }
        }
        self.trim();
        self.prefer_a_level();
        self.align(30);
        self.grid.fit(&self.eye.edges, DRIFT);
        self.grid
    }

    /// Where one line is hard to call, and decides whether the size is a standard one, it is.
    fn prefer_a_level(&mut self) {
        const HARD_TO_CALL: f32 = 2.0;
        let mut best = (-HARD_TO_CALL, self.grid);
        for (side, lines) in Side::ALL.into_iter().flat_map(|side| [(side, 1), (side, -1)]) {
            let mut changed = self.grid;
            changed.extend(side, lines);
            if changed.is_of_a_level() && changed.room(side, self.eye.pixels) > -OVERHANG {
                let gain = lines as f32 * self.line_support(side, usize::from(lines > 0));
                best = if gain > best.0 { (gain, changed) } else { best };
            }
        }
        self.grid = best.1;
    }

    /// Drops outer lines that passed while they were short, and rulers.
    fn trim(&mut self) {
        const AGAINST: f32 = -0.5;
        for side in Side::ALL {
            while self.grid.counts[side.axis] > 2
                && (self.line_support(side, 0) < AGAINST || self.eye.is_ruler(&self.grid, side, 0))
            {
                self.grid.extend(side, -1);
            }
        }
    }
}
