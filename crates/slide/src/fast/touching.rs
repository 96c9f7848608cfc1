//! The learnt terms of [`Pairs`] on a board of any size, for the stages before the finish.

use alloc::vec::Vec;

use binkan_grid::Cell;

use super::{
    beam::Slide,
    finish::pairs::{AROUND, NO_TILE, Pairs, offset_of},
};
use crate::{Shape, shape::NO_CELL};

pub(super) struct Touching<'a> {
    pairs: &'a Pairs,
    /// By cell, its neighbours in the order of [`AROUND`].
    neighbours: Vec<[u16; AROUND.len()]>,
    /// By cell, its place on a board so wide that a difference of places tells rows and columns apart.
    places: Vec<u32>,
    /// By tile, its home's place plus the largest difference. The blank's is beyond them all.
    homes: Vec<u32>,
    /// By a tile's entry in `homes` less its cell's place. The last is for the blank.
    offsets: Vec<u8>,
}

impl<'a> Touching<'a> {
    pub(super) fn new(pairs: &'a Pairs, shape: Shape) -> Self {
        let (width, height) = (shape.width(), shape.height());
        let stride = 2 * width - 1;
        let places: Vec<u32> =
            shape.cells().map(|cell| (cell.row() * stride + cell.column()) as u32).collect();
        let furthest = places[shape.area() - 1];
        let homes = [u32::MAX].into_iter().chain(places.iter().map(|place| place + furthest));
        let offset = |index: usize| {
            offset_of([index / stride, index % stride], [height - 1, width - 1]) as u8
        };
        let around = |cell: Cell| {
            AROUND.map(|[down, across]| {
                let row = cell.row().checked_add_signed(down).filter(|&row| row < height);
                let column = cell.column().checked_add_signed(across).filter(|&it| it < width);
                row.zip(column).map_or(NO_CELL, |(row, column)| (row * width + column) as u16)
            })
        };
        Self {
            pairs,
            neighbours: shape.cells().map(around).collect(),
            homes: homes.collect(),
            offsets: (0..=2 * furthest as usize).map(offset).chain([NO_TILE]).collect(),
            places,
        }
    }

    /// What a slide adds to the terms.
    #[inline]
    pub(super) fn change(&self, numbers: &[u16], Slide { number, from, to }: Slide) -> i32 {
        self.round(numbers, number, to, from) - self.round(numbers, number, from, from)
    }

    /// The terms that a tile would have on a cell, with the one that it stands on empty.
    #[inline(always)]
    fn round(&self, numbers: &[u16], number: u16, cell: usize, emptied: usize) -> i32 {
        let mut offsets = [NO_TILE; AROUND.len()];
        for (offset, other) in offsets.iter_mut().zip(self.neighbours[cell]) {
            let other = usize::from(other);
            if let Some(&neighbour) = numbers.get(other) {
                *offset = self.offset(if other == emptied { 0 } else { neighbour }, other);
            }
        }
        self.pairs.sum(self.offset(number, cell), offsets)
    }

    #[inline(always)]
    fn offset(&self, number: u16, cell: usize) -> u8 {
        let index = (self.homes[usize::from(number)] - self.places[cell]) as usize;
        self.offsets[index.min(self.offsets.len() - 1)]
    }
}
