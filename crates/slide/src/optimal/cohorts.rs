//! Numbering the *cohorts*: a set of cells that a table's tiles occupy, with the region between them
//! that holds the blank. A set of cells is a word with the first cell in its lowest bit.
//!
//! The sets go in numeric order. Those with the same high bits make a block, in which a set's place
//! depends only on its low bits. So two small tables find a set, and no number is left unused.

use alloc::{boxed::Box, vec, vec::Vec};

use super::MOST_CELLS;
use crate::Shape;

const LOW_BITS: usize = 13;
const LOW_SETS: usize = 1 << LOW_BITS;

/// So many bits number the regions of all the cells.
const OFFSET_SHIFT: usize = 50;

/// Which cells of a shape touch.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    width: usize,
    all: u32,
    first_column: u32,
    /// When the board is coloured like a chessboard.
    black: u32,
    /// Three are enough up to 16 cells. 5x5 has two, and its rare fifth region counts as one with
    /// the fourth. That lets the blank jump between them, which can only lower a bound.
    region_bits: usize,
}

pub(super) fn cells_of(mut set: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        cell
    })
}

impl Ground {
    pub(super) fn of(shape: Shape) -> Self {
        let width = shape.width();
        let those = |is_in: &dyn Fn(usize) -> bool| {
            (0..shape.area()).map(|cell| u32::from(is_in(cell)) << cell).sum()
        };
        Self {
            width,
            region_bits: (OFFSET_SHIFT / shape.area()).min(3),
            all: those(&|_| true),
            first_column: those(&|cell| cell % width == 0),
            black: those(&|cell| (cell / width + cell % width).is_multiple_of(2)),
        }
    }

    /// Every set of so many cells, in numeric order. Gosper's hack gives the next.
    pub(super) fn sets(self, cells: usize) -> impl Iterator<Item = u32> {
        let next = |&set: &u32| {
            let carried = set + (1 << set.trailing_zeros());
            Some(carried | (set ^ carried) >> 2 >> set.trailing_zeros())
        };
        core::iter::successors(Some((1 << cells) - 1), next).take_while(move |&set| set <= self.all)
    }

    /// The cells beside any of `cells`. Shifting a set by one moves it sideways, and by the width
    /// up or down. The first column is masked so that nothing wraps round from one row into the
    /// next.
    fn beside(self, cells: u32) -> u32 {
        let sideways = (cells & !self.first_column) >> 1 | cells << 1 & !self.first_column;
        (sideways | cells >> self.width | cells << self.width) & self.all
    }

    /// The connected sets of free cells, each flood-filled from the highest cell that is left.
    pub(super) fn regions_between(self, occupied: u32) -> impl Iterator<Item = u32> {
        let mut free = self.all & !occupied;
        (1..).map_while(move |number| {
            let mut region = if number == 1 << self.region_bits { free } else { 1 << free.checked_ilog2()? };
            while self.beside(region) & free & !region != 0 {
                region |= self.beside(region) & free;
            }
            free &= !region;
            (region != 0).then_some(region)
        })
    }

    /// The moves open to the tiles when the blank is in `region`, as the cells from and to.
    pub(super) fn moves_into(self, occupied: u32, region: u32) -> impl Iterator<Item = (usize, usize)> {
        cells_of(region)
            .flat_map(move |to| cells_of(self.beside(1 << to) & occupied).map(move |from| (from, to)))
    }

    /// The parity of the tiles on black cells, which every move flips.
    pub(super) fn colour(self, occupied: u32) -> u8 {
        (occupied & self.black).count_ones() as u8 & 1
    }
}

/// Those of one number of tiles.
pub(super) struct Cohorts {
    pub(super) count: usize,
    region_bits: usize,
    /// By a set's low bits, its place in its block.
    places: Box<[u16; LOW_SETS]>,
    /// By its high bits, the first set and the first cohort of its block.
    blocks: Box<[(u32, u32); 1 << (MOST_CELLS - LOW_BITS)]>,
    /// By set: its first cohort, counted from its block's, and the number of each cell's region.
    ///
    /// ```text
    ///  63    50                        0
    /// | offset | ... | cell 1 | cell 0 |
    /// ```
    sets: Vec<u64>,
}

fn boxed<T: Copy + Default + core::fmt::Debug, const LENGTH: usize>() -> Box<[T; LENGTH]> {
    vec![T::default(); LENGTH].try_into().expect("the length is the array's")
}

impl Cohorts {
    pub(super) fn new(ground: Ground, tiles: usize) -> Self {
        let mut cohorts = Self { count: 0, region_bits: ground.region_bits, places: boxed(), blocks: boxed(), sets: Vec::new() };
        let mut last_block = None;
        for occupied in ground.sets(tiles) {
            let (low, high) = (occupied as usize % LOW_SETS, occupied as usize >> LOW_BITS);
            if last_block.replace(high) != Some(high) {
                cohorts.blocks[high] = (cohorts.sets.len() as u32, cohorts.count as u32);
            }
            let (first_set, first_cohort) = cohorts.blocks[high];
            cohorts.places[low] = (cohorts.sets.len() - first_set as usize) as u16;
            // A block has at most 1,716 sets, so this fits.
            let mut entry = (cohorts.count as u64 - u64::from(first_cohort)) << OFFSET_SHIFT;
            for (number, region) in (0u64..).zip(ground.regions_between(occupied)) {
                entry |= cells_of(region).map(|cell| number << (ground.region_bits * cell)).sum::<u64>();
                cohorts.count += 1;
            }
            cohorts.sets.push(entry);
        }
        cohorts
    }

    #[inline(always)]
    pub(super) fn number(&self, occupied: u32, blank: usize) -> usize {
        let (first_set, first_cohort) =
            self.blocks[(occupied as usize >> LOW_BITS) % self.blocks.len()];
        let entry = self.sets[first_set as usize + usize::from(self.places[occupied as usize % LOW_SETS])];
        let region = (entry >> (self.region_bits * blank)) as usize & ((1 << self.region_bits) - 1);
        first_cohort as usize + (entry >> OFFSET_SHIFT) as usize + region
    }
}
