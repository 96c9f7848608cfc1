//! A small network that ranks positions of up to 5x5. `examples/train.rs` fits its weights.
//!
//! Each unit adds up one weight for each tile on its cell. The score is a plain sum of that kind,
//! plus the positive parts of half the units, less those of the others. A move changes two terms of
//! each sum, so a child costs a few vector instructions.
//!
//! A position mirrored in its diagonal is as far from home, so every unit has a mirror twin whose
//! weights are not stored.
//!
//! ```text
//! weights = row, row, ...                        by the tile's home and then its cell
//! row     = the plain term, unit, unit, ...      16 bits with the low byte first, and 8 bits each
//! ```

use alloc::vec::Vec;
use core::array;

use wide::i16x8;

pub const SIDE: usize = 5;
pub const CELLS: usize = SIDE * SIDE;
/// A position gives each cell the home of its tile, and this is the blank's.
pub const BLANK: usize = CELLS - 1;
/// Those that are stored. The first half add to the score.
pub const UNITS: usize = 16;
/// The length of the arrays by cell. `% ROOM` changes no index, but spares a bounds check.
pub(super) const ROOM: usize = CELLS.next_power_of_two();

const FITTED: &[u8] = include_bytes!("weights.bin");

const LANES: usize = UNITS / 2;

/// The units that add, those that take away, and then the twins of each. No sum comes near the
/// limit of 16 bits.
pub(super) type Sums = [i16x8; 4];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(Sums);

fn sums_of(unit: impl Fn(usize) -> i16) -> Sums {
    array::from_fn(|part| i16x8::from_array(array::from_fn(|lane| unit(part * LANES + lane))))
}

/// The blank's terms are taken from each tile's, so that a move needs only the tile's two rows.
pub struct Network {
    rows: Vec<[Row; ROOM]>,
    plain: Vec<[i16; ROOM]>,
}

pub fn mirrored(cell: usize) -> usize {
    cell % SIDE * SIDE + cell / SIDE
}

impl Network {
    pub fn fitted() -> Self {
        Self::read(FITTED)
    }

    pub fn read(weights: &[u8]) -> Self {
        let stored = weights.as_chunks::<{ 2 + UNITS }>().0;
        let row = |home: usize, cell: usize| &stored[home * CELLS + cell % CELLS];
        let plain = |home, cell| i16::from_le_bytes([row(home, cell)[0], row(home, cell)[1]]);
        let weight = |home, cell: usize, lane: usize| {
            let seen = if lane < UNITS { [home, cell] } else { [home, cell % CELLS].map(mirrored) };
            i16::from(row(seen[0], seen[1])[2 + lane % UNITS].cast_signed())
        };
        let mut network = Self { rows: Vec::new(), plain: Vec::new() };
        for home in 0..ROOM {
            let home = home % CELLS;
            network.plain.push(array::from_fn(|cell| plain(home, cell) - plain(BLANK, cell)));
            network.rows.push(array::from_fn(|cell| {
                Row(sums_of(|lane| weight(home, cell, lane) - weight(BLANK, cell, lane)))
            }));
        }
        // What was taken from the tiles is the same for every position, and is put back here.
        network.rows[BLANK] =
            [Row(sums_of(|lane| (0..CELLS).map(|cell| weight(BLANK, cell, lane)).sum())); ROOM];
        network
    }

    /// The plain term counts from this position's, since only differences of scores matter.
    pub(super) fn sums(&self, homes: &[u8; CELLS]) -> Sums {
        let rows = || (0..).zip(homes).map(|(cell, &home)| &self.rows[usize::from(home)][cell].0);
        array::from_fn(|part| rows().fold(i16x8::ZERO, |sum, row| sum + row[part]))
    }

    /// The sums after a tile slides, and the change in the plain term.
    #[inline(always)]
    pub(super) fn slid(&self, sums: &Sums, home: u8, from: u8, to: u8) -> (Sums, i16) {
        let index = |index: u8| usize::from(index) % ROOM;
        let (home, from, to) = (index(home), index(from), index(to));
        let (rows, plain) = (&self.rows[home], &self.plain[home]);
        let (gained, lost) = (&rows[to].0, &rows[from].0);
        let after = core::array::from_fn(|part| sums[part] + gained[part] - lost[part]);
        (after, plain[to].wrapping_sub(plain[from]))
    }
}

/// The units' share of a score.
#[inline(always)]
pub(super) fn output(sums: &Sums) -> i16 {
    let [adding, taking, adding_twins, taking_twins] = *sums;
    let added = adding.max(i16x8::ZERO) + adding_twins.max(i16x8::ZERO);
    (added - taking.max(i16x8::ZERO) - taking_twins.max(i16x8::ZERO)).reduce_add()
}
