//! Turning a batch of nodes into the children that are still worth searching.
//!
//! Most table look-ups miss the cache. So the work is done in four passes over the whole batch, and
//! the look-ups wait for memory together and not one after another:
//!
//! 1. [`Expander::list_moves`] lists the moves that the pruner allows.
//! 2. [`Expander::request_entries`] works out where each child's entries are, and prefetches them.
//! 3. [`Expander::keep_promising`] reads the entries, and keeps the children that can get home in time.
//! 4. [`Expander::build_children`] makes whole nodes of only those.
//!
//! Passes 1 and 3 filter without branches, which could not be predicted: every item is written to
//! the end of the list, and the list grows only if the item is wanted.
//!
//! A *view* is one grouping of the tiles into tables, on the board as it is or mirrored in its
//! diagonal, which is as far from home. Each view gives a lower bound, and the largest counts.
//!
//! `% ROOM` on a cell and `.min(TABLES - 1)` on a table change no value. They show the compiler that
//! the index is in range, which spares a bounds check.

use alloc::vec::Vec;
use core::array;

use super::{
    MOST_CELLS,
    pattern::{Pattern, Patterns, Placement, stored_bit},
    pruner::{Pruner, REFUSED},
};
use crate::{Board, Move, cpu};

const ROOM: usize = MOST_CELLS.next_power_of_two();

/// The most parents whose moves an [`Origin`] can tell apart.
pub(super) const LARGEST_BATCH: usize = 64;

/// The lists have a place for every `u8`, so indexing them needs no check. A `u8` can count them
/// too: they never fill, because only the root, which is alone in its batch, can have four moves.
const LIST_LENGTH: usize = 1 << u8::BITS;
const _: () = assert!(LARGEST_BATCH * Move::ALL.len() <= LIST_LENGTH);

/// How a node was reached.
///
/// ```text
///  7                               2 1    0
/// | the parent's place in its batch | move |
/// ```
#[derive(Clone, Copy, Default)]
struct Origin(u8);

impl Origin {
    #[inline(always)]
    fn new(parent: usize, step: usize) -> Self {
        Self((parent * 4 + step) as u8)
    }

    #[inline(always)]
    fn parent(self) -> usize {
        usize::from(self.0 / 4)
    }

    /// The move's place in [`Move::ALL`].
    #[inline(always)]
    fn step(self) -> usize {
        usize::from(self.0 % 4)
    }
}

/// What one table knows of a node, in one word so that it is copied in one move.
///
/// ```text
///  63   56 55   32 31       0
/// | value | order | occupied |
/// ```
#[derive(Clone, Copy, Default)]
struct Part(u64);

impl Part {
    const ORDER_SHIFT: u32 = 32;
    const VALUE_SHIFT: u32 = 56;
    const VALUE_MASK: u64 = u64::MAX << Self::VALUE_SHIFT;

    #[inline(always)]
    fn with_placement(self, Placement { occupied, order }: Placement) -> Self {
        Self(self.0 & Self::VALUE_MASK | u64::from(order) << Self::ORDER_SHIFT | u64::from(occupied))
    }

    #[inline(always)]
    fn placement(self) -> Placement {
        let order = (self.0 & !Self::VALUE_MASK) >> Self::ORDER_SHIFT;
        Placement { occupied: self.0 as u32, order: order as u32 }
    }

    /// The moves that the table's tiles need.
    #[inline(always)]
    fn value(self) -> u8 {
        (self.0 >> Self::VALUE_SHIFT) as u8
    }

    #[inline(always)]
    fn plus(self, change: i8) -> Self {
        Self(self.0.wrapping_add((change as u64) << Self::VALUE_SHIFT))
    }
}

/// A position, with all that its children's look-ups need. Up to 4x4 it fills one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Node<const VIEWS: usize, const TABLES: usize> {
    parts: [[Part; TABLES]; VIEWS],
    /// As many of its first moves as fit, two bits each, the first lowest.
    pub(super) opening: u64,
    pruner_state: u32,
    /// The sum of the tables in each view.
    estimates: [u8; VIEWS],
    blank: u8,
    pub(super) depth: u8,
}

const _: () = assert!(size_of::<Node<2, 3>>() == 64);

impl<const VIEWS: usize, const TABLES: usize> Node<VIEWS, TABLES> {
    /// No solution from here is shorter.
    pub(super) fn estimate(&self) -> usize {
        self.estimates.into_iter().max().unwrap_or(0).into()
    }
}

/// A child whose entries are on their way from memory. A move shifts one tile, so in each view
/// only one table's part differs from the parent's.
#[derive(Clone, Copy)]
struct Candidate<const VIEWS: usize> {
    parts: [Part; VIEWS],
    /// Where each view's entry is, in bits from the start of the tables.
    bits: [u32; VIEWS],
    tables: [u8; VIEWS],
    estimates: [u8; VIEWS],
    /// The cell that the tile leaves, where the blank then is.
    from: u8,
    depth: u8,
    origin: Origin,
}

#[derive(Clone)]
pub(super) struct Expander<'a, const VIEWS: usize, const TABLES: usize> {
    patterns: &'a Patterns,
    /// By view. With fewer tables than places, the first ones repeat and are not used.
    tables: [[&'a Pattern; TABLES]; VIEWS],
    pruner: &'a Pruner,
    bytes: &'a [u8],
    /// By cell, the cell that it is seen as in the mirror. Every second view has the mirror.
    mirror: [u8; ROOM],
    /// By move, what is added to the blank's cell.
    offsets: [i8; 4],
    candidates: [Candidate<VIEWS>; LIST_LENGTH],
}

impl<'a, const VIEWS: usize, const TABLES: usize> Expander<'a, VIEWS, TABLES> {
    pub(super) fn new(patterns: &'a Patterns, pruner: &'a Pruner, bytes: &'a [u8]) -> Self {
        let (shape, width) = (patterns.shape, patterns.shape.width() as i8);
        let table = |view: usize, place: usize| {
            let grouping = &patterns.groupings[view / 2];
            &patterns.tables[grouping[place % grouping.len()]]
        };
        let candidate = Candidate {
            parts: [Part::default(); VIEWS],
            bits: [0; VIEWS],
            tables: [0; VIEWS],
            estimates: [0; VIEWS],
            from: 0,
            depth: 0,
            origin: Origin::default(),
        };
        Self {
            patterns,
            tables: array::from_fn(|view| array::from_fn(|place| table(view, place))),
            pruner,
            bytes,
            mirror: array::from_fn(|cell| shape.transposed_index(cell) as u8),
            offsets: [width, -width, 1, -1],
            candidates: [candidate; LIST_LENGTH],
        }
    }

    /// The only node whose values are worked out in full. Every other has its parent's, one up or
    /// down.
    pub(super) fn root(&self, board: &Board) -> Node<VIEWS, TABLES> {
        let (blank, seen) = (board.blank_index(), [board, &board.transposed()]);
        let mut root = Node {
            parts: [[Part::default(); TABLES]; VIEWS],
            opening: 0,
            pruner_state: blank as u32,
            estimates: [0; VIEWS],
            blank: blank as u8,
            depth: 0,
        };
        for (view, tables) in self.tables.iter().enumerate() {
            let (board, used) = (seen[view % 2], self.patterns.groupings[view / 2].len());
            for (part, table) in root.parts[view].iter_mut().zip(&tables[..used]) {
                let value = self.patterns.value(self.bytes, table, board);
                *part = part.with_placement(table.placement(board)).plus(value as i8);
                root.estimates[view] += value;
            }
        }
        root
    }

    /// Adds to `children` those of `parents` that can still be home after `length` moves in all, in
    /// the order of their parents and then with the last move of [`Move::ALL`] first.
    #[inline(always)]
    pub(super) fn expand(
        &mut self,
        parents: &[Node<VIEWS, TABLES>],
        length: u8,
        children: &mut Vec<Node<VIEWS, TABLES>>,
    ) {
        let mut origins = [Origin::default(); LIST_LENGTH];
        let origins = self.list_moves(parents, &mut origins);
        self.request_entries(parents, origins);
        let mut survivors = [0; LIST_LENGTH];
        let survivors = self.keep_promising(origins.len(), length, &mut survivors);
        self.build_children(parents, survivors, children);
    }

    #[inline(always)]
    fn list_moves<'b>(
        &self,
        parents: &[Node<VIEWS, TABLES>],
        list: &'b mut [Origin; LIST_LENGTH],
    ) -> &'b [Origin] {
        let mut count = 0u8;
        for (index, parent) in parents.iter().enumerate() {
            for (step, &state) in self.pruner.next(parent.pruner_state).iter().enumerate().rev() {
                list[usize::from(count)] = Origin::new(index, step);
                count += u8::from(state != REFUSED);
            }
        }
        &list[..count.into()]
    }

    /// Makes a candidate for each move. Its values and estimates are still its parent's.
    #[inline(always)]
    fn request_entries(&mut self, parents: &[Node<VIEWS, TABLES>], origins: &[Origin]) {
        for (candidate, &origin) in self.candidates.iter_mut().zip(origins) {
            let parent = &parents[origin.parent()];
            let from = parent.blank.wrapping_add_signed(self.offsets[origin.step()]);
            (candidate.from, candidate.origin) = (from, origin);
            (candidate.estimates, candidate.depth) = (parent.estimates, parent.depth + 1);
            let plain = [from, parent.blank].map(|cell| usize::from(cell) % ROOM);
            let seen = [plain, plain.map(|cell| usize::from(self.mirror[cell]) % ROOM)];
            for (view, parts) in parent.parts.iter().enumerate() {
                let [from, to] = seen[view % 2];
                // Just one of the tables has a tile on that cell.
                let holds = |table: usize| table * (parts[table].0 >> from & 1) as usize;
                let table = (1..TABLES).map(holds).sum::<usize>().min(TABLES - 1);
                let placement = parts[table].placement().moved(from, to);
                let bit = self.tables[view][table].bit_index(placement, from);
                cpu::prefetch(self.bytes, bit / 8);
                candidate.parts[view] = parts[table].with_placement(placement);
                (candidate.bits[view], candidate.tables[view]) = (bit as u32, table as u8);
            }
        }
    }

    /// Gives the first `candidates` their own values, and lists those that can be home in time.
    #[inline(always)]
    fn keep_promising<'b>(
        &mut self,
        candidates: usize,
        length: u8,
        list: &'b mut [u8; LIST_LENGTH],
    ) -> &'b [u8] {
        let mut count = 0u8;
        for (index, candidate) in self.candidates[..candidates].iter_mut().enumerate() {
            let (mut fits, moves_left) = (true, length - candidate.depth);
            for view in 0..VIEWS {
                let part = candidate.parts[view];
                let stored = stored_bit(self.bytes, candidate.bits[view] as usize);
                let change = change_from(part.value(), stored);
                candidate.parts[view] = part.plus(change);
                candidate.estimates[view] = candidate.estimates[view].wrapping_add_signed(change);
                fits &= candidate.estimates[view] <= moves_left;
            }
            list[usize::from(count)] = index as u8;
            count += u8::from(fits);
        }
        &list[..count.into()]
    }

    /// Each child starts as a copy of its parent, and then takes what its move changed.
    #[inline(always)]
    fn build_children(
        &self,
        parents: &[Node<VIEWS, TABLES>],
        survivors: &[u8],
        children: &mut Vec<Node<VIEWS, TABLES>>,
    ) {
        let survivors = || survivors.iter().map(|&index| &self.candidates[usize::from(index)]);
        let first = children.len();
        children.extend(survivors().map(|candidate| parents[candidate.origin.parent()]));
        for (node, candidate) in children[first..].iter_mut().zip(survivors()) {
            for (view, parts) in node.parts.iter_mut().enumerate() {
                parts[usize::from(candidate.tables[view]).min(TABLES - 1)] = candidate.parts[view];
            }
            let step = candidate.origin.step();
            node.opening |= (step as u64).unbounded_shl(2 * u32::from(node.depth));
            node.pruner_state = self.pruner.next(node.pruner_state)[step];
            self.pruner.prefetch(node.pruner_state);
            (node.estimates, node.blank, node.depth) =
                (candidate.estimates, candidate.from, candidate.depth);
        }
    }
}

/// 1 or -1: what a move does to a value, given the bit stored for the position that it leads to.
/// `value + 1` and `value - 1` are two apart, so they differ in bit 1, which is the stored one.
#[inline(always)]
fn change_from(value: u8, stored: u8) -> i8 {
    let went_down = (value + 1) >> 1 & 1 ^ stored;
    1 - 2 * went_down as i8
}
