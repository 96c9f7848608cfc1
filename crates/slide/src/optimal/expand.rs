//! Turning a batch of nodes into the children that are still worth searching.
//!
//! Nearly every table look-up misses the cache. So the work is done in four passes over the whole
//! batch, and the look-ups wait for memory together and not one after another:
//!
//! 1. [`Expander::list_moves`] lists the moves that the pruner allows.
//! 2. [`Expander::request_entries`] works out where each child's entries are, and prefetches them.
//! 3. [`Expander::keep_promising`] reads the entries, and keeps the children that can get home in time.
//! 4. [`Expander::build_children`] makes whole nodes of only those.
//!
//! Passes 1 and 3 filter without branches, which could not be predicted: every item is written to
//! the end of the list, and the list grows only if the item is wanted.
//!
//! `& 15` on a cell and `.min(MOST_TABLES - 1)` on a table change no value. They show the compiler
//! that the index is in range, which spares a bounds check.

use alloc::vec::Vec;

use super::{
    MOST_CELLS, cpu, packed,
    pattern::{MOST_TABLES, Pattern, Patterns, Placement, stored_bit},
    pruner::{Pruner, REFUSED},
    slid_tiles, tile_on,
};
use crate::{Board, Move};

/// A square board is looked up twice: as it is, and mirrored in its diagonal. Both are equally far
/// from home, but the tables group their tiles differently, so the larger estimate counts.
const VIEWS: usize = 2;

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
pub(super) struct Origin(u8);

impl Origin {
    #[inline(always)]
    fn new(parent: usize, step: usize) -> Self {
        Self((parent * 4 + step) as u8)
    }

    #[inline(always)]
    pub(super) fn parent(self) -> usize {
        usize::from(self.0 / 4)
    }

    /// The move's place in [`Move::ALL`].
    #[inline(always)]
    pub(super) fn step(self) -> usize {
        usize::from(self.0 % 4)
    }
}

/// What one table knows of a node, in one word so that it is copied in one move.
///
/// ```text
///  55   48 47      32 31     0
/// | value | occupied | order  |
/// ```
#[derive(Clone, Copy, Default)]
struct Part(u64);

impl Part {
    const OCCUPIED_SHIFT: u32 = 32;
    const VALUE_SHIFT: u32 = 48;

    #[inline(always)]
    fn new(placement: Placement, value: u8) -> Self {
        Self(
            u64::from(value) << Self::VALUE_SHIFT
                | u64::from(placement.occupied) << Self::OCCUPIED_SHIFT
                | u64::from(placement.order),
        )
    }

    #[inline(always)]
    fn placement(self) -> Placement {
        Placement { occupied: (self.0 >> Self::OCCUPIED_SHIFT) as u16, order: self.0 as u32 }
    }

    /// The moves that the table's tiles need.
    #[inline(always)]
    fn value(self) -> u8 {
        (self.0 >> Self::VALUE_SHIFT) as u8
    }
}

/// A position, with all that its children's look-ups need. It fills exactly one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Node {
    parts: [[Part; MOST_TABLES]; VIEWS],
    /// See [`packed`].
    tiles: u64,
    pruner_state: u16,
    /// The sum of the tables in each view.
    estimates: [u8; VIEWS],
    blank: u8,
    pub(super) origin: Origin,
}

const _: () = assert!(size_of::<Node>() == 64);

impl Node {
    /// No solution from here is shorter.
    pub(super) fn estimate(&self) -> usize {
        self.estimates[0].max(self.estimates[1]).into()
    }
}

/// A child whose entries are on their way from memory. A move shifts one tile, so in each view
/// only one table's part differs from the parent's.
#[derive(Clone, Copy, Default)]
struct Candidate {
    parts: [Part; VIEWS],
    /// Where each view's entry is, in bits from the start of the tables.
    bits: [u32; VIEWS],
    tables: [u8; VIEWS],
    estimates: [u8; VIEWS],
    /// The cell that the tile leaves, where the blank then is.
    from: u8,
    origin: Origin,
}

pub(super) struct Expander<'a> {
    patterns: &'a Patterns,
    /// With fewer tables than places, the first ones repeat and are not used.
    tables: [&'a Pattern; MOST_TABLES],
    pruner: &'a Pruner,
    bytes: &'a [u8],
    /// By view and tile, the table that follows it.
    owners: [[u8; MOST_CELLS]; VIEWS],
    /// By view and cell, the cell that it is seen as.
    cells: [[u8; MOST_CELLS]; VIEWS],
    /// By move, what is added to the blank's cell.
    offsets: [i8; 4],
    /// How many of the views the shape has.
    pub(super) used_views: usize,
    candidates: [Candidate; LIST_LENGTH],
}

impl<'a> Expander<'a> {
    pub(super) fn new(patterns: &'a Patterns, pruner: &'a Pruner, bytes: &'a [u8]) -> Self {
        let shape = patterns.shape;
        let used_views = if shape.width() == shape.height() { VIEWS } else { 1 };
        let (mut owners, mut cells) = ([[0; MOST_CELLS]; VIEWS], [[0; MOST_CELLS]; VIEWS]);
        for view in 0..used_views {
            for cell in 0..shape.area() {
                let seen_as = if view == 0 { cell } else { shape.transposed_index(cell) };
                cells[view][cell] = seen_as as u8;
                if let Some(owner) =
                    patterns.tables.iter().position(|table| table.homes >> seen_as & 1 == 1)
                {
                    owners[view][cell + 1] = owner as u8;
                }
            }
        }
        let width = shape.width() as i8;
        Self {
            patterns,
            tables: core::array::from_fn(|index| &patterns.tables[index % patterns.tables.len()]),
            pruner,
            bytes,
            owners,
            cells,
            offsets: [width, -width, 1, -1],
            used_views,
            candidates: [Candidate::default(); LIST_LENGTH],
        }
    }

    /// The only node whose values are worked out in full. Every other has its parent's, one up or
    /// down.
    pub(super) fn root(&self, board: &Board) -> Node {
        let blank = board.blank_index();
        let mut root = Node {
            tiles: packed(board),
            pruner_state: blank as u16,
            blank: blank as u8,
            ..Node::default()
        };
        let views = [board, &board.transposed()];
        for (view, board) in views.into_iter().enumerate().take(self.used_views) {
            for (part, table) in root.parts[view].iter_mut().zip(&self.patterns.tables) {
                let value = self.patterns.value(self.bytes, table, board);
                *part = Part::new(table.placement(board), value);
                root.estimates[view] += value;
            }
        }
        root
    }

    /// Replaces `children` with those of `parents` that can still get home in `moves_left`, in
    /// the order of their parents and then of their moves.
    #[inline(always)]
    pub(super) fn expand<const USED_VIEWS: usize>(
        &mut self,
        parents: &[Node],
        moves_left: u8,
        children: &mut Vec<Node>,
    ) {
        let mut origins = [Origin::default(); LIST_LENGTH];
        let origins = self.list_moves(parents, &mut origins);
        self.request_entries::<USED_VIEWS>(parents, origins);
        let mut survivors = [0; LIST_LENGTH];
        let survivors =
            self.keep_promising::<USED_VIEWS>(origins.len(), moves_left, &mut survivors);
        self.build_children::<USED_VIEWS>(parents, survivors, children);
    }

    #[inline(always)]
    fn list_moves<'b>(
        &self,
        parents: &[Node],
        list: &'b mut [Origin; LIST_LENGTH],
    ) -> &'b [Origin] {
        let mut count = 0u8;
        for (index, parent) in parents.iter().enumerate() {
            for (step, state) in self.pruner.next(parent.pruner_state).into_iter().enumerate() {
                list[usize::from(count)] = Origin::new(index, step);
                count += u8::from(state != REFUSED);
            }
        }
        &list[..count.into()]
    }

    /// Makes a candidate for each move. Its values and estimates are still its parent's.
    #[inline(always)]
    fn request_entries<const USED_VIEWS: usize>(&mut self, parents: &[Node], origins: &[Origin]) {
        for (candidate, &origin) in self.candidates.iter_mut().zip(origins) {
            let parent = &parents[origin.parent()];
            let from = parent.blank.wrapping_add_signed(self.offsets[origin.step()]) & 15;
            let tile = tile_on(parent.tiles, from.into());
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
    }

    /// Gives the first `candidates` their own values, and lists those within `moves_left` of home.
    #[inline(always)]
    fn keep_promising<'b, const USED_VIEWS: usize>(
        &mut self,
        candidates: usize,
        moves_left: u8,
        list: &'b mut [u8; LIST_LENGTH],
    ) -> &'b [u8] {
        let mut count = 0u8;
        for (index, candidate) in self.candidates[..candidates].iter_mut().enumerate() {
            let mut fits = true;
            for view in 0..USED_VIEWS {
                let part = candidate.parts[view];
                let stored = stored_bit(self.bytes, candidate.bits[view] as usize);
                let change = change_from(part.value(), stored);
                candidate.parts[view] =
                    Part::new(part.placement(), part.value().wrapping_add_signed(change));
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
    fn build_children<const USED_VIEWS: usize>(
        &self,
        parents: &[Node],
        survivors: &[u8],
        children: &mut Vec<Node>,
    ) {
        let survivors = || survivors.iter().map(|&index| &self.candidates[usize::from(index)]);
        children.clear();
        children.extend(survivors().map(|candidate| parents[candidate.origin.parent()]));
        for (node, candidate) in children.iter_mut().zip(survivors()) {
            for view in 0..USED_VIEWS {
                let table = usize::from(candidate.tables[view]).min(MOST_TABLES - 1);
                node.parts[view][table] = candidate.parts[view];
            }
            node.tiles = slid_tiles(node.tiles, candidate.from.into(), node.blank.into());
            node.pruner_state = self.pruner.next(node.pruner_state)[candidate.origin.step()];
            (node.estimates, node.blank, node.origin) =
                (candidate.estimates, candidate.from, candidate.origin);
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
