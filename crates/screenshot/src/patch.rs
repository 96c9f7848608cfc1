//! One cell and a margin of its neighbours, scaled to a fixed size.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use crate::Pixels;

/// In the patch's own pixels.
pub const SIDE: usize = 32;
pub(crate) const MARGIN: usize = 4;
pub(crate) const CELL: usize = SIDE - 2 * MARGIN;
/// What the network is given for each pixel.
pub const CHANNELS: usize = 4;

/// The middle of the cell, where its glyph is and its border is not.
const MIDDLE: Range<usize> = 7..25;

pub(crate) type Colour = [u8; 3];

#[derive(Clone)]
pub struct Patch([[Colour; SIDE]; SIDE]);

/// Shares are counted in so many parts, which lets a row be summed in 16 bits.
const WHOLE: u16 = 256;

/// The picture's pixels under each of the patch's along an axis.
struct Shares {
    /// A pixel and its share, for each of the patch's in turn.
    all: Vec<(usize, u16)>,
    ends: [usize; SIDE + 1],
}

impl Shares {
    /// A patch that enlarges still averages over a whole pixel, which interpolates.
    fn new(start: f32, pitch: f32, limit: usize) -> Self {
        let (step, mut shares) = (pitch / CELL as f32, Self { all: Vec::new(), ends: [0; _] });
        let reach = step.max(1.0);
        for index in 0..SIDE {
            let from = start + (index as f32 - MARGIN as f32 + 0.5) * step - reach / 2.0;
            let before = |pixel: usize| {
                (((pixel as f32 - from) / reach).clamp(0.0, 1.0) * f32::from(WHOLE)) as u16
            };
            let pixels = from as usize..((from + reach + 1.0) as usize).min(limit);
            shares.all.extend(pixels.map(|pixel| (pixel, before(pixel + 1) - before(pixel))));
            shares.ends[index + 1] = shares.all.len();
        }
        shares
    }

    fn of(&self, index: usize) -> &[(usize, u16)] {
        &self.all[self.ends[index]..self.ends[index + 1]]
    }
}

impl Patch {
    /// Of the cell with this top left corner and these sides. Outside the picture all is black.
    pub fn cut(pixels: &Pixels, [left, top]: [f32; 2], [width, height]: [f32; 2]) -> Self {
        let (across, down) =
            (Shares::new(left, width, pixels.width), Shares::new(top, height, pixels.height));
        let mut patch = Self([[[0; 3]; SIDE]; SIDE]);
        let Some((&(first, _), &(last, _))) = across.all.first().zip(across.all.last()) else {
            return patch;
        };
        let mut line = vec![0u16; (last + 1 - first) * 3];
        for (index, row) in patch.0.iter_mut().enumerate() {
            line.fill(0);
            for &(y, share) in down.of(index) {
                let parts = &pixels.row(y)[first * 3..];
                line.iter_mut().zip(parts).for_each(|(sum, &part)| *sum += u16::from(part) * share);
            }
            let (colours, whole) = (line.as_chunks::<3>().0, u32::from(WHOLE).pow(2));
            for (index, colour) in row.iter_mut().enumerate() {
                let mut sums = [whole / 2; 3];
                for &(x, share) in across.of(index) {
                    let found = colours[x - first];
                    sums = core::array::from_fn(|part| {
                        sums[part] + u32::from(found[part]) * u32::from(share)
                    });
                }
                *colour = sums.map(|sum| (sum / whole) as u8);
            }
        }
        patch
    }

    /// Of a counter's glyph with this left, top, width and height.
    pub fn of_glyph(pixels: &Pixels, [left, top, width, height]: [f32; 4]) -> Self {
        let side = 1.4 * height;
        Self::cut(pixels, [left + (width - side) / 2.0, top + (height - side) / 2.0], [side; 2])
    }

    fn within(&self, span: Range<usize>) -> impl Iterator<Item = &Colour> + Clone {
        self.0[span.clone()].iter().flat_map(move |row| &row[span.clone()])
    }

    /// The cell's median colour, which is that of its ground.
    pub(crate) fn ground(&self) -> Colour {
        let mut counts = [[0u16; 256]; 3];
        for colour in self.within(MARGIN..MARGIN + CELL) {
            counts.iter_mut().zip(colour).for_each(|(counts, &part)| counts[part as usize] += 1);
        }
        counts.map(|counts| {
            let mut seen = 0;
            let is_past_half = |&count: &u16| {
                seen += usize::from(count);
                seen * 2 >= CELL * CELL
            };
            counts.iter().position(is_past_half).unwrap_or(0) as u8
        })
    }

    /// Every colour is taken against the ground, so that light and dark skins look alike. Three
    /// channels have the square root of the difference, which brings faint lines out. The fourth has
    /// its plain size against the glyph's strongest, which keeps the glyph's shape.
    pub fn features(&self, features: &mut [f32]) {
        /// So that noise on an empty cell is not blown up into a glyph.
        const FAINTEST_INK: i32 = 48;
        const STRONGEST: f32 = 1.5;
        let ground = self.ground();
        let differences = |colour: &Colour| -> [i32; 3] {
            core::array::from_fn(|part| i32::from(colour[part]) - i32::from(ground[part]))
        };
        let ink = |colour: &Colour| differences(colour).iter().map(|part| part.abs()).sum::<i32>();
        let scale = 1.0 / self.within(MIDDLE).map(ink).fold(FAINTEST_INK, i32::max) as f32;
        let roots: [f32; 256] = core::array::from_fn(|size| libm::sqrtf(size as f32 / 128.0));
        let root = |part: i32| roots[usize::from(part.unsigned_abs() as u8)].copysign(part as f32);
        for (colour, channels) in self.0.as_flattened().iter().zip(features.as_chunks_mut().0) {
            let [red, green, blue] = differences(colour).map(root);
            *channels = [red, green, blue, (ink(colour) as f32 * scale).min(STRONGEST)];
        }
    }

    /// Whether it is all of one colour but for noise, and so could be anywhere. A faint line survives
    /// in the means of the rows and columns, and noise does not.
    pub(crate) fn is_flat(&self) -> bool {
        const NOISE: u32 = 2 * SIDE as u32;
        let mut lines = [[[0u32; 3]; SIDE]; 2];
        for (index, colour) in self.0.as_flattened().iter().enumerate() {
            for (axis, at) in [index % SIDE, index / SIDE].into_iter().enumerate() {
                lines[axis][at]
                    .iter_mut()
                    .zip(colour)
                    .for_each(|(sum, &part)| *sum += u32::from(part));
            }
        }
        let middle = lines[0][SIDE / 2];
        lines
            .as_flattened()
            .iter()
            .all(|line| (0..3).all(|part| line[part].abs_diff(middle[part]) <= NOISE))
    }

    /// How far two glyphs are apart: the root mean square of the difference, in levels of 255.
    pub(crate) fn glyph_distance(&self, other: &Self) -> f32 {
        let of_row = |y: usize| {
            let [own, others] = [self, other].map(|patch| patch.0[y][MIDDLE].as_flattened());
            own.iter().zip(others).map(|(&a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
        };
        libm::sqrtf(MIDDLE.map(of_row).sum::<u32>() as f32 / (MIDDLE.len().pow(2) * 3) as f32)
    }

    /// Whether it shows a glyph that keeps to the middle third of the cell, and so has too few pixels.
    pub(crate) fn has_tiny_glyph(&self) -> bool {
        const CORE: Range<usize> = 12..20;
        const FAINTEST: u32 = 45;
        let ground = self.ground();
        let ink = |colour: &Colour| {
            (0..3).map(|part| u32::from(colour[part].abs_diff(ground[part]))).sum::<u32>()
        };
        let strongest = self.within(MIDDLE).map(ink).max().unwrap_or(0);
        let [core, all] = [CORE, MIDDLE]
            .map(|span| self.within(span).filter(|colour| 2 * ink(colour) > strongest).count());
        strongest > FAINTEST && core == all
    }

    /// How far the glyph is from no glyph.
    pub(crate) fn ink(&self) -> f32 {
        self.glyph_distance(&Self([[self.ground(); SIDE]; SIDE]))
    }

    /// The cell's colours in blocks, which average noise away and keep a bevel. The outermost pixels
    /// are left out, since a neighbour or the frame bleeds into them.
    pub(crate) fn shading(&self) -> Shading {
        const BOUNDS: [usize; BLOCKS + 1] = [5, 8, 12, 16, 20, 24, 27];
        Shading(core::array::from_fn(|index| {
            let span = |block: usize| BOUNDS[block]..BOUNDS[block + 1];
            let (rows, columns) = (span(index / 3 / BLOCKS), span(index / 3 % BLOCKS));
            let count = rows.len() * columns.len();
            let colours = self.0[rows].iter().flat_map(|row| &row[columns.clone()]);
            colours.map(|colour| f32::from(colour[index % 3])).sum::<f32>() / count as f32
        }))
    }
}

const BLOCKS: usize = 6;

#[derive(Clone)]
pub(crate) struct Shading([f32; BLOCKS * BLOCKS * 3]);

impl Shading {
    /// The root mean square of the difference, in levels of 255.
    pub(crate) fn distance(&self, other: &Self) -> f32 {
        self.distance_in(other, |_| true)
    }

    /// Of the blocks round the edge, where no glyph is.
    pub(crate) fn rim_distance(&self, other: &Self) -> f32 {
        self.distance_in(other, |place| place.iter().any(|at| [0, BLOCKS - 1].contains(at)))
    }

    /// Of the first line of blocks along an axis, or the last.
    pub(crate) fn edge_distance(&self, other: &Self, axis: usize, is_last: bool) -> f32 {
        self.distance_in(other, |place| place[axis] == if is_last { BLOCKS - 1 } else { 0 })
    }

    fn distance_in(&self, other: &Self, is_wanted: impl Fn([usize; 2]) -> bool) -> f32 {
        let (mut squares, mut count) = (0.0, 0.0);
        for block in
            (0..BLOCKS * BLOCKS).filter(|block| is_wanted([block % BLOCKS, block / BLOCKS]))
        {
            let difference = |part: usize| self.0[block * 3 + part] - other.0[block * 3 + part];
            squares += (0..3).map(|part| difference(part) * difference(part)).sum::<f32>();
            count += 3.0;
        }
        libm::sqrtf(squares / count)
    }
}
