//! Where a pattern database keeps the entry for a position.
//!
//! A table follows up to eight tiles and counts only their moves, so tables add up (Felner, Korf
//! and Hanan 2004). An entry also knows which region between those tiles holds the blank
//! (Clausecker and Reinefeld 2019). A move then changes its value by exactly one, so bit 1 of the
//! value is all that is stored.
//!
//! ```text
//! table  = row, row, ...            one for each order of the tiles
//! row    = bit, bit, ...            one for each cohort, padded to 64
//! cohort                            a set of occupied cells, and a region of the blank
//! order  = ... | 3 bits | 3 bits    the tiles in reading order of their cells, the first lowest
//! ```
//!
//! A sideways move keeps the order, so its entry is in a row that the search has just read.

use alloc::{boxed::Box, vec, vec::Vec};

use super::TableKind;
use crate::{Board, Shape};

pub(super) struct Patterns {
    pub(super) shape: Shape,
    pub(super) tables: Vec<Pattern>,
    /// By set of occupied cells: its first cohort in the top 16 bits, and below that 3 bits for
    /// each cell with the number of its region.
    regions: Box<[u64; 1 << 16]>,
}

pub(super) struct Pattern {
    /// The home cells of the tiles.
    pub(super) homes: u16,
    pub(super) row_bits: usize,
    first_bit: usize,
    /// The rank of an order is the sum of a share for its first four tiles and one for the rest.
    rank_shares: Box<[[u16; 1 << 12]; 2]>,
}

/// Where one table's tiles are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Placement {
    pub(super) occupied: u16,
    pub(super) order: u32,
}

impl Placement {
    /// The places in the order that a tile leaves and takes.
    #[inline(always)]
    pub(super) fn places(self, from: usize, to: usize) -> (u32, u32) {
        let others = u32::from(self.occupied) ^ 1 << from;
        ((others & ((1 << from) - 1)).count_ones(), (others & ((1 << to) - 1)).count_ones())
    }

    #[inline(always)]
    pub(super) fn moved(self, from: usize, to: usize) -> Self {
        let (leaves, takes) = self.places(from, to);
        Self {
            occupied: self.occupied ^ (1 << from | 1 << to),
            order: reordered(self.order, leaves, takes),
        }
    }
}

#[inline(always)]
pub(super) fn reordered(order: u32, leaves: u32, takes: u32) -> u32 {
    let (before_gap, before_place) = ((1 << (3 * leaves)) - 1, (1 << (3 * takes)) - 1);
    let others = order & before_gap | order >> 3 & !before_gap;
    others & before_place
        | (order >> (3 * leaves) & 7) << (3 * takes)
        | (others & !before_place) << 3
}

pub(super) fn cells_of(set: u16) -> impl Iterator<Item = usize> {
    (0..16).filter(move |cell| set >> cell & 1 == 1)
}

fn factorial(count: usize) -> usize {
    (1..=count).product()
}

impl Pattern {
    fn new(homes: u16, cohorts: usize, first_bit: usize) -> Self {
        let tiles = homes.count_ones() as usize;
        let mut rank_shares = Box::new([[0; 1 << 12]; 2]);
        for key in 0..1usize << 12 {
            let tile = |place: usize| key >> (3 * place) & 7;
            for place in 0..tiles {
                let (half, smaller_later) = match place {
                    0..4 => (
                        0,
                        tile(place).saturating_sub(
                            (0..place).filter(|&at| tile(at) < tile(place)).count(),
                        ),
                    ),
                    _ => {
                        (1, (place + 1..tiles).filter(|&at| tile(at - 4) < tile(place - 4)).count())
                    }
                };
                rank_shares[half][key] += (smaller_later * factorial(tiles - 1 - place)) as u16;
            }
        }
        Self { homes, row_bits: cohorts.next_multiple_of(64), first_bit, rank_shares }
    }

    pub(super) fn tiles(&self) -> usize {
        self.homes.count_ones() as usize
    }

    /// Every order, by rank.
    pub(super) fn orders(&self) -> Vec<u32> {
        (0..self.tiles() as u32).fold(vec![0], |prefixes, place| {
            let extend = |prefix: u32| {
                let is_unused =
                    move |tile: &u32| (0..place).all(|at| prefix >> (3 * at) & 7 != *tile);
                (0..self.tiles() as u32)
                    .filter(is_unused)
                    .map(move |tile| prefix | tile << (3 * place))
            };
            prefixes.into_iter().flat_map(extend).collect()
        })
    }

    #[inline(always)]
    pub(super) fn rank(&self, order: u32) -> usize {
        usize::from(self.rank_shares[0][order as usize & 0xfff])
            + usize::from(self.rank_shares[1][order as usize >> 12 & 0xfff])
    }

    pub(super) fn placement(&self, board: &Board) -> Placement {
        let mut placement = Placement::default();
        for (cell, &number) in board.numbers().iter().enumerate().rev() {
            if number != 0 && self.homes >> (number - 1) & 1 == 1 {
                placement.occupied |= 1 << cell;
                placement.order =
                    placement.order << 3 | (self.homes & ((1 << (number - 1)) - 1)).count_ones();
            }
        }
        placement
    }

    pub(super) fn stored_size(&self) -> usize {
        factorial(self.tiles()) * self.row_bits / 8
    }
}

impl Patterns {
    pub(super) fn new(kind: TableKind) -> Self {
        let regions = vec![0; 1 << 16].try_into().expect("the length is the array's");
        let mut patterns = Self { shape: kind.shape(), tables: Vec::new(), regions };
        for homes in kind.groups() {
            let mut cohorts = 0;
            for occupied in patterns.sets_like(homes) {
                let mut entry = (cohorts as u64) << 48;
                for (number, region) in patterns.regions_between(occupied).enumerate() {
                    entry |=
                        cells_of(region).map(|cell| (number as u64) << (3 * cell)).sum::<u64>();
                    cohorts += 1;
                }
                patterns.regions[usize::from(occupied)] = entry;
            }
            patterns.tables.push(Pattern::new(homes, cohorts, patterns.stored_size() * 8));
        }
        patterns
    }

    pub(super) fn stored_size(&self) -> usize {
        self.tables.iter().map(Pattern::stored_size).sum()
    }

    /// Every set of as many cells as `homes` has, in the order of the cohorts.
    pub(super) fn sets_like(&self, homes: u16) -> impl Iterator<Item = u16> + use<> {
        (0..=self.all_cells()).filter(move |set| set.count_ones() == homes.count_ones())
    }

    fn all_cells(&self) -> u16 {
        u16::MAX >> (16 - self.shape.area())
    }

    /// The cells beside any of `cells`.
    fn beside(&self, cells: u16) -> u16 {
        let width = self.shape.width();
        let first_column = [0x5555, 0x9249, 0x1111][width - 2];
        ((cells & !first_column) >> 1
            | cells << 1 & !first_column
            | cells >> width
            | cells << width)
            & self.all_cells()
    }

    pub(super) fn regions_between(&self, occupied: u16) -> impl Iterator<Item = u16> {
        let mut free = self.all_cells() & !occupied;
        core::iter::from_fn(move || {
            let mut region = free & free.wrapping_neg();
            while self.beside(region) & free & !region != 0 {
                region |= self.beside(region) & free;
            }
            free &= !region;
            (region != 0).then_some(region)
        })
    }

    /// The moves open to the tiles when the blank is in `region`, as the cells from and to.
    pub(super) fn moves_into(
        &self,
        occupied: u16,
        region: u16,
    ) -> impl Iterator<Item = (usize, usize)> {
        cells_of(region).flat_map(move |to| {
            cells_of(self.beside(1 << to) & occupied).map(move |from| (from, to))
        })
    }

    #[inline(always)]
    pub(super) fn cohort(&self, occupied: u16, blank: usize) -> usize {
        let entry = self.regions[usize::from(occupied)];
        ((entry >> 48) + (entry >> (3 * blank) & 7)) as usize
    }

    #[inline(always)]
    pub(super) fn bit_index(&self, table: &Pattern, placement: Placement, blank: usize) -> usize {
        table.first_bit
            + table.rank(placement.order) * table.row_bits
            + self.cohort(placement.occupied, blank)
    }

    /// The whole value of an entry, found by walking downhill to the goal.
    pub(super) fn value(&self, bytes: &[u8], table: &Pattern, board: &Board) -> u8 {
        let goal = table.placement(&Board::solved(self.shape));
        let goal_index = self.bit_index(table, goal, self.shape.area() - 1);
        let (mut placement, mut blank) = (table.placement(board), board.blank_index());
        let odd = self.colour(placement.occupied) ^ self.colour(table.homes);
        let low_bits = stored_bit(bytes, self.bit_index(table, placement, blank)) << 1 | odd;
        for steps in 0..u8::MAX {
            if self.bit_index(table, placement, blank) == goal_index {
                return steps;
            }
            let wanted = low_bits.wrapping_sub(steps + 1) >> 1 & 1;
            let region =
                self.regions_between(placement.occupied).find(|region| region >> blank & 1 == 1);
            let downhill = self
                .moves_into(placement.occupied, region.unwrap_or_default())
                .map(|(from, to)| (placement.moved(from, to), from))
                .find(|&(next, blank)| {
                    stored_bit(bytes, self.bit_index(table, next, blank)) == wanted
                });
            (placement, blank) = downhill.unwrap_or((placement, blank));
        }
        unreachable!("checked tables lead every solvable board to the goal")
    }

    /// The parity of the tiles on a chessboard's black cells, which every move flips.
    pub(super) fn colour(&self, occupied: u16) -> u8 {
        let black = [0x6666, 0xaaaa, 0x5a5a][self.shape.width() - 2];
        (occupied & black).count_ones() as u8 & 1
    }
}

#[inline(always)]
pub(super) fn stored_bit(bytes: &[u8], index: usize) -> u8 {
    bytes[index / 8] >> (index % 8) & 1
}
