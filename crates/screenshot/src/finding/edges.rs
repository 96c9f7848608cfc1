//! Where a picture has straight edges.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use crate::Pixels;

/// An edge is averaged along so many pixels, which a line survives and noise does not.
pub(super) const STRIP: usize = 8;

/// The edges that are crossed when going along one axis. The picture is cut into strips that run that
/// way, and each has the strength of the edge before every pixel.
pub(super) struct Edges {
    pub(super) length: usize,
    pub(super) strips: usize,
    strengths: Vec<u8>,
}

impl Edges {
    /// Across, and down.
    pub(super) fn of(pixels: &Pixels) -> [Self; 2] {
        /// Green counts twice in a pixel's brightness, so white is four times 255.
        const WHITE: usize = 4 * 255;
        // By the logarithm, a faint grid weighs nearly as much as a black frame.
        let strength = |step: usize| (45.0 * libm::log1pf(step as f32 / (4 * STRIP) as f32)) as u8;
        let strength: Vec<u8> = (0..=WHITE * STRIP).map(strength).collect();
        let [width, height] = pixels.sides();
        let empty = |length, strips| Self { length, strips, strengths: vec![0; length * strips] };
        let (mut across, mut down) = (empty(width, height / STRIP), empty(height, width / STRIP));
        let (mut line, mut columns) = (vec![0u16; width], vec![0u16; width]);
        let mut above = vec![0u16; down.strips];
        for y in 0..height {
            for (bright, &[red, green, blue]) in line.iter_mut().zip(pixels.row(y).as_chunks().0) {
                *bright = u16::from(red) + 2 * u16::from(green) + u16::from(blue);
            }
            for (strip, run) in line.as_chunks::<STRIP>().0.iter().enumerate() {
                let sum: u16 = run.iter().sum();
                let step = core::mem::replace(&mut above[strip], sum).abs_diff(sum);
                if y > 0 && step > 0 {
                    down.strengths[strip * height + y] = strength[usize::from(step)];
                }
            }
            columns.iter_mut().zip(&line).for_each(|(sum, bright)| *sum += bright);
            if y % STRIP == STRIP - 1 {
                let strip = &mut across.strengths[y / STRIP * width..][1..width];
                for (edge, pair) in strip.iter_mut().zip(columns.windows(2)) {
                    *edge = strength[usize::from(pair[0].abs_diff(pair[1]))];
                }
                columns.fill(0);
            }
        }
        [across, down]
    }

    fn strip(&self, index: usize) -> &[u8] {
        &self.strengths[index * self.length..][..self.length]
    }

    /// As if the picture were half the size, but a thin line keeps its strength.
    pub(super) fn halved(&self) -> Self {
        let (length, strips) = (self.length / 2, self.strips / 2);
        let mut strengths = Vec::with_capacity(length * strips);
        for index in 0..strips {
            let [one, other] = [0, 1].map(|half| self.strip(2 * index + half).as_chunks::<2>().0);
            let joined = |(a, b): (&[u8; 2], &[u8; 2])| a[0].max(a[1]).midpoint(b[0].max(b[1]));
            strengths.extend(one.iter().zip(other).map(joined));
        }
        Self { length, strips, strengths }
    }

    /// The mean strength at each pixel of a span, over some strips. What is outside is left out.
    pub(super) fn profile(&self, span: Range<usize>, strips: Range<usize>) -> Vec<f32> {
        let span = span.start.min(self.length)..span.end.min(self.length);
        let strips = strips.start..strips.end.min(self.strips);
        let mut sums = vec![0u32; span.len()];
        for index in strips.clone() {
            let strip = &self.strip(index)[span.clone()];
            sums.iter_mut().zip(strip).for_each(|(sum, &edge)| *sum += u32::from(edge));
        }
        let scale = 1.0 / strips.len().max(1) as f32;
        sums.into_iter().map(|sum| sum as f32 * scale).collect()
    }
}
