//! Shortest solutions in the multi-tile metric, for square boards.
//!
//! A shortest solution alternates vertical and sideways moves. The table gives each home row
//! one colour and counts only vertical moves. A sideways move leaves the colours in the same
//! reading order, so an entry needs only that sequence and the blank's row. The mirrored board,
//! looked up in the same table, bounds the sideways moves.
//!
//! ```text
//! colours  = ... | 2 bits | 2 bits    one for each cell, the first lowest, 0 under the blank
//! sequence = the same without the blank's cell
//! entry    = 4 bits at rank(sequence) * 4 + the blank's row
//! ```
//!
//! A sequence's rank is its place among all those with the right number of each colour. It is found
//! from two halves: the upper part says where its block of ranks starts, and the lower part where
//! in the block it is. That takes two small tables, and leaves no rank unused.

mod search;

use alloc::{vec, vec::Vec};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use binkan_grid::Workers;

use super::MOST_CELLS;
use crate::{Board, Shape};

/// Two bits tell so many colours apart, and every sequence has an entry for each of so many rows.
const MOST_ROWS: usize = 4;
/// A [`census`] is below this.
const CENSUSES: usize = 1 << (4 * MOST_ROWS);

/// The most that an entry's four bits hold. The few positions further away get this lower bound.
const DEEPEST: u8 = 15;

pub(super) struct MultiTile {
    shape: Shape,
    /// By tile's number.
    colours: [u32; MOST_CELLS],
    /// By a sequence's upper part, the rank of the first sequence that has it.
    upper_ranks: Vec<u32>,
    /// By a sequence's lower part, its rank among the parts with the same colours.
    lower_ranks: Vec<u16>,
    lower_bits: u32,
    sequences: usize,
}

/// How many of each colour there are among `length` tiles, four bits for each colour.
fn census(sequence: u32, length: u32) -> usize {
    (0..length).map(|place| 1 << (4 * (sequence >> (2 * place) & 3))).sum()
}

impl MultiTile {
    pub(super) fn new(shape: Shape) -> Self {
        assert!(shape.width() == shape.height() && shape.height() <= MOST_ROWS);
        let colours =
            core::array::from_fn(|number| (number.saturating_sub(1) / shape.width()) as u32);
        let lower_tiles = shape.area() as u32 / 2;
        let mut index = Self {
            shape,
            colours,
            upper_ranks: Vec::new(),
            lower_ranks: Vec::new(),
            lower_bits: 2 * lower_tiles,
            sequences: 0,
        };
        let mut sizes = vec![0u16; CENSUSES];
        for lower in 0..1 << index.lower_bits {
            index.lower_ranks.push(sizes[census(lower, lower_tiles)]);
            sizes[census(lower, lower_tiles)] += 1;
        }
        for lacking in index.lacking_by_upper_part().collect::<Vec<_>>() {
            index.upper_ranks.push(index.sequences as u32);
            index.sequences += lacking.map_or(0, |lacking| sizes[lacking].into());
        }
        index
    }

    /// For each upper part, the census that its lower part must have.
    fn lacking_by_upper_part(&self) -> impl Iterator<Item = Option<usize>> + use<> {
        let tiles = self.shape.area() as u32 - 1;
        let (whole, upper_tiles) = (
            census(self.colours_of(&Board::solved(self.shape)), tiles),
            tiles - self.lower_bits / 2,
        );
        (0..1 << (2 * upper_tiles)).map(move |upper| {
            let used = census(upper, upper_tiles);
            (0..4 * MOST_ROWS)
                .step_by(4)
                .all(|shift| used >> shift & 15 <= whole >> shift & 15)
                .then(|| whole - used)
        })
    }

    fn colours_of(&self, board: &Board) -> u32 {
        board
            .numbers()
            .iter()
            .rev()
            .fold(0, |colours, &number| colours << 2 | self.colours[usize::from(number)])
    }

    /// Two entries share a byte, the first in the low half.
    pub(super) fn stored_size(&self) -> usize {
        self.sequences * MOST_ROWS / 2
    }

    /// The index of a position's entry. The blank's two bits are cut out to make the sequence.
    #[inline(always)]
    fn entry(&self, colours: u32, blank: usize, row: usize) -> usize {
        let before = (1 << (2 * blank)) - 1;
        let sequence = (colours & before | colours >> 2 & !before) as usize;
        let upper = self.upper_ranks[sequence >> self.lower_bits] as usize;
        (upper + usize::from(self.lower_ranks[sequence & ((1 << self.lower_bits) - 1)])) * MOST_ROWS
            + row
    }

    /// Visits the entries that are one vertical move from a sequence with the blank in `row`.
    #[inline(always)]
    fn neighbours(&self, sequence: u32, row: usize, mut visit: impl FnMut(usize)) {
        let side = self.shape.width();
        for start in row * side..(row + 1) * side {
            let before = (1 << (2 * start)) - 1;
            let colours = sequence & before | (sequence & !before) << 2;
            for (rows, way) in [(side - 1 - row, 1), (row, -1)] {
                let (mut colours, mut blank, mut row) = (colours, start, row);
                for _ in 0..rows {
                    let from = blank.wrapping_add_signed(way * side as isize);
                    (colours, blank, row) =
                        (slid(colours, from, blank), from, row.wrapping_add_signed(way));
                    visit(self.entry(colours, blank, row));
                }
            }
        }
    }

    /// Breadth-first search with no queue: each round scans the table for the entries of the last
    /// depth.
    pub(super) fn entries(
        &self,
        workers: &impl Workers,
        keep_going: &dyn Fn(f64) -> bool,
    ) -> Option<Vec<u8>> {
        let mut lower_parts = vec![Vec::new(); CENSUSES];
        (0..1 << self.lower_bits)
            .for_each(|lower| lower_parts[census(lower, self.lower_bits / 2)].push(lower));
        let mut units: Vec<(u32, &[u32])> = (0..)
            .zip(self.lacking_by_upper_part())
            .filter_map(|(upper, lacking)| Some((upper, &lower_parts[lacking?][..])))
            .collect();
        let depths: Vec<AtomicU8> =
            (0..self.sequences * MOST_ROWS).map(|_| AtomicU8::new(DEEPEST)).collect();
        let (side, last) = (self.shape.width(), self.shape.area() - 1);
        depths[self.entry(self.colours_of(&Board::solved(self.shape)), last, side - 1)]
            .store(0, Relaxed);
        for depth in 0..DEEPEST - 1 {
            keep_going(f64::from(depth) / f64::from(DEEPEST - 1)).then_some(())?;
            workers.each(&mut units, |&mut (upper, lower_parts)| {
                let entries = depths[self.upper_ranks[upper as usize] as usize * MOST_ROWS..]
                    .chunks(MOST_ROWS);
                for (&lower, rows) in lower_parts.iter().zip(entries) {
                    for row in (0..side).filter(|&row| rows[row].load(Relaxed) == depth) {
                        // Racing threads can only write the same value.
                        self.neighbours(upper << self.lower_bits | lower, row, |entry| {
                            depths[entry]
                                .store(depths[entry].load(Relaxed).min(depth + 1), Relaxed);
                        });
                    }
                }
            });
        }
        Some(
            depths
                .chunks(2)
                .map(|pair| pair[0].load(Relaxed) | pair[1].load(Relaxed) << 4)
                .collect(),
        )
    }
}

/// The colours after a move. The blank's bits are 0, so XOR both lifts the colour and puts it down.
#[inline(always)]
fn slid(colours: u32, from: usize, to: usize) -> u32 {
    let colour = colours >> (2 * from) & 3;
    colours ^ colour << (2 * from) ^ colour << (2 * to)
}
