//! The small network that ranks positions. `examples/train.rs` fits its weights.
//!
//! Each unit adds up one weight for each tile on its cell. The score is a plain sum of that kind,
//! plus the terms of [`super::pairs`], plus the positive parts of half the units, less those of the
//! others. A move changes two terms of each sum, so a child costs a few vector instructions.
//!
//! A position mirrored in its diagonal is as far from home, so every unit has a mirror twin whose
//! weights are not stored.
//!
//! ```text
//! weights = row, row, ..., the pairs' weights    by the tile's home and then its cell
//! row     = the plain term, unit, unit, ...      16 bits with the low byte first, and 8 bits each
//! ```

use alloc::vec::Vec;
use core::array;

use super::{
    BLANK, CELLS, Homes, SIDE,
    pairs::{Offsets, Pairs},
};

/// Those that are stored. The first half add to the score.
pub const UNITS: usize = 32;
const LANES: usize = 2 * UNITS;

pub fn mirrored(cell: usize) -> usize {
    cell % SIDE * SIDE + cell / SIDE
}

/// In quarters: the units that add and their twins, then those that take away and their twins. The
/// loops over it are plain, and the compiler does them with the widest vectors that it may use. No
/// sum comes near the limit of 16 bits.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Sums([i16; LANES]);

impl Sums {
    /// The units' share of a score.
    #[inline(always)]
    fn output(&self) -> i32 {
        let mut total = 0i16;
        for lane in 0..UNITS {
            let (adds, takes) = (self.0[lane].max(0), self.0[UNITS + lane].max(0));
            total = total.wrapping_add(adds.wrapping_sub(takes));
        }
        total.into()
    }
}

/// A position, with what the network needs to score its children.
#[derive(Clone, Copy)]
pub struct Position {
    sums: Sums,
    offsets: Offsets,
    pub homes: Homes,
    pub(super) blank: u8,
    /// The score less the units' share. It counts from the start, since only differences matter.
    plain: i32,
}

/// The blank's terms are taken from each tile's, so that a move needs only the tile's two rows.
pub struct Network {
    rows: Vec<[Sums; CELLS]>,
    plain: Vec<[i16; CELLS]>,
    pub(crate) pairs: Pairs,
}

impl Network {
    pub fn fitted() -> Self {
        Self::read(include_bytes!("weights.bin"))
    }

    pub fn read(weights: &[u8]) -> Self {
        const ROW: usize = 2 + UNITS;
        let (stored, pairs) = weights.split_at(CELLS * CELLS * ROW);
        let row = |home: usize, cell: usize| &stored.as_chunks::<ROW>().0[home * CELLS + cell];
        let plain = |home, cell| i16::from_le_bytes([row(home, cell)[0], row(home, cell)[1]]);
        let lanes = |home, cell| -> [i16; LANES] {
            let (twins, quarter) =
                ([row(home, cell), row(mirrored(home), mirrored(cell))], UNITS / 2);
            let stored = |lane: usize| {
                twins[lane / quarter % 2][2 + lane / UNITS * quarter + lane % quarter]
            };
            array::from_fn(|lane| stored(lane).cast_signed().into())
        };
        let blank = usize::from(BLANK);
        let taken: [_; CELLS] = array::from_fn(|cell| lanes(blank, cell));
        let mut network = Self { rows: Vec::new(), plain: Vec::new(), pairs: Pairs::read(pairs) };
        for home in 0..CELLS {
            network.plain.push(array::from_fn(|cell| plain(home, cell) - plain(blank, cell)));
            network.rows.push(array::from_fn(|cell| {
                let own = lanes(home, cell);
                Sums(array::from_fn(|lane| own[lane] - taken[cell][lane]))
            }));
        }
        // What was taken from the tiles is the same for every position, and is put back here.
        let all = array::from_fn(|lane| taken.iter().map(|row| row[lane]).sum());
        network.rows[blank] = [Sums(all); CELLS];
        network
    }

    pub(super) fn position(&self, homes: Homes) -> Position {
        let rows = || (0..).zip(homes).map(|(cell, home)| &self.rows[usize::from(home)][cell].0);
        let sums = Sums(array::from_fn(|lane| rows().map(|row| row[lane]).sum()));
        let blank = homes.iter().position(|&home| home == BLANK).expect("there is a blank") as u8;
        Position { sums, offsets: Offsets::of(&homes), homes, blank, plain: 0 }
    }

    /// The score that the position would have once the tile on `from` has slid. The lower the better.
    #[inline(always)]
    pub(super) fn score_after(&self, position: &mut Position, from: u8) -> i32 {
        let (home, to) = (position.homes[usize::from(from)], position.blank);
        let plain = &self.plain[usize::from(home)];
        position.plain
            + i32::from(plain[usize::from(to)] - plain[usize::from(from)])
            + self.pairs.change(&mut position.offsets, home, from, to)
            + self.sums_after(position, from).output()
    }

    /// Makes the move for which [`Network::score_after`] gave that score.
    #[inline(always)]
    pub(super) fn slide(&self, position: &mut Position, from: u8, score: i32) {
        let (home, to) = (position.homes[usize::from(from)], position.blank);
        position.sums = self.sums_after(position, from);
        position.plain = score - position.sums.output();
        self.pairs.slide(&mut position.offsets, home, from, to);
        position.homes.swap(from.into(), to.into());
        position.blank = from;
    }

    #[inline(always)]
    fn sums_after(&self, position: &Position, from: u8) -> Sums {
        let (from, to) = (usize::from(from), usize::from(position.blank));
        let rows = &self.rows[usize::from(position.homes[from])];
        let (gained, lost, mut after) = (&rows[to].0, &rows[from].0, position.sums);
        for lane in 0..LANES {
            after.0[lane] = after.0[lane].wrapping_add(gained[lane].wrapping_sub(lost[lane]));
        }
        after
    }
}
