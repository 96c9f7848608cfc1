//! Fills the pattern databases by breadth-first search, a whole cohort of orders at a time.
//!
//! A sideways move keeps the order of the tiles, so it is an OR of two bitsets. A vertical move
//! takes one tile past a few others, which shuffles the bits in one of a few fixed ways.
//!
//! Every move flips the colour of a cohort (see [`super::cohorts::Ground::colour`]), so the cohorts fall into two
//! halves that take turns. One half only reads the other, which lets workers share it without
//! locks.

use alloc::{format, vec, vec::Vec};

use binkan_grid::Workers;

use super::{
    PartStore, checksum,
    pattern::{Pattern, Patterns, Placement, reordered},
    transpose,
};
use crate::cpu;

/// The entries of every table, with room for `spare` bytes more. A parts comes with the tables'
/// fingerprint.
pub(super) fn entries(
    patterns: &Patterns,
    spare: usize,
    parts: Option<(&dyn PartStore, &str)>,
    workers: &impl Workers,
    keep_going: &dyn Fn(f64) -> bool,
) -> Option<Vec<u8>> {
    let total = patterns.stored_size();
    let mut bytes = vec![0; total + spare];
    bytes.truncate(total);
    let mut done = 0;
    for (number, table) in patterns.tables.iter().enumerate() {
        let size = table.stored_size();
        let keep_going =
            |share: f64| keep_going((done as f64 + share * size as f64) / total as f64);
        let rows = &mut bytes[done..done + size];
        let sum = |fingerprint, rows: &[u8]| checksum(&format!("{fingerprint} {number}"), rows);
        let kept = parts.and_then(|(parts, fingerprint)| {
            let is_sound = |kept: &Vec<u8>| {
                kept.split_at_checked(size).is_some_and(|(rows, end)| sum(fingerprint, rows) == end)
            };
            parts.take(number).filter(is_sound)
        });
        if let Some(kept) = kept {
            rows.copy_from_slice(&kept[..size]);
        } else {
            let by_cohort = search(patterns, table, workers, &keep_going)?;
            transpose::into_rows(&by_cohort, table, rows, workers);
            if let Some((parts, fingerprint)) = parts {
                parts.put(number, &[rows, &sum(fingerprint, rows)[..]].concat());
            }
        }
        done += size;
    }
    Some(bytes)
}

/// One cohort's share of the search. Each slice is a bitset with a bit for each order, by rank.
struct Cohort<'a> {
    /// The neighbouring cohorts, which are all of the other colour, and how their orders map to ours.
    sources: Vec<(usize, &'a Shuffle)>,
    /// Bit 1 of the depth at which the order was reached, which is its entry.
    stored: &'a mut [u64],
    seen: &'a mut [u64],
    /// The orders first reached at this half's latest depth.
    frontier: &'a mut [u64],
    in_frontier: usize,
    unseen: usize,
}

/// What taking a tile from one place in the order to another does to ranks.
/// `None` is for a tile that keeps its place, and for a pair of places that no move joins.
enum Shuffle {
    None,
    Ranks { forward: Vec<u16>, backward: Vec<u16> },
}

impl Shuffle {
    fn new(patterns: &Patterns, table: &Pattern, orders: &[u32], leaves: u32, takes: u32) -> Self {
        let ranks = |leaves, takes| {
            orders
                .iter()
                .map(|&order| patterns.rank(table, reordered(order, leaves, takes)) as u16)
                .collect()
        };
        if leaves == takes {
            Self::None
        } else {
            Self::Ranks { forward: ranks(leaves, takes), backward: ranks(takes, leaves) }
        }
    }
}

/// The entries of one table, a bitset of orders for each cohort.
fn search(
    patterns: &Patterns,
    table: &Pattern,
    workers: &impl Workers,
    keep_going: &dyn Fn(f64) -> bool,
) -> Option<Vec<u64>> {
    let (tiles, orders) = (table.tiles() as u32, table.orders());
    let (words, ground) = (orders.len().div_ceil(64), patterns.ground);
    // A tile passes fewer tiles than the board is wide, so the other pairs of places are not
    // needed.
    let shuffles: Vec<Shuffle> = (0..tiles * tiles)
        .map(|pair| (pair / tiles, pair % tiles))
        .map(|(leaves, takes)| match (leaves.abs_diff(takes) as usize) < patterns.shape.width() {
            true => Shuffle::new(patterns, table, &orders, leaves, takes),
            false => Shuffle::None,
        })
        .collect();
    // By cohort: its occupied cells and the blank's region.
    let places: Vec<(u32, u32)> = ground
        .sets(table.tiles())
        .flat_map(|occupied| ground.regions_between(occupied).map(move |region| (occupied, region)))
        .collect();
    let parity = |occupied: u32| usize::from(ground.colour(occupied) ^ ground.colour(table.homes));
    let mut counts = [0, 0];
    let place_in_half: Vec<usize> = places
        .iter()
        .map(|&(occupied, _)| {
            counts[parity(occupied)] += 1;
            counts[parity(occupied)] - 1
        })
        .collect();

    let [mut stored, mut seen, mut frontier] = [(); 3].map(|()| vec![0; places.len() * words]);
    let bitsets =
        stored.chunks_mut(words).zip(seen.chunks_mut(words).zip(frontier.chunks_mut(words)));
    let mut halves = [Vec::new(), Vec::new()];
    for (&(occupied, region), (stored, (seen, frontier))) in places.iter().zip(bitsets) {
        let source = |(from, to): (usize, usize)| {
            let placement = Placement { occupied, order: 0 };
            let (takes, leaves) = placement.places(from as u32, to as u32);
            let cohort =
                patterns.cohorts.number(placement.moved(from as u32, to as u32).occupied, from);
            (place_in_half[cohort], &shuffles[(leaves * tiles + takes) as usize])
        };
        let sources = ground.moves_into(occupied, region).map(source).collect();
        // The padding counts as seen, so that it is never looked up.
        seen[words - 1] = !(u64::MAX >> (words * 64 - orders.len()));
        halves[parity(occupied)].push(Cohort {
            sources,
            stored,
            seen,
            frontier,
            in_frontier: 0,
            unseen: orders.len(),
        });
    }

    let [mut reached, mut next] = halves;
    let goal = &mut reached
        [place_in_half[patterns.cohorts.number(table.homes, patterns.shape.area() - 1)]];
    // The goal has its tiles in order, which is rank 0.
    goal.frontier[0] = 1;
    goal.settle(0);
    let mut found = 0;
    for depth in 1.. {
        let new: usize = reached.iter().map(|cohort| cohort.in_frontier).sum();
        if new == 0 {
            break;
        }
        found += new;
        keep_going(found as f64 / (places.len() * orders.len()) as f64).then_some(())?;
        workers.each(&mut next, |cohort| {
            cpu::with_bit_instructions(
                #[inline(always)]
                || cohort.advance(&reached, depth),
            )
        });
        (reached, next) = (next, reached);
    }
    Some(stored)
}

impl Cohort<'_> {
    /// Finds the orders that are one move from the frontiers of the other half.
    #[inline(always)]
    fn advance(&mut self, others: &[Cohort], depth: usize) {
        self.in_frontier = 0;
        let sources = || {
            self.sources
                .iter()
                .map(|&(index, shuffle)| (&others[index], shuffle))
                .filter(|(source, _)| source.in_frontier > 0)
        };
        if self.unseen == 0 || sources().next().is_none() {
            return;
        }
        self.frontier.copy_from_slice(self.seen);
        for (source, _) in sources().filter(|(_, shuffle)| matches!(shuffle, Shuffle::None)) {
            self.frontier
                .iter_mut()
                .zip(&*source.frontier)
                .for_each(|(ours, theirs)| *ours |= theirs);
        }
        for (source, shuffle) in sources() {
            let Shuffle::Ranks { forward, backward } = shuffle else { continue };
            let missing: usize = self.frontier.iter().map(|word| word.count_zeros() as usize).sum();
            // Direction-optimising search: walk the smaller of their frontier and what we still
            // lack.
            if source.in_frontier < missing {
                push(source.frontier, forward, self.frontier);
            } else {
                pull(source.frontier, backward, self.frontier);
            }
        }
        self.settle(depth);
    }

    /// Keeps in the frontier only what is new, and stores its depth.
    #[inline(always)]
    fn settle(&mut self, depth: usize) {
        for (new, seen) in self.frontier.iter_mut().zip(&mut *self.seen) {
            *new &= !*seen;
            *seen |= *new;
            self.in_frontier += new.count_ones() as usize;
        }
        self.unseen -= self.in_frontier;
        if depth & 2 != 0 && self.in_frontier > 0 {
            self.stored.iter_mut().zip(&*self.frontier).for_each(|(stored, new)| *stored |= new);
        }
    }
}

/// Sets in `target` where each set bit of `source` leads. `word &= word - 1` clears the lowest bit.
#[inline(always)]
fn push(source: &[u64], forward: &[u16], target: &mut [u64]) {
    for (mut word, ranks) in source.iter().copied().zip(forward.chunks(64)) {
        while word != 0 {
            let rank = usize::from(ranks[word.trailing_zeros() as usize]);
            target[rank / 64] |= 1 << (rank % 64);
            word &= word - 1;
        }
    }
}

/// The same result as [`push`], found by asking where each clear bit of `target` would come from.
#[inline(always)]
fn pull(source: &[u64], backward: &[u16], target: &mut [u64]) {
    for (word, ranks) in target.iter_mut().zip(backward.chunks(64)) {
        let mut missing = !*word;
        while missing != 0 {
            let rank = usize::from(ranks[missing.trailing_zeros() as usize]);
            *word |= (source[rank / 64] >> (rank % 64) & 1) << missing.trailing_zeros();
            missing &= missing - 1;
        }
    }
}
