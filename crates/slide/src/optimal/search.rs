//! IDA* (iterative-deepening A*) over the pattern databases, on a batch of nodes at a time.
//!
//! It searches depth first for a solution of a given length, and leaves a position as soon as the
//! tables say that it needs more moves than are left. If there is none, it tries the next length.
//!
//! Where plain depth-first search takes one node at each depth, this takes a batch, for the reason
//! given in [`super::expand`]. Batches keep the tree's left-to-right order, so the solution found
//! is the first of the shortest in the order of [`Move::ALL`], whatever the tables and the batch
//! size.

use alloc::vec::Vec;
use core::ops::Range;

use binkan_grid::{Budget, Exhausted};

use super::{
    cpu,
    expand::{Expander, LARGEST_BATCH, Node},
    pattern::Patterns,
    pruner::Pruner,
};
use crate::{Board, Move, Unsolved};

/// The batch size of a short search. Tuned: the benchmark's `shortest` part measures a change.
const SMALLEST_BATCH: usize = 12;

/// The children of one batch, and which of them form the batch now being explored.
#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    batch: Range<usize>,
}

pub(super) struct Search<'a> {
    expander: Expander<'a>,
    root: Node,
    /// By depth. They stand in for the call stack of a recursive search.
    levels: Vec<Level>,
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
        let expander = Expander::new(patterns, pruner, bytes);
        Self { root: expander.root(board), expander, levels: Vec::new(), last_effort: 0 }
    }

    pub(super) fn shortest(&mut self, budget: &mut Budget) -> Result<Vec<Move>, Unsolved> {
        let mut lower_bound = self.root.estimate();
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
        if self.root.estimate() > length {
            return Ok(None);
        }
        let before = budget.spent();
        let found = cpu::with_bit_instructions(
            #[inline(always)]
            || {
                if self.expander.used_views == 2 {
                    self.explore::<2>(length, budget)
                } else {
                    self.explore::<1>(length, budget)
                }
            },
        );
        self.last_effort = budget.spent() - before;
        Ok(found?.then(|| self.path(length)))
    }

    /// Whether a node survives to depth `length`. With no moves left, only the goal can.
    #[inline(always)]
    fn explore<const USED_VIEWS: usize>(
        &mut self,
        length: usize,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        // A wide batch hides more waiting, but looks further past the solution.
        let batch = (self.last_effort.isqrt() as usize).clamp(SMALLEST_BATCH, LARGEST_BATCH);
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
            let [.., level, below] = &mut self.levels[..depth + 2] else {
                unreachable!("the slice has at least two levels")
            };
            let (parents, moves_left) = (&level.nodes[level.batch.clone()], length - depth - 1);
            self.expander.expand::<USED_VIEWS>(parents, moves_left as u8, &mut below.nodes);
            below.batch = 0..0;
            depth += 1;
        }
    }

    /// Follows the origins back from the first node of the deepest level.
    fn path(&self, length: usize) -> Vec<Move> {
        let mut moves = Vec::with_capacity(length);
        let mut index = 0;
        for pair in self.levels[..=length].windows(2).rev() {
            let origin = pair[1].nodes[index].origin;
            moves.push(Move::ALL[origin.step()]);
            index = pair[0].batch.start + origin.parent();
        }
        moves.reverse();
        moves
    }
}
