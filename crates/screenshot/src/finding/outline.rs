//! From a place where edges repeat to the outline of the board that is there.

use alloc::vec::Vec;

use super::{Eye, Grid, Side, Spot, repeats::Repeat};
use crate::{Reading, network::Verdict};

/// A line is first judged by so many of its cells.
const SAMPLE: usize = 5;
/// No one cell's log odds count for more, since a pointer or a banner may hide it.
const STRONGEST: f32 = 4.0;

fn spread(spots: &[Spot], count: usize) -> Vec<Spot> {
    let count = count.min(spots.len());
    (0..count).map(|index| spots[(2 * index + 1) * spots.len() / (2 * count)]).collect()
}

impl Eye<'_> {
    /// A few cells that lie squarely on a board's, if the repeat is one.
    pub(super) fn seed_at(&self, repeat: &Repeat) -> Option<Grid> {
        const FITTED: usize = 5;
        const LEAST_AGREEMENT: f32 = 0.25;
        let mut wide = Grid::round(repeat.centre, repeat.pitch, FITTED);
        wide.fit(&self.edges);
        let mut seed = Grid::round(repeat.centre, wide.pitch, 3);
        if self.align(&mut seed, 9) < LEAST_AGREEMENT {
            return None;
        }
        self.align(&mut seed, 9);
        (self.support(&seed, &seed.spots()) > 0.0).then_some(seed)
    }

    /// Moves a grid onto the cells, by looking at some. Gives how well they agreed on the way.
    fn align(&self, grid: &mut Grid, looks: usize) -> f32 {
        let (_, verdicts) = self.look(grid, &spread(&grid.spots(), looks));
        let [across, down] = [0, 1].map(|axis| {
            let (shift, agreement) = Verdict::common_shift(&verdicts, axis);
            grid.origin[axis] -= shift * grid.pitch[axis];
            agreement
        });
        across.min(down)
    }

    /// The mean log odds that these are cells of a board. A flat one says next to nothing: some
    /// skins draw no lines.
    fn support(&self, grid: &Grid, spots: &[Spot]) -> f32 {
        const FLAT: f32 = -0.1;
        let (patches, verdicts) = self.look(grid, spots);
        let each = patches.iter().zip(&verdicts).map(|(patch, verdict)| match patch.is_flat() {
            true => FLAT,
            false => verdict.cell_odds().clamp(-STRONGEST, STRONGEST),
        });
        each.sum::<f32>() / spots.len() as f32
    }

    fn line_support(&self, grid: &Grid, side: Side, steps: usize) -> f32 {
        const DECISIVE: f32 = 2.5;
        let line = grid.line(side, steps);
        let first = self.support(grid, &spread(&line, SAMPLE));
        if first.abs() > DECISIVE || line.len() <= SAMPLE {
            first
        } else {
            self.support(grid, &line)
        }
    }

    /// How many more lines past a side are the board's: the fewest whose support adds up to
    /// something, so that an empty stretch can be crossed.
    fn more_lines(&self, grid: &Grid, side: Side) -> Option<usize> {
        const HOPELESS: f32 = -1.5;
        const LONGEST_STRETCH: usize = 8;
        /// A last line may lack so much of a cell.
        const OVERHANG: f32 = 0.2;
        let room = (grid.room(side, self.pixels) + OVERHANG) as usize;
        let totals = (1..=room.min(LONGEST_STRETCH)).scan(0.0, |total, steps| {
            *total += self.line_support(grid, side, steps);
            (*total > HOPELESS).then_some(*total)
        });
        totals.zip(1..).find(|&(total, _)| total > 0.0).map(|(_, lines)| lines)
    }

    pub(super) fn grow(&self, mut grid: Grid) -> Grid {
        /// A pitch is trusted until the grid has grown by half.
        const TRUSTED: f32 = 1.5;
        let mut fitted = [4; 2];
        // A side that has stopped is tried again once the others have, since it is longer by then.
        let mut stopped_at = [None; 4];
        while grid.counts.iter().all(|&count| count <= Reading::MOST_SIDE) {
            let is_due = |index: usize, grid: &Grid| {
                stopped_at[index] != Some(grid.counts[1 - Side::ALL[index].axis])
            };
            let mut due: Vec<usize> = (0..4).filter(|&index| stopped_at[index].is_none()).collect();
            if due.is_empty() {
                due.extend((0..4).filter(|&index| is_due(index, &grid)));
            }
            if due.is_empty() {
                break;
            }
            for index in due {
                let side = Side::ALL[index];
                let more = self.more_lines(&grid, side);
                stopped_at[index] = more.is_none().then_some(grid.counts[1 - side.axis]);
                grid.extend(side, more.unwrap_or(0) as isize);
            }
            if (0..2).any(|axis| grid.counts[axis] as f32 > fitted[axis] as f32 * TRUSTED) {
                grid.fit(&self.edges);
                self.align(&mut grid, 11);
                fitted = grid.counts;
            }
        }
        self.trim(&mut grid);
        grid.fit(&self.edges);
        self.align(&mut grid, 31);
        grid
    }

    /// Drops outer lines that passed while they were short, or were part of the seed.
    fn trim(&self, grid: &mut Grid) {
        const AGAINST: f32 = -0.5;
        for side in Side::ALL {
            while grid.counts[side.axis] > 2 && self.line_support(grid, side, 0) < AGAINST {
                grid.extend(side, -1);
            }
        }
    }
}
