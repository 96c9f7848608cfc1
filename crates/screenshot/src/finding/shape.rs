//! Covered cells that are drawn as one shape, with no lines between them. Nothing repeats inside it,
//! so it is followed by its colour.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Grid, Side, Spot};
use crate::{Pixels, patch::Colour};

/// In levels of 255, summed over red, green and blue. A shape that stands out more may vary more.
const SAME: RangeInclusive<u32> = 14..=54;
const OTHER: u32 = 36;

fn distance(one: Colour, other: Colour) -> u32 {
    one.into_iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

/// The colour so far across and down a cell, as the mean of four points, which evens out noise.
fn colour_at(pixels: &Pixels, grid: &Grid, spot: Spot, shares: [f32; 2]) -> Option<Colour> {
    let [x, y] = [0, 1]
        .map(|axis| grid.origin[axis] + grid.pitch[axis] * (spot[axis] as f32 + shares[axis]));
    let mut sums = [0; 3];
    for [across, down] in [[-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5], [0.5, 0.5]] {
        sums.iter_mut()
            .zip(pixels.at([x + across, y + down])?)
            .for_each(|(sum, part)| *sum += u16::from(part));
    }
    Some(sums.map(|sum| (sum / 4) as u8))
}

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    colour: Colour,
    tolerance: u32,
}

impl Shape {
    /// The commonest colour that runs from one of a grid's cells into the next, and is no ground of its numbers.
    pub(crate) fn of(pixels: &Pixels, grid: &Grid, grounds: &[Colour]) -> Option<Self> {
        const FEWEST_JOINS: usize = 2;
        let mut wider = *grid;
        Side::ALL.into_iter().for_each(|side| wider.extend(side, 1));
        let joins = |spot: Spot| {
            let colour = colour_at(pixels, &wider, spot, [0.5, 0.5])?;
            // One number's ground may have been taken from a misplaced patch.
            let mut apart: Vec<u32> =
                grounds.iter().map(|&ground| distance(ground, colour)).collect();
            apart.sort_unstable();
            let apart = *apart.get(grounds.len() / 10)?;
            let (shape, is_own) = (
                Self { colour, tolerance: (apart / 4).clamp(*SAME.start(), *SAME.end()) },
                apart > OTHER,
            );
            let is_joined =
                |axis| shape.crosses(pixels, &wider, spot, Side { axis, is_far: true }, 0.7);
            (is_own && shape.fills(pixels, &wider, spot) && (is_joined(0) || is_joined(1)))
                .then_some(shape)
        };
        // The line round the grid may be a frame, so the shape must be inside it too.
        let is_inside =
            |spot: &Spot| (0..2).all(|axis| (1..=grid.counts[axis] as i32).contains(&spot[axis]));
        let found: Vec<(Spot, Self)> = wider
            .scattered(400)
            .into_iter()
            .filter_map(|spot| Some((spot, joins(spot)?)))
            .collect();
        let count =
            |shape: &Self| found.iter().filter(|(_, other)| shape.is_like(other.colour)).count();
        let shape = found
            .iter()
            .filter(|(spot, _)| is_inside(spot))
            .map(|&(_, shape)| shape)
            .max_by_key(count)?;
        // A skin with lines has covered cells that are not joined.
        let filled =
            grid.scattered(200).into_iter().filter(|&spot| shape.fills(pixels, grid, spot));
        let is_parted = |&spot: &Spot| {
            (0..2).any(|axis| {
                let mut next = spot;
                next[axis] += 1;
                shape.fills(pixels, grid, next)
                    && !shape.crosses(pixels, grid, spot, Side { axis, is_far: true }, 0.5)
            })
        };
        let is_merged = filled.filter(is_parted).count() * 3 <= count(&shape);
        (count(&shape) >= FEWEST_JOINS && is_merged && !shape.is_backdrop(pixels, grid))
            .then_some(shape)
    }

    /// Whether its colour also lies round the board, so that following it would lead astray.
    fn is_backdrop(self, pixels: &Pixels, grid: &Grid) -> bool {
        let [right, bottom] = pixels.sides().map(|side| side as f32 - 1.0);
        let rim = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().flat_map(|share| {
            [
                [share * right, 0.0],
                [share * right, bottom],
                [0.0, share * bottom],
                [right, share * bottom],
            ]
        });
        let is_far = |point: &[f32; 2]| {
            (0..2).any(|axis| {
                !(grid.span(axis).start - grid.pitch[axis]..grid.span(axis).end + grid.pitch[axis])
                    .contains(&point[axis])
            })
        };
        let far: Vec<Colour> = rim.filter(is_far).filter_map(|point| pixels.at(point)).collect();
        far.len() > 10
            && far.iter().filter(|&&colour| self.is_like(colour)).count() * 4 > far.len() * 3
    }

    fn is_like(self, colour: Colour) -> bool {
        distance(colour, self.colour) <= self.tolerance
    }

    fn is_at(self, pixels: &Pixels, grid: &Grid, spot: Spot, shares: [f32; 2]) -> bool {
        colour_at(pixels, grid, spot, shares).is_some_and(|colour| self.is_like(colour))
    }

    pub(crate) fn fills(self, pixels: &Pixels, grid: &Grid, spot: Spot) -> bool {
        // The grid may have drifted a little where there was nothing to hold it.
        let points = [0.3, 0.5, 0.7]
            .into_iter()
            .flat_map(|across| [0.3, 0.5, 0.7].map(|down| [across, down]));
        points.into_iter().all(|shares| self.is_at(pixels, grid, spot, shares))
    }

    /// Whether it runs unbroken from a cell's middle over one side, to so much of a cell beyond.
    pub(crate) fn crosses(
        self,
        pixels: &Pixels,
        grid: &Grid,
        spot: Spot,
        Side { axis, is_far }: Side,
        beyond: f32,
    ) -> bool {
        let steps = ((0.5 + beyond) * grid.pitch[axis].min(64.0)) as usize + 1;
        (0..=steps).all(|step| {
            let (mut shares, way) = ([0.5; 2], if is_far { 1.0 } else { -1.0 });
            shares[axis] += way * (0.5 + beyond) * step as f32 / steps as f32;
            self.is_at(pixels, grid, spot, shares)
        })
    }

    /// Whether it fills any cell of a line.
    pub(crate) fn is_in(self, pixels: &Pixels, grid: &Grid, line: &[Spot]) -> bool {
        line.iter().any(|&spot| self.fills(pixels, grid, spot))
    }
}
