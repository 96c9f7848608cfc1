//! Where a pattern database keeps the entry for a position.
//!
//! A pattern database, or table, follows up to eight tiles and treats the rest as alike. An entry's
//! value is the fewest moves of those tiles that bring them home. No move is counted by two tables,
//! so their values add up to a lower bound for the board (Felner, Korf and Hanan 2004).
//!
//! The followed tiles wall the other cells into regions, and the blank moves within one for free.
//! An entry knows which region holds the blank (Clausecker and Reinefeld 2019). A move then changes
//! its value by exactly one, and a search that knows the old value needs only bit 1 of the new one
//! to tell up from down. That bit is all that is stored.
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

use super::{
    TableKind,
    cohorts::{Cohorts, Ground},
};
use crate::{Board, Shape};

/// An order names each tile by its place among the table's own, in so many bits.
const TILE_BITS: u32 = 3;
const TILE_MASK: u32 = (1 << TILE_BITS) - 1;
const MOST_TILES: usize = 1 << TILE_BITS;
const _: () = assert!(factorial(MOST_TILES) <= 1 << u16::BITS, "a rank is kept in 16 bits");

/// An order is ranked in two halves, each small enough to index a table that stays in the cache.
const HALF_TILES: usize = MOST_TILES / 2;
const HALF_BITS: u32 = HALF_TILES as u32 * TILE_BITS;
const HALF_ORDERS: usize = 1 << HALF_BITS;

/// The tables of one kind follow at most so many different numbers of tiles.
const MOST_SIZES: usize = 2;

/// The layout of all the tables of one kind, which are stored end to end.
pub(super) struct Patterns {
    pub(super) shape: Shape,
    pub(super) ground: Ground,
    pub(super) tables: Vec<Pattern>,
    /// Each is the places of some tables that follow every tile between them.
    pub(super) groupings: Vec<Vec<usize>>,
    pub(super) cohorts: Cohorts,
    /// For each size of table, its [`rank_shares`].
    rank_shares: Box<[[[u16; HALF_ORDERS]; 2]; MOST_SIZES]>,
}

/// The layout of one table.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// The home cells of the tiles.
    pub(super) homes: u32,
    pub(super) row_bits: u32,
    first_bit: u32,
    /// Which of the sizes it has.
    size: u32,
}

/// Where one table's tiles are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Placement {
    pub(super) occupied: u32,
    pub(super) order: u32,
}

impl Placement {
    /// The places in the order that a tile leaves and takes.
    /// A tile's place is the number of occupied cells before its own.
    #[inline(always)]
    pub(super) fn places(self, from: u32, to: u32) -> (u32, u32) {
        let others = self.occupied ^ 1 << from;
        ((others & ((1 << from) - 1)).count_ones(), (others & ((1 << to) - 1)).count_ones())
    }

    #[inline(always)]
    pub(super) fn moved(self, from: u32, to: u32) -> Self {
        let (leaves, takes) = self.places(from, to);
        Self {
            occupied: self.occupied ^ (1 << from | 1 << to),
            order: reordered(self.order, leaves, takes),
        }
    }
}

/// The order with one tile cut out of place `leaves`, and put back in at place `takes`.
#[inline(always)]
pub(super) fn reordered(order: u32, leaves: u32, takes: u32) -> u32 {
    let (gap, place) = (TILE_BITS * leaves % u32::BITS, TILE_BITS * takes % u32::BITS);
    let (before_gap, before_place) = ((1 << gap) - 1, (1 << place) - 1);
    let tile = order >> gap & TILE_MASK;
    let others = order & before_gap | order >> TILE_BITS & !before_gap;
    others & before_place | tile << place | (others & !before_place) << TILE_BITS
}

fn tile_at(order: u32, place: usize) -> usize {
    (order >> (TILE_BITS * place as u32) & TILE_MASK) as usize
}

const fn factorial(count: usize) -> usize {
    if count == 0 { 1 } else { count * factorial(count - 1) }
}

/// For each half of an order, what it adds to the order's rank: its place in a sorted list of all.
///
/// The rank is a Lehmer code. Each place has a digit, the number of later tiles that are smaller,
/// which weighs the factorial of the number of places after it:
///
/// ```text
/// order    2    0    3    1
/// digit    2    0    1    0
/// weight   3!   2!   1!   0!     rank = 2 * 6 + 1 * 1 = 13
/// ```
///
/// Neither half needs to see the other. The second holds all its own later tiles. In the first,
/// tile `n` has `n` smaller ones in all, and those that are not earlier must be later.
fn rank_shares(tiles: usize) -> [[u16; HALF_ORDERS]; 2] {
    let share = |half: usize, key: usize| {
        let tile = |place: usize| tile_at(key as u32, place % HALF_TILES);
        let weighed = |place: usize| {
            let is_smaller = |&other: &usize| tile(other) < tile(place);
            let digit = match half {
                0 => tile(place).saturating_sub((0..place).filter(is_smaller).count()),
                _ => (place + 1..tiles).filter(is_smaller).count(),
            };
            digit * factorial(tiles - 1 - place)
        };
        (half * HALF_TILES..tiles.min((half + 1) * HALF_TILES)).map(weighed).sum::<usize>() as u16
    };
    [0, 1].map(|half| core::array::from_fn(|key| share(half, key)))
}

impl Pattern {
    pub(super) fn tiles(&self) -> usize {
        self.homes.count_ones() as usize
    }

    /// Every order, by rank.
    pub(super) fn orders(&self) -> Vec<u32> {
        (0..self.tiles() as u32).fold(vec![0], |prefixes, place| {
            let extend = |prefix: u32| {
                let is_unused = move |tile: &u32| {
                    (0..place).all(|at| prefix >> (TILE_BITS * at) & TILE_MASK != *tile)
                };
                (0..self.tiles() as u32)
                    .filter(is_unused)
                    .map(move |tile| prefix | tile << (TILE_BITS * place))
            };
            prefixes.into_iter().flat_map(extend).collect()
        })
    }

    pub(super) fn placement(&self, board: &Board) -> Placement {
        let mut placement = Placement::default();
        for (cell, &number) in board.numbers().iter().enumerate().rev() {
            if number != 0 && self.homes >> (number - 1) & 1 == 1 {
                placement.occupied |= 1 << cell;
                let own_tiles_before = (self.homes & ((1 << (number - 1)) - 1)).count_ones();
                placement.order = placement.order << TILE_BITS | own_tiles_before;
            }
        }
        placement
    }

    pub(super) fn stored_size(&self) -> usize {
        factorial(self.tiles()) * self.row_bits as usize / 8
    }
}

impl Patterns {
    pub(super) fn new(kind: TableKind) -> Self {
        let (shape, ground) = (kind.shape(), Ground::of(kind.shape()));
        let (tables, groupings, cohorts) = (Vec::new(), Vec::new(), Cohorts::new(ground));
        let rank_shares = Box::new([[[0; HALF_ORDERS]; 2]; MOST_SIZES]);
        let mut patterns = Self { shape, ground, tables, groupings, cohorts, rank_shares };
        for groups in kind.groups() {
            let places = groups.into_iter().map(|homes| patterns.place_of(homes)).collect();
            patterns.groupings.push(places);
        }
        assert!(patterns.stored_size() < 1 << (u32::BITS - 3), "a bit's index is kept in 32 bits");
        patterns
    }

    /// A table that no earlier grouping has is added.
    fn place_of(&mut self, homes: u32) -> usize {
        if let Some(place) = self.tables.iter().position(|table| table.homes == homes) {
            return place;
        }
        let (tiles, first_bit) = (homes.count_ones() as usize, 8 * self.stored_size() as u32);
        assert!(tiles <= MOST_TILES, "an order has three bits for a tile");
        let like = self.tables.iter().find(|table| table.tiles() == tiles).copied();
        let (row_bits, size) = like.map(|like| (like.row_bits, like.size)).unwrap_or_else(|| {
            let size = self.tables.iter().map(|table| table.size + 1).max().unwrap_or(0);
            self.rank_shares[size as usize] = rank_shares(tiles);
            (self.cohorts.add(tiles).next_multiple_of(64) as u32, size)
        });
        self.tables.push(Pattern { homes, row_bits, first_bit, size });
        self.tables.len() - 1
    }

    /// Bits above the order's are passed over.
    #[inline(always)]
    pub(super) fn rank(&self, table: &Pattern, order: u32) -> u32 {
        let shares = &self.rank_shares[table.size as usize % MOST_SIZES];
        let (first, second) =
            (order as usize % HALF_ORDERS, (order >> HALF_BITS) as usize % HALF_ORDERS);
        u32::from(shares[0][first]) + u32::from(shares[1][second])
    }

    /// Where an entry is, in bits from the start of the tables.
    #[inline(always)]
    pub(super) fn bit_of(&self, table: &Pattern, order: u32, cohort: usize) -> u32 {
        table.first_bit + self.rank(table, order) * table.row_bits + cohort as u32
    }

    fn bit_index(&self, table: &Pattern, placement: Placement, blank: usize) -> usize {
        self.bit_of(table, placement.order, self.cohorts.number(placement.occupied, blank)) as usize
    }

    pub(super) fn stored_size(&self) -> usize {
        self.tables.iter().map(Pattern::stored_size).sum()
    }

    /// The whole value of an entry, found by walking downhill to the goal.
    ///
    /// Bit 1 is stored and bit 0 is the parity of [`Ground::colour`], so the value is known
    /// modulo four. That tells which neighbours are one lower, and the steps to the goal are the
    /// value.
    pub(super) fn value(&self, bytes: &[u8], table: &Pattern, board: &Board) -> u8 {
        let goal = table.placement(&Board::solved(self.shape));
        let goal_index = self.bit_index(table, goal, self.shape.area() - 1);
        let (mut placement, mut blank) = (table.placement(board), board.blank_index());
        let odd = self.ground.colour(placement.occupied) ^ self.ground.colour(table.homes);
        let low_bits = stored_bit(bytes, self.bit_index(table, placement, blank)) << 1 | odd;
        for steps in 0..u8::MAX {
            if self.bit_index(table, placement, blank) == goal_index {
                return steps;
            }
            let wanted = low_bits.wrapping_sub(steps + 1) >> 1 & 1;
            let region = self
                .ground
                .regions_between(placement.occupied)
                .find(|region| region >> blank & 1 == 1);
            let downhill = self
                .ground
                .moves_into(placement.occupied, region.unwrap_or_default())
                .map(|(from, to)| (placement.moved(from as u32, to as u32), from))
                .find(|&(next, blank)| {
                    stored_bit(bytes, self.bit_index(table, next, blank)) == wanted
                });
            (placement, blank) = downhill.unwrap_or((placement, blank));
        }
        unreachable!("checked tables lead every solvable board to the goal")
    }
}

#[inline(always)]
pub(super) fn stored_bit(bytes: &[u8], index: usize) -> u8 {
    bytes[index / 8] >> (index % 8) & 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Metric, Strength};

    #[test]
    fn every_kind_fits_the_bit_widths_and_ranks_its_orders_in_turn() {
        for width in 2..=4 {
            for height in width..=16 / width {
                let shape = Shape::new(width, height).unwrap();
                let weakest = TableKind::new(shape, Metric::SingleTile, Strength::Small).unwrap();
                for kind in core::iter::successors(Some(weakest), |kind| kind.stronger()) {
                    let patterns = Patterns::new(kind);
                    for table in &patterns.tables {
                        let ranks = table
                            .orders()
                            .into_iter()
                            .map(|order| patterns.rank(table, order) as usize);
                        assert!(ranks.eq(0..factorial(table.tiles())), "{kind}");
                    }
                }
            }
        }
    }
}
