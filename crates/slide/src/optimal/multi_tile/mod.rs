//! Shortest solutions in the multi-tile metric, by IDA* with vertical and sideways moves in turn.
//!
//! A shortest solution alternates, so of `n` moves the axis that starts gets `n / 2` rounded up and
//! the other the rest. Each is held to its own share by its [`axis`] table, which prunes more than
//! their sum would.

mod axis;

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted, Workers};

use self::axis::Axis;
use crate::{Board, Move, Shape, Unsolved, cpu};

/// The most tiles that one move can push, which is on 2x6.
const LONGEST_PUSH: usize = 5;

/// Axis 0 is vertical. Along axis 1 the board is seen mirrored, so its moves are vertical too. A
/// square's two axes share their entries.
pub(super) struct MultiTile([Axis; 2]);

impl MultiTile {
    pub(super) fn new(shape: Shape) -> Self {
        let vertical = Axis::new(shape, 0);
        let sideways = match shape.width() == shape.height() {
            true => vertical.clone(),
            false => Axis::new(shape.transposed(), vertical.stored_size()),
        };
        Self([vertical, sideways])
    }

    pub(super) fn stored_size(&self) -> usize {
        self.0[1].first_byte + self.0[1].stored_size()
    }

    pub(super) fn entries(
        &self,
        workers: &impl Workers,
        keep_going: &dyn Fn(f64) -> bool,
    ) -> Option<Vec<u8>> {
        let mut bytes = self.0[0].entries(workers, keep_going)?;
        if bytes.len() < self.stored_size() {
            // An upright board's second table is far the smaller.
            bytes.extend(self.0[1].entries(workers, &|_| true)?);
        }
        Some(bytes)
    }

    pub(super) fn shortest(
        &self,
        bytes: &[u8],
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Vec<Move>, Unsolved> {
        let node = |board: &Board| Node {
            colours: [self.0[0].colours_of(board), self.0[1].colours_of(&board.transposed())],
            blank: [board.blank().row(), board.blank().column()],
        };
        let (root, goal) = (node(board), node(&Board::solved(board.shape())));
        let mut search = Search { axes: &self.0, bytes, goal, path: Vec::new(), budget };
        let needed = [0, 1].map(|axis| self.0[axis].needed(bytes, search.entry(&root, axis)));
        for length in 0usize.. {
            let fits = |&axis: &usize| {
                needed[axis] <= length.div_ceil(2) && needed[1 - axis] <= length / 2
            };
            for axis in (0..2).filter(fits) {
                let found = search.descend(&root, axis, length);
                if found.map_err(|_| Unsolved::Exhausted { lower_bound: length })? {
                    search.path.reverse();
                    return Ok(search.path);
                }
            }
        }
        unreachable!("every board has a solution")
    }
}

/// A tile's two colours are its home row and column, so they tell the whole position.
#[derive(Clone, Copy, PartialEq)]
struct Node {
    /// By axis, the board's colours as that axis sees them.
    colours: [u64; 2],
    /// The blank's row and column.
    blank: [usize; 2],
}

struct Search<'a, 'b> {
    axes: &'a [Axis; 2],
    bytes: &'a [u8],
    goal: Node,
    /// The solution, last move first.
    path: Vec<Move>,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    #[inline(always)]
    fn cell(&self, node: &Node, axis: usize) -> usize {
        node.blank[axis] * self.axes[axis].shape.width() + node.blank[1 - axis]
    }

    #[inline(always)]
    fn entry(&self, node: &Node, axis: usize) -> usize {
        self.axes[axis].entry(node.colours[axis], self.cell(node, axis), node.blank[axis])
    }

    /// The node after the blank goes one cell along `axis`, to `line`.
    #[inline(always)]
    fn stepped(&self, node: &Node, axis: usize, line: usize) -> Node {
        let mut next = *node;
        next.blank[axis] = line;
        for (view, seen) in self.axes.iter().enumerate() {
            next.colours[view] =
                seen.slid(node.colours[view], self.cell(&next, view), self.cell(node, view));
        }
        next
    }

    /// Whether `left` moves, the first along `axis`, solve the node.
    fn descend(&mut self, node: &Node, axis: usize, left: usize) -> Result<bool, Exhausted> {
        if left == 0 {
            return Ok(*node == self.goal);
        }
        self.budget.spend(1)?;
        let (table, start) = (&self.axes[axis], node.blank[axis]);
        let (mut children, mut count) = ([(*node, 0); LONGEST_PUSH], 0);
        let mut add = |previous: Node, line: usize| {
            let child = self.stepped(&previous, axis, line);
            children[count] = (child, self.entry(&child, axis));
            cpu::prefetch(self.bytes, table.byte_of(children[count].1));
            count += 1;
            child
        };
        // A longer push is the last one and a tile more. All are prefetched before any is read.
        (start + 1..table.shape.height()).fold(*node, &mut add);
        (0..start).rev().fold(*node, &mut add);
        for (child, entry) in &children[..count] {
            if table.needed(self.bytes, *entry) <= (left - 1) / 2
                && self.descend(child, 1 - axis, left - 1)?
            {
                // `Move::ALL` has the vertical pair first, and in each pair first the move that
                // takes the blank onward.
                let step = Move::ALL[2 * axis + usize::from(child.blank[axis] < start)];
                self.path.extend(core::iter::repeat_n(step, child.blank[axis].abs_diff(start)));
                return Ok(true);
            }
        }
        Ok(false)
    }
}
