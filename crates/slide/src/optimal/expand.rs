//! Turning a batch of nodes into the children that are still worth searching.
//!
//! Most table look-ups miss the cache. So the work is done in passes over the whole batch, and the
//! look-ups wait for memory together and not one after another:
//!
//! 1. [`Expander::list_moves`] lists the moves that the pruner allows.
//! 2. [`Expander::pick_tables`] finds, for each view, the one table that a move changes.
//! 3. [`Expander::move_tiles`] makes the move there. It is plain arithmetic, which the compiler does
//!    eight at a time.
//! 4. [`Expander::request_entries`] works out where the entries are, and prefetches them.
//! 5. [`Expander::keep_promising`] reads them, and keeps the children that can get home in time.
//! 6. [`Expander::build_children`] makes whole nodes of only those.
//!
//! Passes 1 and 5 filter without branches, which could not be predicted: every item is written to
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

/// What one table knows of a node.
#[derive(Clone, Copy, Default)]
struct Part {
    occupied: u32,
    /// The order of its tiles, and in the top byte the moves that they need.
    order_and_value: u32,
}

const VALUE_SHIFT: u32 = 24;
const ORDER_MASK: u32 = (1 << VALUE_SHIFT) - 1;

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

/// Something for each child and view.
type Column<const VIEWS: usize> = [[u32; VIEWS]; LIST_LENGTH];

/// The children whose entries are on their way from memory, each with one [`Part`] for each view.
#[derive(Clone)]
struct Candidates<const VIEWS: usize> {
    origins: [Origin; LIST_LENGTH],
    occupied: Column<VIEWS>,
    orders_and_values: Column<VIEWS>,
    /// A byte each for the cell that the tile leaves, the one that it takes, and the table.
    slides: Column<VIEWS>,
    /// Where the entry is, and once that is read, 1 if the value went up and 0 if it went down.
    bits: Column<VIEWS>,
}

#[derive(Clone)]
pub(super) struct Expander<'a, const VIEWS: usize, const TABLES: usize> {
    patterns: &'a Patterns,
    /// The grouping of each view. Every second view is mirrored.
    groupings: [usize; VIEWS],
    /// By view. With fewer tables than places, the first ones repeat and are not used.
    tables: [[Pattern; TABLES]; VIEWS],
    pruner: &'a Pruner,
    bytes: &'a [u8],
    /// By the blank's cell and the move, its two cells as they are and in the mirror, which every
    /// second view has. See [`Candidates::slides`].
    slides: [[[u32; 2]; 4]; ROOM],
    candidates: Candidates<VIEWS>,
}

impl<'a, const VIEWS: usize, const TABLES: usize> Expander<'a, VIEWS, TABLES> {
    /// Only a board of over 16 cells has places for four tables.
    const IS_WIDE: bool = TABLES > 3;

    pub(super) fn new(patterns: &'a Patterns, pruner: &'a Pruner, bytes: &'a [u8]) -> Self {
        let (shape, column) = (patterns.shape, [[0; VIEWS]; LIST_LENGTH]);
        let slide = |to: usize, step| {
            let cells = [shape.blank_after(to, step).unwrap_or(to), to];
            [cells, cells.map(|cell| shape.transposed_index(cell))]
                .map(|[from, to]| (to << 8 | from) as u32)
        };
        let groupings = array::from_fn(|view| view / 2);
        Self {
            patterns,
            groupings,
            tables: groupings.map(|grouping| Self::tables_of(patterns, grouping)),
            pruner,
            bytes,
            slides: array::from_fn(|to| Move::ALL.map(|step| slide(to % shape.area(), step))),
            candidates: Candidates {
                origins: [Origin::default(); LIST_LENGTH],
                occupied: column,
                orders_and_values: column,
                slides: column,
                bits: column,
            },
        }
    }

    fn tables_of(patterns: &Patterns, grouping: usize) -> [Pattern; TABLES] {
        let places = &patterns.groupings[grouping];
        array::from_fn(|place| patterns.tables[places[place % places.len()]])
    }

    /// One like this for each grouping that the view could have.
    pub(super) fn with_each_grouping(&self, view: usize) -> Vec<Self> {
        let regrouped = |grouping| {
            let mut other = self.clone();
            other.groupings[view] = grouping;
            other.tables[view] = Self::tables_of(self.patterns, grouping);
            other
        };
        (0..self.patterns.groupings.len()).map(regrouped).collect()
    }

    /// Whether there are more groupings than the views use.
    pub(super) fn has_choice(&self) -> bool {
        self.patterns.groupings.len() > VIEWS.div_ceil(2)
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
            let (board, used) =
                (seen[view % 2], self.patterns.groupings[self.groupings[view]].len());
            for (part, table) in root.parts[view].iter_mut().zip(&tables[..used]) {
                let value = self.patterns.value(self.bytes, table, board);
                let Placement { occupied, order } = table.placement(board);
                *part = Part { occupied, order_and_value: u32::from(value) << VALUE_SHIFT | order };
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
        let count = self.list_moves(parents);
        self.pick_tables(parents, count);
        self.move_tiles(count);
        self.request_entries(count);
        let mut survivors = [0; LIST_LENGTH];
        let survivors = self.keep_promising(parents, count, length, &mut survivors);
        self.build_children(parents, survivors, children);
    }

    #[inline(always)]
    fn list_moves(&mut self, parents: &[Node<VIEWS, TABLES>]) -> usize {
        let mut count = 0u8;
        for (index, parent) in parents.iter().enumerate() {
            for (step, &state) in self.pruner.next(parent.pruner_state).iter().enumerate().rev() {
                self.candidates.origins[usize::from(count)] = Origin::new(index, step);
                count += u8::from(state != REFUSED);
            }
        }
        count.into()
    }

    #[inline(always)]
    fn pick_tables(&mut self, parents: &[Node<VIEWS, TABLES>], count: usize) {
        let Candidates { origins, occupied, orders_and_values, slides, .. } = &mut self.candidates;
        for (child, origin) in origins[..count].iter().enumerate() {
            let parent = &parents[origin.parent()];
            let seen = self.slides[usize::from(parent.blank) % ROOM][origin.step()];
            for (view, parts) in parent.parts.iter().enumerate() {
                // Just one of the tables has a tile on that cell.
                let holds = |table: usize| {
                    table as u32 * (parts[table].occupied.wrapping_shr(seen[view % 2]) & 1)
                };
                let table: u32 = (1..TABLES).map(holds).sum();
                let part = parts[(table as usize).min(TABLES - 1)];
                occupied[child][view] = part.occupied;
                orders_and_values[child][view] = part.order_and_value;
                slides[child][view] = table << 16 | seen[view % 2];
            }
        }
    }

    #[inline(always)]
    fn move_tiles(&mut self, count: usize) {
        /// Going on to a whole number of vectors is quicker than doing the last few one by one.
        const LANES: usize = 16;
        let Candidates { occupied, orders_and_values, slides, .. } = &mut self.candidates;
        let slides = &slides.as_flattened()[..(count * VIEWS).next_multiple_of(LANES)];
        let parts =
            occupied.as_flattened_mut().iter_mut().zip(orders_and_values.as_flattened_mut());
        for ((occupied, both), slide) in parts.zip(slides) {
            let before = Placement { occupied: *occupied, order: *both & ORDER_MASK };
            let after = before.moved(slide % ROOM as u32, (slide >> 8) % ROOM as u32);
            (*occupied, *both) = (after.occupied, *both & !ORDER_MASK | after.order & ORDER_MASK);
        }
    }

    #[inline(always)]
    fn request_entries(&mut self, count: usize) {
        let Candidates { occupied, orders_and_values, slides, bits, .. } = &mut self.candidates;
        let (patterns, bytes) = (self.patterns, self.bytes);
        for (child, bits) in bits[..count].iter_mut().enumerate() {
            for (view, bit) in bits.iter_mut().enumerate() {
                let [from, _, table, _] = slides[child][view].to_le_bytes().map(usize::from);
                let cohort = patterns.cohorts.number_on(Self::IS_WIDE, occupied[child][view], from);
                let table = &self.tables[view][table.min(TABLES - 1)];
                *bit = patterns.bit_of(table, orders_and_values[child][view], cohort);
                cpu::prefetch(bytes, *bit as usize / 8);
            }
        }
    }

    /// Gives the candidates their own values, and lists those that can be home in time.
    #[inline(always)]
    fn keep_promising<'b>(
        &mut self,
        parents: &[Node<VIEWS, TABLES>],
        count: usize,
        length: u8,
        list: &'b mut [u8; LIST_LENGTH],
    ) -> &'b [u8] {
        let Candidates { origins, orders_and_values, bits, .. } = &mut self.candidates;
        let (bytes, mut kept) = (self.bytes, 0u8);
        let bits = &mut bits[..count];
        for (bit, both) in bits.as_flattened_mut().iter_mut().zip(orders_and_values.as_flattened())
        {
            *bit = went_up((both >> VALUE_SHIFT) as u8, stored_bit(bytes, *bit as usize)).into();
        }
        for (child, (origin, ups)) in origins.iter().zip(bits).enumerate() {
            let parent = &parents[origin.parent()];
            let most = u32::from(length - parent.depth);
            let fits = (0..VIEWS).fold(true, |fits, view| {
                fits & (u32::from(parent.estimates[view]) + 2 * ups[view] <= most)
            });
            list[usize::from(kept)] = child as u8;
            kept += u8::from(fits);
        }
        &list[..kept.into()]
    }

    /// Each child starts as a copy of its parent, and then takes what its move changed.
    #[inline(always)]
    fn build_children(
        &self,
        parents: &[Node<VIEWS, TABLES>],
        survivors: &[u8],
        children: &mut Vec<Node<VIEWS, TABLES>>,
    ) {
        let Candidates { origins, occupied, orders_and_values, slides, bits, .. } =
            &self.candidates;
        let (first, survivors) =
            (children.len(), survivors.iter().map(|&child| usize::from(child)));
        children.extend(survivors.clone().map(|child| parents[origins[child].parent()]));
        for (node, child) in children[first..].iter_mut().zip(survivors) {
            for (view, parts) in node.parts.iter_mut().enumerate() {
                let change = (2 * bits[child][view]).wrapping_sub(1);
                parts[(slides[child][view] as usize >> 16).min(TABLES - 1)] = Part {
                    occupied: occupied[child][view],
                    order_and_value: orders_and_values[child][view]
                        .wrapping_add(change << VALUE_SHIFT),
                };
                node.estimates[view] = node.estimates[view].wrapping_add(change as u8);
            }
            let step = origins[child].step();
            node.opening |= (step as u64).unbounded_shl(2 * u32::from(node.depth));
            node.pruner_state = self.pruner.next(node.pruner_state)[step];
            self.pruner.prefetch(node.pruner_state);
            (node.blank, node.depth) = (slides[child][0] as u8, node.depth + 1);
        }
    }
}

/// Whether a move raises a value, given the bit stored for the position that it leads to.
/// `value + 1` and `value - 1` are two apart, so they differ in bit 1, which is the stored one.
#[inline(always)]
fn went_up(value: u8, stored: u8) -> bool {
    (value + 1) >> 1 & 1 == stored
}
