//! A state machine that refuses move sequences for which a shorter one, or an equally long one
//! earlier in the alphabet, has the same effect (Taylor and Korf 1993).
//!
//! The alphabetically first shortest solution contains no such sequence, so it is always found.
//!
//! "The alphabet" is the order of [`Move::ALL`].
//!
//! The simplest such sequence is a move and its opposite. Another is six moves round a 2x2 block,
//! which do the same as six the other way round. Refusing them spares the search most repeated
//! positions, with no memory of where it has been.

use alloc::{collections::VecDeque, vec, vec::Vec};

use super::TableKind;
use crate::{Move, Shape, cpu};

pub(super) struct Pruner {
    /// For each state and move, the next state or [`REFUSED`]. A search starts in the state with
    /// the number of the blank's cell.
    next: Vec<[u32; 4]>,
}

/// The move is redundant, or would take the blank off the board.
pub(super) const REFUSED: u32 = u32::MAX;
/// In the trie, the last move of a redundant sequence.
const ENDS: u32 = u32::MAX;
/// In the trie, a move with which no redundant sequence goes on.
const UNSET: u32 = u32::MAX - 1;

/// The sequences explored from each cell, by the tables' strength. Weaker tables must be quick to
/// build. More would save 3% of the nodes and cost more than that, because the machine must stay in
/// the cache. The benchmark's `shortest` part measures a change.
const SEQUENCES: [usize; 3] = [500, 1_500, 8_000];
/// A deeper search gains more: this saves 11% of the nodes of the last.
const SEQUENCES_FOR_WIDE_BOARDS: usize = 100_000;

/// The bits that name a cell.
const CELL_BITS: usize = 5;

impl Pruner {
    /// Puts the redundant sequences in a trie, with a root for each cell that the blank can start
    /// on.
    pub(super) fn generate(kind: TableKind) -> Self {
        let shape = kind.shape();
        let sequences = match kind.is_on_request() {
            true => SEQUENCES_FOR_WIDE_BOARDS,
            false => SEQUENCES[kind.strength() as usize],
        };
        let mut next = vec![[UNSET; 4]; shape.area()];
        for start in 0..shape.area() {
            for sequence in redundant_sequences(shape, start, sequences) {
                let (last, prefix) = sequence.split_last().expect("no sequence is empty");
                let mut state = start;
                for &step in prefix {
                    if next[state][step as usize] == UNSET {
                        next[state][step as usize] = next.len() as u32;
                        next.push([UNSET; 4]);
                    }
                    state = next[state][step as usize] as usize;
                }
                next[state][*last as usize] = ENDS;
            }
        }
        Self::linked(shape, &next)
    }

    /// Turns the trie into a machine that spots its sequences anywhere (Aho and Corasick 1975).
    /// States behind a refused move are dropped, and the rest numbered from the most visited.
    ///
    /// Where the trie has no branch for a move, the machine goes on from the longest suffix of the
    /// moves so far that the trie does have. Breadth-first order makes sure that its row is ready.
    fn linked(shape: Shape, trie: &[[u32; 4]]) -> Self {
        let mut next: Vec<[u32; 4]> = Vec::new();
        let mut waiting: VecDeque<(usize, Option<u32>)> =
            (0..shape.area()).map(|cell| (cell, None)).collect();
        while let Some((node, suffix)) = waiting.pop_front() {
            next.push(Move::ALL.map(|step| {
                let fallback = match suffix {
                    Some(suffix) => next[suffix as usize][step as usize],
                    None => shape.blank_after(node, step).map_or(REFUSED, |cell| cell as u32),
                };
                match trie[node][step as usize] {
                    UNSET => fallback,
                    child if child == ENDS || fallback == REFUSED => REFUSED,
                    child => {
                        waiting.push_back((child as usize, Some(fallback)));
                        (next.len() + waiting.len()) as u32
                    }
                }
            }));
        }
        Self { next }
    }

    #[inline(always)]
    pub(super) fn next(&self, state: u32) -> &[u32; 4] {
        &self.next[state as usize]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, state: u32) {
        cpu::prefetch(&self.next, state as usize);
    }

    pub(super) fn stored_size(&self) -> usize {
        size_of_val(&self.next[..])
    }

    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.next.as_flattened().iter().flat_map(|state| state.to_le_bytes()));
    }

    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let (rows, rest) = bytes.as_chunks::<4>().0.as_chunks::<4>();
        let next = rows.iter().map(|row| row.map(u32::from_le_bytes)).collect();
        (rest.is_empty() && !rows.is_empty()).then_some(Self { next })
    }
}

/// Explores about `most` sequences from one cell of the blank, shortest and alphabetically first,
/// and lists those that end in a position that has been reached before.
fn redundant_sequences(shape: Shape, start: usize, most: usize) -> Vec<Vec<Move>> {
    struct Reached {
        /// For each cell, the cell that its tile started on.
        cells: u128,
        blank: usize,
        came_from: Option<(usize, Move)>,
    }
    let unmoved = (0..shape.area()).map(|cell| (cell as u128) << (CELL_BITS * cell)).sum();
    let mut reached = vec![Reached { cells: unmoved, blank: start, came_from: None }];
    let mut known = alloc::collections::BTreeSet::new();
    known.insert(reached[0].cells);
    let mut redundant = Vec::new();
    for index in 0..most {
        let Some(&Reached { cells, blank, came_from }) = reached.get(index) else { break };
        for step in Move::ALL {
            let Some(from) = shape.blank_after(blank, step) else { continue };
            // The machine refuses a reversal anywhere once it knows it at the start.
            if came_from.is_some_and(|(parent, last)| parent != 0 && last == step.opposite()) {
                continue;
            }
            // XOR with their difference swaps the two cells.
            let (one, other) = (CELL_BITS * from, CELL_BITS * blank);
            let difference = (cells >> one ^ cells >> other) % (1 << CELL_BITS);
            let cells = cells ^ difference << one ^ difference << other;
            if known.insert(cells) {
                reached.push(Reached { cells, blank: from, came_from: Some((index, step)) });
            } else {
                let back = core::iter::successors(Some((index, step)), |&(parent, _)| {
                    reached[parent].came_from
                });
                let mut sequence: Vec<Move> = back.map(|(_, step)| step).collect();
                sequence.reverse();
                redundant.push(sequence);
            }
        }
    }
    redundant
}
