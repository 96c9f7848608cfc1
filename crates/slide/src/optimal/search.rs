//! IDA* over the pattern databases, on a batch of nodes at a time.
//!
//! Nearly every look-up misses the cache, so a batch first works out all its addresses and
//! prefetches them. Batches keep the tree's left-to-right order, so the solution found is the
//! alphabetically first of the shortest, whatever the tables and the size of a batch.

use alloc::vec::Vec;
use core::ops::Range;

use binkan_grid::{Budget, Exhausted};

use super::{
    cpu, packed,
    pattern::{Pattern, Patterns, Placement, stored_bit},
    pruner::{Pruner, REFUSED},
};
use crate::{Board, Move, Unsolved};

/// A square board is looked up twice: as it is, and mirrored in its diagonal.
const VIEWS: usize = 2;
const MOST_TABLES: usize = 3;
const LARGEST_BATCH: usize = 64;

/// One table's view of a node: `value << 48 | occupied << 32 | order`.
#[derive(Clone, Copy, Default)]
struct Part(u64);

impl Part {
    #[inline(always)]
    fn new(placement: Placement, value: u8) -> Self {
        Self(
            u64::from(value) << 48
                | u64::from(placement.occupied) << 32
                | u64::from(placement.order),
        )
    }

    #[inline(always)]
    fn placement(self) -> Placement {
        Placement { occupied: (self.0 >> 32) as u16, order: self.0 as u32 }
    }

    #[inline(always)]
    fn value(self) -> u8 {
        (self.0 >> 48) as u8
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Node {
    parts: [[Part; MOST_TABLES]; VIEWS],
    tiles: u64,
    pruner_state: u16,
    /// The sum of the tables in each view.
    estimates: [u8; VIEWS],
    blank: u8,
    /// The parent's place in its batch, times four, plus the move.
    origin: u8,
}

/// A child whose look-ups are on their way from memory.
#[derive(Clone, Copy, Default)]
struct Candidate {
    parts: [Part; VIEWS],
    bits: [u32; VIEWS],
    tables: [u8; VIEWS],
    estimates: [u8; VIEWS],
    from: u8,
    origin: u8,
}

/// The children of one batch, and which of them form the batch now being explored.
#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    batch: Range<usize>,
}

pub(super) struct Search<'a> {
    patterns: &'a Patterns,
    tables: [&'a Pattern; MOST_TABLES],
    pruner: &'a Pruner,
    bytes: &'a [u8],
    /// By view and tile, the table that follows it.
    owners: [[u8; 16]; VIEWS],
    /// By view and cell, the cell that it is seen as.
    cells: [[u8; 16]; VIEWS],
    /// By move, what is added to the blank's cell.
    offsets: [u8; 4],
    is_square: bool,
    root: Node,
    levels: Vec<Level>,
    candidates: [Candidate; 256],
    /// Nodes expanded by the last depth limit, from which the next one's batch size follows.
    last_effort: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        patterns: &'a Patterns,
        pruner: &'a Pruner,
        bytes: &'a [u8],
        board: &Board,
    ) -> Self {
        let shape = patterns.shape;
        let is_square = shape.width() == shape.height();
        let blank = board.blank_index();
        let mut root = Node {
            tiles: packed(board),
            pruner_state: blank as u16,
            blank: blank as u8,
            ..Node::default()
        };
        let (mut owners, mut cells) = ([[0; 16]; VIEWS], [[0; 16]; VIEWS]);
        for (view, board) in
            [board, &board.transposed()].into_iter().enumerate().take(1 + usize::from(is_square))
        {
            for cell in 0..shape.area() {
                let seen_as = if view == 0 { cell } else { shape.transposed_index(cell) };
                cells[view][cell] = seen_as as u8;
                if let Some(owner) =
                    patterns.tables.iter().position(|table| table.homes >> seen_as & 1 == 1)
                {
                    owners[view][cell + 1] = owner as u8;
                }
            }
            for (part, table) in root.parts[view].iter_mut().zip(&patterns.tables) {
                *part = Part::new(table.placement(board), patterns.value(bytes, table, board));
                root.estimates[view] += part.value();
            }
        }
        let width = shape.width() as u8;
        Self {
            patterns,
            tables: core::array::from_fn(|index| &patterns.tables[index % patterns.tables.len()]),
            pruner,
            bytes,
            owners,
            cells,
            offsets: [width, width.wrapping_neg(), 1, u8::MAX],
            is_square,
            root,
            levels: Vec::new(),
            candidates: [Candidate::default(); 256],
            last_effort: 0,
        }
    }

    fn estimate(&self) -> usize {
        self.root.estimates[0].max(self.root.estimates[1]).into()
    }

    pub(super) fn shortest(&mut self, budget: &mut Budget) -> Result<Vec<Move>, Unsolved> {
        let mut lower_bound = self.estimate();
        loop {
            match self.within(lower_bound, budget) {
                Ok(Some(moves)) => return Ok(moves),
                // All solutions of a board have the same parity.
                Ok(None) => lower_bound += 2,
                Err(Exhausted) => return Err(Unsolved::Exhausted { lower_bound }),
            }
        }
    }

    /// Looks for a solution of exactly `length` moves, where there is none shorter.
    pub(super) fn within(
        &mut self,
        length: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, Exhausted> {
        if self.estimate() > length {
            return Ok(None);
        }
        let before = budget.spent();
        let found = cpu::with_bit_instructions(
            #[inline(always)]
            || {
                if self.is_square {
                    self.explore::<2>(length, budget)
                } else {
                    self.explore::<1>(length, budget)
                }
            },
        );
        self.last_effort = budget.spent() - before;
        Ok(found?.then(|| self.path(length)))
    }

    #[inline(always)]
    fn explore<const USED_VIEWS: usize>(
        &mut self,
        length: usize,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        // A wide batch hides more waiting, but looks further past the solution.
        let batch = (self.last_effort.isqrt() as usize).clamp(12, LARGEST_BATCH);
        self.levels.resize_with(length + 1, Level::default);
        self.levels[0] = Level { nodes: alloc::vec![self.root], batch: 0..0 };
        let mut depth = 0;
        loop {
            let level = &mut self.levels[depth];
            let left = level.nodes.len() - level.batch.end;
            if left == 0 {
                let Some(above) = depth.checked_sub(1) else { return Ok(false) };
                depth = above;
                continue;
            }
            if depth == length {
                return Ok(true);
            }
            // Halving avoids a last batch too thin to be worth its wait.
            let size = if left <= batch { left } else { batch.min(left.div_ceil(2)) };
            level.batch = level.batch.end..level.batch.end + size;
            budget.spend(size as u64)?;
            self.expand::<USED_VIEWS>(depth, (length - depth - 1) as u8);
            depth += 1;
        }
    }

    /// Fills the next level with the batch's children that can still get home in `moves_left`.
    #[inline(always)]
    fn expand<const USED_VIEWS: usize>(&mut self, depth: usize, moves_left: u8) {
        let [.., level, below] = &mut self.levels[..depth + 2] else { return };
        let parents = &level.nodes[level.batch.clone()];

        // Each list is written unconditionally and grows by a comparison, since branches here
        // could not be predicted. A batch has fewer than 256 moves: only the root can have four.
        let (mut origins, mut count) = ([0u8; 256], 0u8);
        for (index, parent) in parents.iter().enumerate() {
            for (step, state) in self.pruner.next(parent.pruner_state).into_iter().enumerate() {
                origins[usize::from(count)] = (index * 4 + step) as u8;
                count += u8::from(state != REFUSED);
            }
        }

        let candidates = &mut self.candidates[..count.into()];
        for (candidate, &origin) in candidates.iter_mut().zip(&origins) {
            let parent = &parents[usize::from(origin / 4)];
            let from = parent.blank.wrapping_add(self.offsets[usize::from(origin % 4)]) & 15;
            let tile = (parent.tiles >> (4 * from) & 15) as usize;
            (candidate.from, candidate.origin, candidate.estimates) =
                (from, origin, parent.estimates);
            for view in 0..USED_VIEWS {
                let table = usize::from(self.owners[view][tile]).min(MOST_TABLES - 1);
                let [from, to] = [from, parent.blank & 15]
                    .map(|cell| usize::from(self.cells[view][usize::from(cell)] & 15));
                let part = parent.parts[view][table];
                let placement = part.placement().moved(from, to);
                let bit = self.patterns.bit_index(self.tables[table], placement, from);
                cpu::prefetch(self.bytes, bit / 8);
                candidate.parts[view] = Part::new(placement, part.value());
                (candidate.bits[view], candidate.tables[view]) = (bit as u32, table as u8);
            }
        }

        let (mut survivors, mut count) = ([0u8; 256], 0u8);
        for (index, candidate) in candidates.iter_mut().enumerate() {
            let mut fits = true;
            for view in 0..USED_VIEWS {
                let (part, stored) =
                    (candidate.parts[view], stored_bit(self.bytes, candidate.bits[view] as usize));
                // One up and one down differ in bit 1, so the stored bit tells them apart.
                let change = 1u8.wrapping_sub(((part.value() + 1) >> 1 & 1 ^ stored) * 2);
                candidate.parts[view] =
                    Part::new(part.placement(), part.value().wrapping_add(change));
                candidate.estimates[view] = candidate.estimates[view].wrapping_add(change);
                fits &= candidate.estimates[view] <= moves_left;
            }
            survivors[usize::from(count)] = index as u8;
            count += u8::from(fits);
        }

        below.batch = 0..0;
        below.nodes.clear();
        let survivors =
            || survivors[..count.into()].iter().map(|&index| &self.candidates[usize::from(index)]);
        below.nodes.extend(survivors().map(|candidate| parents[usize::from(candidate.origin / 4)]));
        for (node, candidate) in below.nodes.iter_mut().zip(survivors()) {
            for view in 0..USED_VIEWS {
                node.parts[view][usize::from(candidate.tables[view]).min(MOST_TABLES - 1)] =
                    candidate.parts[view];
            }
            let tile = node.tiles >> (4 * candidate.from) & 15;
            node.tiles ^= tile << (4 * candidate.from) | tile << (4 * node.blank);
            node.pruner_state =
                self.pruner.next(node.pruner_state)[usize::from(candidate.origin % 4)];

            (node.estimates, node.blank, node.origin) =
                (candidate.estimates, candidate.from, candidate.origin);
        }
    }

    fn path(&self, length: usize) -> Vec<Move> {
        let mut moves = Vec::with_capacity(length);
        let mut index = 0;
        for pair in self.levels[..=length].windows(2).rev() {
            let origin = usize::from(pair[1].nodes[index].origin);
            moves.push(Move::ALL[origin % 4]);
            index = pair[0].batch.start + origin / 4;
        }
        moves.reverse();
        moves
    }
}
