//! IDA* over the table, with vertical and sideways moves in turn.
//!
//! The axes take turns, so of `n` moves the axis that starts gets `n / 2` rounded up and the other
//! the rest. Each axis is held to its own share, which prunes more than their sum would.

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted};

use super::{MOST_ROWS, MultiTile, slid};
use crate::{
    Board, Move, Unsolved,
    optimal::{cpu, packed, slid_tiles},
};

impl MultiTile {
    pub(in crate::optimal) fn shortest(
        &self,
        bytes: &[u8],
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Vec<Move>, Unsolved> {
        let cell = board.blank();
        let root = Node {
            tiles: packed(board),
            colours: [self.colours_of(board), self.colours_of(&board.transposed())],
            blank: [cell.row(), cell.column()],
        };
        let mut search = Search {
            index: self,
            bytes,
            goal: packed(&Board::solved(self.shape)),
            path: Vec::new(),
            budget,
        };
        let needed = [0, 1].map(|axis| search.needed(search.entry(&root, axis)));
        for length in 0usize.. {
            for axis in (0..2).filter(|&axis| {
                needed[axis] <= length.div_ceil(2) && needed[1 - axis] <= length / 2
            }) {
                if search
                    .descend(&root, axis, length)
                    .map_err(|_| Unsolved::Exhausted { lower_bound: length })?
                {
                    search.path.reverse();
                    return Ok(search.path);
                }
            }
        }
        unreachable!("every board has a solution")
    }
}

/// Axis 0 is vertical. Along axis 1 the board is seen mirrored, so its moves are vertical too.
#[derive(Clone, Copy)]
struct Node {
    tiles: u64,
    /// By axis, the board's colours as that axis sees them.
    colours: [u32; 2],
    /// The blank's row and column.
    blank: [usize; 2],
}

struct Search<'a, 'b> {
    index: &'a MultiTile,
    bytes: &'a [u8],
    goal: u64,
    /// The solution, last move first.
    path: Vec<Move>,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    #[inline(always)]
    fn cell(&self, node: &Node, axis: usize) -> usize {
        node.blank[axis] * self.index.shape.width() + node.blank[1 - axis]
    }

    #[inline(always)]
    fn entry(&self, node: &Node, axis: usize) -> usize {
        self.index.entry(node.colours[axis], self.cell(node, axis), node.blank[axis])
    }

    /// The fewest moves along the entry's axis.
    #[inline(always)]
    fn needed(&self, entry: usize) -> usize {
        usize::from(self.bytes[entry / 2] >> (entry % 2 * 4) & 15)
    }

    /// The node after the blank goes one cell along `axis`, to `line`.
    #[inline(always)]
    fn stepped(&self, node: &Node, axis: usize, line: usize) -> Node {
        let mut next = *node;
        next.blank[axis] = line;
        for view in 0..2 {
            next.colours[view] =
                slid(node.colours[view], self.cell(&next, view), self.cell(node, view));
        }
        next.tiles = slid_tiles(node.tiles, self.cell(&next, 0), self.cell(node, 0));
        next
    }

    /// Whether `left` moves, the first along `axis`, solve the node.
    fn descend(&mut self, node: &Node, axis: usize, left: usize) -> Result<bool, Exhausted> {
        if left == 0 {
            return Ok(node.tiles == self.goal);
        }
        self.budget.spend(1)?;
        let start = node.blank[axis];
        let (mut children, mut count) = ([(*node, 0); MOST_ROWS - 1], 0);
        let mut add = |previous: Node, line: usize| {
            let child = self.stepped(&previous, axis, line);
            children[count] = (child, self.entry(&child, axis));
            cpu::prefetch(self.bytes, children[count].1 / 2);
            count += 1;
            child
        };
        // A longer push is the last one and a tile more. All are prefetched before any is read.
        (start + 1..self.index.shape.width()).fold(*node, &mut add);
        (0..start).rev().fold(*node, &mut add);
        for (child, entry) in &children[..count] {
            if self.needed(*entry) <= (left - 1) / 2 && self.descend(child, 1 - axis, left - 1)? {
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
