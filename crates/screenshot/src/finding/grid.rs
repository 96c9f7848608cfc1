//! A rectangle of equal cells on a picture.

use alloc::vec::Vec;
use core::{f32::consts::TAU, ops::Range};

use binkan_grid::Edge;
use binkan_mines::Level;

use super::edges::{Edges, STRIP};
use crate::{Pixels, patch::Patch};

/// Each pair is across and then down, in pixels. The pitch is from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    pub(crate) origin: [f32; 2],
    pub(crate) pitch: [f32; 2],
    pub(crate) counts: [usize; 2],
}

/// One of a grid's four sides.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub(crate) axis: usize,
    /// The right or the bottom.
    pub(crate) is_far: bool,
}

impl Side {
    pub(crate) const ALL: [Self; 4] = [
        Self { axis: 0, is_far: false },
        Self { axis: 1, is_far: false },
        Self { axis: 0, is_far: true },
        Self { axis: 1, is_far: true },
    ];

    pub(crate) fn edge(self) -> Edge {
        [[Edge::Left, Edge::Right], [Edge::Top, Edge::Bottom]][self.axis][usize::from(self.is_far)]
    }
}

/// A column and a row, which may be outside the grid.
pub(crate) type Spot = [i32; 2];

/// So many of a line's cells, evenly apart.
pub(crate) fn spread(spots: &[Spot], count: usize) -> Vec<Spot> {
    let count = count.min(spots.len());
    (0..count).map(|index| spots[(2 * index + 1) * spots.len() / (2 * count)]).collect()
}

impl Grid {
    pub(super) fn round(centre: [f32; 2], pitch: [f32; 2], count: usize) -> Self {
        let origin = [0, 1].map(|axis| centre[axis] - pitch[axis] * count as f32 / 2.0);
        Self { origin, pitch, counts: [count; 2] }
    }

    pub(crate) fn span(&self, axis: usize) -> Range<f32> {
        self.origin[axis]..self.origin[axis] + self.pitch[axis] * self.counts[axis] as f32
    }

    pub(crate) fn centre(&self) -> [f32; 2] {
        [0, 1].map(|axis| self.span(axis).start.midpoint(self.span(axis).end))
    }

    pub(crate) fn contains(&self, point: [f32; 2]) -> bool {
        (0..2).all(|axis| self.span(axis).contains(&point[axis]))
    }

    /// In reading order.
    pub(crate) fn spots(&self) -> Vec<Spot> {
        let [columns, rows] = self.counts.map(|count| count as i32);
        (0..rows * columns).map(|index| [index % columns, index / columns]).collect()
    }

    /// So many cells, evenly over both axes: they go across by steps of the golden ratio.
    pub(super) fn scattered(&self, count: usize) -> Vec<Spot> {
        let [columns, rows] = self.counts;
        let spot = |index: usize| {
            [(index * 618 + 500) % 1000 * columns / 1000, (2 * index + 1) * rows / (2 * count)]
        };
        if columns * rows <= count {
            self.spots()
        } else {
            (0..count).map(|index| spot(index).map(|at| at as i32)).collect()
        }
    }

    /// Whether it has a standard size, upright or on its side.
    pub(crate) fn is_of_a_level(&self) -> bool {
        let mut sizes = Level::ALL.iter().map(|level| level.field().size());
        sizes.any(|size| {
            [[size.width(), size.height()], [size.height(), size.width()]].contains(&self.counts)
        })
    }

    /// The line of cells so many steps past a side. With 0 it is the grid's own last line.
    pub(crate) fn line(&self, Side { axis, is_far }: Side, steps: usize) -> Vec<Spot> {
        let at = if is_far { (self.counts[axis] - 1 + steps) as i32 } else { -(steps as i32) };
        let spot = |along: i32| if axis == 0 { [at, along] } else { [along, at] };
        (0..self.counts[1 - axis] as i32).map(spot).collect()
    }

    /// The grid's own last line on a side, as indices in reading order.
    pub(crate) fn along(&self, side: Side) -> Vec<usize> {
        let index = |[column, row]: Spot| row as usize * self.counts[0] + column as usize;
        self.line(side, 0).into_iter().map(index).collect()
    }

    /// The cells that would fit between a side and the picture's edge.
    pub(crate) fn room(&self, Side { axis, is_far }: Side, pixels: &Pixels) -> f32 {
        let span = self.span(axis);
        (if is_far { pixels.sides()[axis] as f32 - span.end } else { span.start })
            / self.pitch[axis]
    }

    /// Moves a side out by so many lines, or in.
    pub(super) fn extend(&mut self, Side { axis, is_far }: Side, lines: isize) {
        self.counts[axis] = self.counts[axis].saturating_add_signed(lines);
        if !is_far {
            self.origin[axis] -= self.pitch[axis] * lines as f32;
        }
    }

    pub(crate) fn patch(&self, spot: Spot, zoom: f32, pixels: &Pixels) -> Patch {
        let inset = (1.0 - 1.0 / zoom) / 2.0;
        let corner =
            [0, 1].map(|axis| self.origin[axis] + self.pitch[axis] * (spot[axis] as f32 + inset));
        Patch::cut(pixels, corner, self.pitch.map(|pitch| pitch / zoom))
    }

    /// Corrects an axis by the shifts that the network saw in some columns or rows: their mean moves
    /// it, and their trend stretches it. Gives the length of their mean.
    pub(super) fn follow(&mut self, axis: usize, shifts: &[(i32, [f32; 2])]) -> f32 {
        /// Holds the trend back where few or faint shifts show one.
        const CAUTION: f32 = 6.0;
        let [cosine, sine] = [0, 1].map(|part| {
            shifts.iter().map(|(_, shift)| shift[part]).sum::<f32>() / shifts.len() as f32
        });
        let weight = |[x, y]: [f32; 2]| x * x + y * y;
        let total = shifts.iter().map(|&(_, shift)| weight(shift)).sum::<f32>().max(f32::EPSILON);
        let middle =
            shifts.iter().map(|&(at, shift)| at as f32 * weight(shift)).sum::<f32>() / total;
        let (mut rise, mut run) = (0.0, CAUTION);
        for &(at, [x, y]) in shifts {
            let past_mean = libm::atan2f(y * cosine - x * sine, x * cosine + y * sine) / TAU;
            let lever = at as f32 - middle;
            rise += weight([x, y]) * lever * past_mean;
            run += weight([x, y]) * lever * lever;
        }
        let (shift, trend) = (libm::atan2f(sine, cosine) / TAU, rise / run);
        self.origin[axis] -= self.pitch[axis] * (shift - trend * (middle + 0.5));
        self.pitch[axis] *= 1.0 - trend;
        libm::hypotf(cosine, sine)
    }

    /// Corrects the pitch about the grid's centre, making it up to `most_drift` cells longer or shorter.
    /// With the right one, the edges pile up on the same places when the cells are laid over each other.
    pub(super) fn fit(&mut self, edges: &[Edges; 2], most_drift: f32) {
        const TRIES_EACH_WAY: i32 = 16;
        let centre = self.centre();
        for (axis, edges) in edges.iter().enumerate() {
            let (span, other, count) = (self.span(axis), self.span(1 - axis), self.counts[axis]);
            let first = (span.start - self.pitch[axis]) as usize;
            let profile = edges.profile(
                first..(span.end + self.pitch[axis]) as usize,
                other.start as usize / STRIP..other.end as usize / STRIP + 1,
            );
            let mut totals = alloc::vec![0.0];
            profile.iter().for_each(|edge| totals.push(totals[totals.len() - 1] + edge));
            let tried = (-TRIES_EACH_WAY..=TRIES_EACH_WAY).map(|step| {
                let drift = most_drift * step as f32 / TRIES_EACH_WAY as f32;
                let pitch = self.pitch[axis] * (1.0 + drift / count as f32);
                let start = centre[axis] - pitch * count as f32 / 2.0;
                (sharpness(&totals, start - first as f32, pitch, count), pitch, start)
            });
            if let Some((1e-3.., pitch, start)) = tried.max_by(|a, b| a.0.total_cmp(&b.0)) {
                (self.pitch[axis], self.origin[axis]) = (pitch, start);
            }
        }
    }
}

/// The variance of a profile that is folded at a pitch. `totals` are the profile's running sums.
fn sharpness(totals: &[f32], start: f32, pitch: f32, count: usize) -> f32 {
    const BINS: usize = 32;
    /// Both ends are left out by so much of a cell, or the board's own border would pull at them.
    const TRIMMED: f32 = 0.5;
    let total_at = |at: f32| {
        let (index, last) = (at.max(0.0) as usize, totals.len() - 1);
        let (before, after) = (totals[index.min(last)], totals[(index + 1).min(last)]);
        before + (after - before) * (at.max(0.0) - index as f32)
    };
    let reach = (pitch / BINS as f32).max(1.0);
    let bins: [f32; BINS] = core::array::from_fn(|bin| {
        let at = |cell: usize| start + (cell as f32 + TRIMMED + bin as f32 / BINS as f32) * pitch;
        let sums =
            (0..count - 1).map(|cell| total_at(at(cell) + reach) - total_at(at(cell) - reach));
        sums.sum::<f32>() / reach
    });
    let mean = bins.iter().sum::<f32>() / BINS as f32;
    bins.iter().map(|bin| (bin - mean) * (bin - mean)).sum()
}
