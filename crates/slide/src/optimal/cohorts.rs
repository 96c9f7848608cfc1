//! Numbering the *cohorts*: a set of cells that a table's tiles occupy, with the region between them
//! that holds the blank. A set of cells is a word with the first cell in its lowest bit.
//!
//! Up to 16 cells a set is itself the index of its entry. A wide board has too many. Its sets with
//! the same high bits make a block, in which a set's place depends only on its low bits, so two
//! small tables find the entry.

use alloc::{boxed::Box, vec, vec::Vec};

use super::{MOST_CELLS, SMALL_CELLS};
use crate::Shape;

const LOW_BITS: usize = 13;
const LOW_SETS: usize = 1 << LOW_BITS;
const SMALL_SETS: usize = 1 << SMALL_CELLS;

/// The bits that number a cell's region, up to 16 cells and above. There the rare fifth region
/// counts as one with the fourth. That lets the blank jump between them, which only lowers a bound.
const REGION_BITS: [usize; 2] = [3, 2];
/// The bits that they take for all the cells.
const COHORT_SHIFTS: [usize; 2] = [REGION_BITS[0] * SMALL_CELLS, REGION_BITS[1] * MOST_CELLS];

/// Which cells of a shape touch.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    width: usize,
    all: u32,
    first_column: u32,
    /// When the board is coloured like a chessboard.
    black: u32,
    is_wide: bool,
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
            is_wide: shape.area() > SMALL_CELLS,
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
            let is_last = number == 1 << REGION_BITS[usize::from(self.is_wide)];
            let mut region = if is_last { free } else { 1 << free.checked_ilog2()? };
            while self.beside(region) & free & !region != 0 {
                region |= self.beside(region) & free;
            }
            free &= !region;
            (region != 0).then_some(region)
        })
    }

    /// The moves open to the tiles when the blank is in `region`, as the cells from and to.
    pub(super) fn moves_into(
        self,
        occupied: u32,
        region: u32,
    ) -> impl Iterator<Item = (usize, usize)> {
        cells_of(region).flat_map(move |to| {
            cells_of(self.beside(1 << to) & occupied).map(move |from| (from, to))
        })
    }

    /// The parity of the tiles on black cells, which every move flips.
    pub(super) fn colour(self, occupied: u32) -> u8 {
        (occupied & self.black).count_ones() as u8 & 1
    }
}

/// Each number of tiles has cohorts of its own, counted from 0. A wide board can have only one
/// even number of tiles and one odd.
pub(super) struct Cohorts {
    ground: Ground,
    /// By set: its first cohort, and the number of each cell's region.
    ///
    /// ```text
    /// | first cohort | ... | cell 1 | cell 0 |
    /// ```
    small: Box<[u64; SMALL_SETS]>,
    /// The same for a wide board, but with the first cohort counted from its block's.
    wide: Vec<u64>,
    /// By a set's low bits, its place in its block.
    places: Box<[u16; LOW_SETS]>,
    /// By [`block_of`] a set, the first set and the first cohort of that block.
    blocks: Box<[[u32; 2]; BLOCKS]>,
}

const BLOCKS: usize = 2 << (MOST_CELLS - LOW_BITS);

/// Its high bits, and whether it has an odd number of cells. Bits above the cells' are passed over.
#[inline(always)]
fn block_of(occupied: usize) -> usize {
    let cells = occupied % (1 << MOST_CELLS);
    cells >> LOW_BITS << 1 | cells.count_ones() as usize & 1
}

fn boxed<T: Copy + Default, const LENGTH: usize>() -> Box<[T; LENGTH]> {
    vec![T::default(); LENGTH].try_into().ok().expect("the length is the array's")
}

impl Cohorts {
    pub(super) fn new(ground: Ground) -> Self {
        Self { ground, small: boxed(), wide: Vec::new(), places: boxed(), blocks: boxed() }
    }

    /// Numbers those of so many tiles, and says how many there are.
    pub(super) fn add(&mut self, tiles: usize) -> usize {
        let (kind, mut count, mut last_block) = (usize::from(self.ground.is_wide), 0, None);
        for occupied in self.ground.sets(tiles) {
            let (first, mut regions) = (count, 0);
            for (number, region) in (0u64..).zip(self.ground.regions_between(occupied)) {
                regions |=
                    cells_of(region).map(|cell| number << (REGION_BITS[kind] * cell)).sum::<u64>();
                count += 1;
            }
            if !self.ground.is_wide {
                self.small[occupied as usize] = u64::from(first) << COHORT_SHIFTS[kind] | regions;
                continue;
            }
            let (low, block) = (occupied as usize % LOW_SETS, block_of(occupied as usize));
            if last_block.replace(block) != Some(block) {
                self.blocks[block] = [self.wide.len() as u32, first];
            }
            let [first_set, first_cohort] = self.blocks[block];
            self.places[low] = (self.wide.len() - first_set as usize) as u16;
            // A block has at most 1,716 sets, so this fits.
            self.wide.push(u64::from(first - first_cohort) << COHORT_SHIFTS[kind] | regions);
        }
        assert!(
            self.ground.is_wide || count <= 1 << u16::BITS,
            "a first cohort is kept in 16 bits"
        );
        count as usize
    }

    pub(super) fn number(&self, occupied: u32, blank: usize) -> usize {
        self.number_on(self.ground.is_wide, occupied, blank)
    }

    /// For a loop that is compiled for one kind of board. Bits above the cells' are passed over.
    #[inline(always)]
    pub(super) fn number_on(&self, is_wide: bool, occupied: u32, blank: usize) -> usize {
        let (occupied, kind) = (occupied as usize, usize::from(is_wide));
        let (entry, before) = if is_wide {
            let [first_set, first_cohort] = self.blocks[block_of(occupied)];
            let place = usize::from(self.places[occupied % LOW_SETS]);
            (self.wide[first_set as usize + place], first_cohort as usize)
        } else {
            (self.small[occupied % SMALL_SETS], 0)
        };
        let region =
            entry.wrapping_shr((REGION_BITS[kind] * blank) as u32) % (1 << REGION_BITS[kind]);
        before + ((entry >> COHORT_SHIFTS[kind]) + region) as usize
    }
}
