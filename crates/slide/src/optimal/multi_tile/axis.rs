//! The table that bounds the vertical moves. The sideways ones are vertical in the mirror.
//!
//! It gives each home row one colour. A sideways move leaves the colours in the same reading order,
//! so an entry needs only that sequence and the blank's row.
//!
//! ```text
//! colours  = ... | colour | colour    one for each cell, the first lowest, 0 under the blank
//! sequence = the same without the blank's cell
//! entry    = 4 or 8 bits, at rank(sequence) * rows + the blank's row
//! ```
//!
//! A sequence's rank is its place among all those with the right number of each colour. It is found
//! from two halves: the upper part says where its block of ranks starts, and the lower part where
//! in the block it is. That takes two small tables, and leaves no rank unused.

use alloc::{vec, vec::Vec};
use core::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use binkan_grid::Workers;

use crate::{Board, Shape};

/// The depth at which a build is taken to be done, for its progress.
const USUAL_DEPTH: u8 = 14;

#[derive(Clone)]
pub(super) struct Axis {
    pub(super) shape: Shape,
    colour_bits: usize,
    /// 4x4 has half a byte, and its few deeper positions get 15 as a lower bound.
    entry_bits: usize,
    /// By a sequence's upper part, the rank of the first sequence that has it.
    upper_ranks: Vec<u32>,
    /// By a sequence's lower part, its rank among the parts with the same colours.
    lower_ranks: Vec<u16>,
    lower_bits: usize,
    sequences: usize,
    /// Where its entries begin among the bytes.
    pub(super) first_byte: usize,
}

impl Axis {
    pub(super) fn new(shape: Shape, first_byte: usize) -> Self {
        let colour_bits = shape.height().next_power_of_two().ilog2() as usize;
        let mut axis = Self {
            shape,
            colour_bits,
            entry_bits: if shape == Shape::FIFTEEN { 4 } else { 8 },
            upper_ranks: Vec::new(),
            lower_ranks: vec![0; 1 << (colour_bits * (shape.area() / 2))],
            lower_bits: colour_bits * (shape.area() / 2),
            sequences: 0,
            first_byte,
        };
        let by_census = axis.lower_parts();
        for (rank, &lower) in by_census.iter().flat_map(|parts| (0..).zip(parts)) {
            axis.lower_ranks[lower as usize] = rank;
        }
        for lacking in axis.lacking_by_upper_part() {
            axis.upper_ranks.push(axis.sequences as u32);
            axis.sequences += lacking.map_or(0, |lacking| by_census[lacking].len());
        }
        axis
    }

    /// How many of each colour there are among so many tiles, as the digits of a number whose base
    /// is one more than a row's length. `None` if the board has not so many.
    fn census(&self, sequence: u64, tiles: usize) -> Option<usize> {
        let (base, rows) = (self.shape.width() + 1, self.shape.height());
        (0..tiles).try_fold(0, |census: usize, place| {
            let colour =
                (sequence >> (self.colour_bits * place)) as usize % (1 << self.colour_bits);
            let (digit, most) =
                (base.pow(colour as u32), base - 1 - usize::from(colour + 1 == rows));
            (colour < rows && census / digit % base < most).then_some(census + digit)
        })
    }

    /// By census.
    fn lower_parts(&self) -> Vec<Vec<u64>> {
        let mut parts = vec![Vec::new(); (self.shape.width() + 1).pow(self.shape.height() as u32)];
        for lower in 0..1 << self.lower_bits {
            let census = self.census(lower, self.shape.area() / 2);
            census.inspect(|&census| parts[census].push(lower));
        }
        parts
    }

    /// For each upper part, the census that its lower part must have.
    fn lacking_by_upper_part(&self) -> Vec<Option<usize>> {
        let tiles = self.shape.area() - 1;
        let whole = self.census(self.colours_of(&Board::solved(self.shape)), tiles);
        let upper_tiles = tiles - self.shape.area() / 2;
        let lacking = |upper| Some(whole? - self.census(upper, upper_tiles)?);
        (0..1 << (self.colour_bits * upper_tiles)).map(lacking).collect()
    }

    pub(super) fn colours_of(&self, board: &Board) -> u64 {
        let colour = |number: &u16| u64::from(number.saturating_sub(1)) / self.shape.width() as u64;
        let numbers = board.numbers().iter().rev();
        numbers.fold(0, |colours, number| colours << self.colour_bits | colour(number))
    }

    /// The colours after a move. The blank's bits are 0, so XOR both lifts a colour and puts it down.
    #[inline(always)]
    pub(super) fn slid(&self, colours: u64, from: usize, to: usize) -> u64 {
        let bits = self.colour_bits;
        let colour = colours >> (bits * from) & ((1 << bits) - 1);
        colours ^ colour << (bits * from) ^ colour << (bits * to)
    }

    pub(super) fn stored_size(&self) -> usize {
        self.sequences * self.shape.height() * self.entry_bits / 8
    }

    /// The index of a position's entry. The blank's bits are cut out to make the sequence.
    #[inline(always)]
    pub(super) fn entry(&self, colours: u64, blank: usize, row: usize) -> usize {
        let before = (1 << (self.colour_bits * blank)) - 1;
        let sequence = (colours & before | colours >> self.colour_bits & !before) as usize;
        let upper = self.upper_ranks[sequence >> self.lower_bits] as usize;
        let lower = self.lower_ranks[sequence & ((1 << self.lower_bits) - 1)];
        (upper + usize::from(lower)) * self.shape.height() + row
    }

    #[inline(always)]
    pub(super) fn byte_of(&self, entry: usize) -> usize {
        self.first_byte + entry * self.entry_bits / 8
    }

    fn deepest(&self) -> u8 {
        u8::MAX >> (8 - self.entry_bits)
    }

    /// The fewest vertical moves.
    #[inline(always)]
    pub(super) fn needed(&self, bytes: &[u8], entry: usize) -> usize {
        (bytes[self.byte_of(entry)] >> (entry * self.entry_bits % 8) & self.deepest()).into()
    }

    /// Visits the entries that are one vertical move from a sequence with the blank in `row`.
    #[inline(always)]
    fn neighbours(&self, sequence: u64, row: usize, mut visit: impl FnMut(usize)) {
        let width = self.shape.width();
        for start in row * width..(row + 1) * width {
            let before = (1 << (self.colour_bits * start)) - 1;
            let colours = sequence & before | (sequence & !before) << self.colour_bits;
            for (rows, way) in [(self.shape.height() - 1 - row, 1), (row, -1)] {
                let (mut colours, mut blank, mut row) = (colours, start, row);
                for _ in 0..rows {
                    let from = blank.wrapping_add_signed(way * width as isize);
                    (colours, blank, row) =
                        (self.slid(colours, from, blank), from, row.wrapping_add_signed(way));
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
        let (lower_parts, rows) = (self.lower_parts(), self.shape.height());
        let mut units: Vec<(u64, &[u64])> = (0..)
            .zip(self.lacking_by_upper_part())
            .filter_map(|(upper, lacking)| Some((upper, &lower_parts[lacking?][..])))
            .collect();
        let depths: Vec<AtomicU8> =
            (0..self.sequences * rows).map(|_| AtomicU8::new(self.deepest())).collect();
        let goal = self.colours_of(&Board::solved(self.shape));
        depths[self.entry(goal, self.shape.area() - 1, rows - 1)].store(0, Relaxed);
        for depth in 0..self.deepest() - 1 {
            keep_going(f64::from(depth.min(USUAL_DEPTH)) / f64::from(USUAL_DEPTH)).then_some(())?;
            let has_any = AtomicBool::new(false);
            workers.each(&mut units, |&mut (upper, lower_parts)| {
                let entries =
                    depths[self.upper_ranks[upper as usize] as usize * rows..].chunks(rows);
                let mut is_reached = false;
                for (&lower, by_row) in lower_parts.iter().zip(entries) {
                    for row in (0..rows).filter(|&row| by_row[row].load(Relaxed) == depth) {
                        is_reached = true;
                        // Racing threads can only write the same value.
                        self.neighbours(upper << self.lower_bits | lower, row, |entry| {
                            depths[entry]
                                .store(depths[entry].load(Relaxed).min(depth + 1), Relaxed);
                        });
                    }
                }
                has_any.fetch_or(is_reached, Relaxed);
            });
            if !has_any.into_inner() {
                break;
            }
        }
        // The first entry of a byte is in its low bits.
        let packed = |entries: &[AtomicU8]| {
            let shifts = (0..).step_by(self.entry_bits);
            entries.iter().zip(shifts).map(|(entry, shift)| entry.load(Relaxed) << shift).sum()
        };
        Some(depths.chunks(8 / self.entry_bits).map(packed).collect())
    }
}
