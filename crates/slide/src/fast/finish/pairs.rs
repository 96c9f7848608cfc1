//! A term of the guide for each two tiles that touch, at a side or a corner.
//!
//! The term depends only on how far each of the two is from home, so all cells share it. It tells
//! tiles that are in each other's way from tiles that can travel together.
//!
//! ```text
//! weights = table, table, table      one for each of the steps
//! table   = term, term, ...          by the first tile's offset and then the second's
//! term                               16 bits, with the low byte first
//! ```

use alloc::{vec, vec::Vec};
use core::array;

use super::{BLANK, CELLS, Homes, SIDE};

/// Further from home than so many rows or columns counts as this far.
const REACH: usize = 3;
const SPAN: usize = 2 * REACH + 1;
pub const OFFSETS: usize = SPAN * SPAN;
/// In place of an offset, for the blank and beyond the edge. Its terms are 0.
pub(crate) const NO_TILE: u8 = OFFSETS as u8;
/// `% ROOM` changes no offset, but spares a bounds check.
const ROOM: usize = OFFSETS.next_power_of_two();

/// The rows and columns from the first tile to the second. The other five ways are these reversed,
/// or mirrored in the diagonal.
pub const STEPS: [[isize; 2]; 3] = [[0, 1], [1, 1], [1, -1]];
pub(crate) const AROUND: [[isize; 2]; 8] =
    [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/// The way from a cell to a home, as one number.
pub fn offset(home: usize, cell: usize) -> usize {
    offset_of([home / SIDE, home % SIDE], [cell / SIDE, cell % SIDE])
}

/// The same from their rows and columns.
pub(crate) fn offset_of(home: [usize; 2], cell: [usize; 2]) -> usize {
    let along = |axis: usize| (home[axis] + REACH).saturating_sub(cell[axis]).min(2 * REACH);
    along(0) * SPAN + along(1)
}

/// Each tile's offset, inside a border that gives every cell eight neighbours.
#[derive(Clone, Copy)]
pub(super) struct Offsets([u8; CELLS / SIDE * Offsets::WIDTH + 2 * Offsets::BORDER]);

impl Offsets {
    const WIDTH: usize = SIDE + 1;
    const BORDER: usize = Self::WIDTH + 1;

    pub(super) fn of(homes: &Homes) -> Self {
        let mut offsets = Self(array::from_fn(|_| NO_TILE));
        for (cell, &home) in homes.iter().enumerate().filter(|(_, home)| **home != BLANK) {
            offsets.0[Self::place(cell as u8)] = offset(home.into(), cell) as u8;
        }
        offsets
    }

    #[inline(always)]
    fn place(cell: u8) -> usize {
        const PLACES: [u8; CELLS] = {
            let (mut places, mut cell) = ([0; CELLS], 0);
            while cell < CELLS {
                places[cell] = (Offsets::BORDER + cell + cell / SIDE) as u8;
                cell += 1;
            }
            places
        };
        PLACES[usize::from(cell)].into()
    }
}

pub(crate) struct Pairs {
    /// By a tile's offset, the way to its neighbour, and the neighbour's offset.
    terms: Vec<[[i16; ROOM]; AROUND.len()]>,
    /// By home and cell.
    offsets: Vec<[u8; CELLS]>,
}

impl Pairs {
    pub(super) fn read(weights: &[u8]) -> Self {
        let mut terms = vec![[[0; ROOM]; AROUND.len()]; ROOM];
        let way =
            |step| AROUND.iter().position(|&it| it == step).expect("a step is to a neighbour");
        let mirrored = |offset: usize| offset % SPAN * SPAN + offset / SPAN;
        for (table, [down, across]) in weights.chunks(2 * OFFSETS * OFFSETS).zip(STEPS) {
            let ways =
                [[down, across], [-down, -across], [across, down], [-across, -down]].map(way);
            for (index, &bytes) in table.as_chunks().0.iter().enumerate() {
                let (one, other) = (index / OFFSETS, index % OFFSETS);
                let twins = [one, other].map(mirrored);
                let seen = [[one, other], [other, one], twins, [twins[1], twins[0]]];
                for (way, [own, neighbour]) in ways.into_iter().zip(seen) {
                    terms[own][way][neighbour] += i16::from_le_bytes(bytes);
                }
            }
        }
        let offsets = (0..CELLS).map(|home| array::from_fn(|cell| offset(home, cell) as u8));
        Self { terms, offsets: offsets.collect() }
    }

    /// What a tile's slide would add to the terms. The offsets are left as they were.
    #[inline(always)]
    pub(super) fn change(&self, offsets: &mut Offsets, home: u8, from: u8, to: u8) -> i32 {
        let after = self.offsets[usize::from(home)][usize::from(to)];
        let (from, to) = (Offsets::place(from), Offsets::place(to));
        let before = core::mem::replace(&mut offsets.0[from], NO_TILE);
        let change = self.round(offsets, after, to) - self.round(offsets, before, from);
        offsets.0[from] = before;
        change
    }

    #[inline(always)]
    pub(super) fn slide(&self, offsets: &mut Offsets, home: u8, from: u8, to: u8) {
        offsets.0[Offsets::place(to)] = self.offsets[usize::from(home)][usize::from(to)];
        offsets.0[Offsets::place(from)] = NO_TILE;
    }

    #[inline(always)]
    fn round(&self, offsets: &Offsets, own: u8, place: usize) -> i32 {
        let near = &offsets.0[place - Offsets::BORDER..=place + Offsets::BORDER];
        let at = |[down, across]: [isize; 2]| down * Offsets::WIDTH as isize + across;
        self.sum(own, AROUND.map(|step| near[Offsets::BORDER.wrapping_add_signed(at(step))]))
    }

    /// The terms of a tile with its neighbours, from their offsets in the order of [`AROUND`].
    #[inline(always)]
    pub(crate) fn sum(&self, own: u8, neighbours: [u8; AROUND.len()]) -> i32 {
        let mut sum = 0;
        for (terms, neighbour) in self.terms[usize::from(own)].iter().zip(neighbours) {
            sum += i32::from(terms[usize::from(neighbour) % ROOM]);
        }
        sum
    }
}
