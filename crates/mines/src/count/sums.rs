//! Counting the graph's paths by their number of mines.
//!
//! Going forward, a node's sums say how many ways lead to it with each number of mines. Going back,
//! they are replaced by how many ways complete the whole board from there. An edge's share of all
//! layouts is the product of the two.
//!
//! This is the forward-backward algorithm, on polynomials: a node's `n`-th sum is for `fewest + n`
//! mines. Parts share no clue, so the whole frontier's sums are the product of theirs. They are
//! multiplied in pairs, as a tree, so that going back each part learns of all the others at once.

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted};

use super::{
    BATCH,
    graph::{DEAD, Edge, Graph, Node},
    memory::cut_back,
    weight::{Weight, Wide},
};

/// A multiply and add is much quicker than the rest of what a budget counts, so several make one
/// unit.
const SUMS_PER_WORK: usize = 4;

/// Pascal's triangle: by a group's cells and mines, the ways to place the mines.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let (cells, mines) = (index / 9, index % 9);
        table[cells][mines] = match (cells, mines) {
            (_, 0) => 1.0,
            (0, _) => 0.0,
            _ => table[cells - 1][mines - 1] + table[cells - 1][mines],
        };
        index += 1;
    }
    table
};

pub(super) fn ways<T: Weight>(edge: &Edge) -> T {
    T::whole(CHOOSE[usize::from(edge.cells())][usize::from(edge.mines())])
}

/// How many sums a node has.
fn length(node: Node) -> usize {
    (node.most - node.fewest) as usize + 1
}

pub(super) struct Sums<T> {
    /// Every node's sums, end to end. A node's come after those of all that lead to it.
    values: Vec<T>,
    /// The parts' last nodes, and then products of two: the `n`-th is of entries `2n` and `2n + 1`.
    tree: Vec<Node>,
    scratch: Vec<T>,
    /// The weights of a mine and of none: by group, and for the cells off the frontier.
    tallies: Vec<[T; 2]>,
    off_frontier: [T; 2],
}

impl<T: Weight> Default for Sums<T> {
    fn default() -> Self {
        Self {
            values: Vec::new(),
            tree: Vec::new(),
            scratch: Vec::new(),
            tallies: Vec::new(),
            off_frontier: [T::ZERO; 2],
        }
    }
}

impl<T: Weight> Sums<T> {
    pub(super) fn clear(&mut self) {
        cut_back(&mut self.values, 0);
        cut_back(&mut self.tallies, 0);
    }

    /// The number of layouts with `mines` mines on the graph's cells and `loose` others.
    pub(super) fn forward(
        &mut self,
        graph: &mut Graph,
        loose: usize,
        mines: i64,
        choose: impl FnOnce(usize) -> Wide,
        budget: &mut Budget,
    ) -> Result<Wide, Exhausted> {
        self.lay_out(graph, budget)?;
        for part in &graph.parts {
            self.values[graph.nodes[part.nodes.start].sums as usize] = T::whole(1.0);
        }
        for edges in graph.edges.chunks(BATCH) {
            budget.pace(edges.len())?;
            for edge in edges {
                let (from, to) = (graph.nodes[edge.from as usize], graph.nodes[edge.to as usize]);
                let target = to.sums + from.fewest + u32::from(edge.mines()) - to.fewest;
                self.add_scaled(from, ways(edge), target as usize);
                budget.spend((length(from) / SUMS_PER_WORK) as u64)?;
            }
        }
        for pair in 0..graph.parts.len().saturating_sub(1) {
            let [left, right, both] = self.family(pair);
            budget.pace(length(left))?;
            for index in 0..length(left) {
                self.add_scaled(
                    right,
                    self.values[left.sums as usize + index],
                    both.sums as usize + index,
                );
                budget.spend((length(right) / SUMS_PER_WORK) as u64)?;
            }
        }
        Ok(self.meet_mine_count(loose, mines, choose))
    }

    /// Gives every live node and every product its place in `values`, and clears them.
    fn lay_out(&mut self, graph: &mut Graph, budget: &mut Budget) -> Result<(), Exhausted> {
        let too_many = graph.spare_bytes().ok_or(Exhausted)? / size_of::<T>();
        let mut used = 0;
        let mut give_room = |node: &mut Node| {
            node.sums = used as u32;
            used = (used + length(*node)).min(too_many);
        };
        graph.nodes.iter_mut().filter(|node| node.sums != DEAD).for_each(&mut give_room);
        self.tree.clear();
        self.tree.extend(graph.parts.iter().map(|part| graph.nodes[part.nodes.end - 1]));
        for pair in 0..graph.parts.len().saturating_sub(1) {
            let (left, right) = (self.tree[2 * pair], self.tree[2 * pair + 1]);
            let mut both =
                Node { fewest: left.fewest + right.fewest, most: left.most + right.most, sums: 0 };
            give_room(&mut both);
            self.tree.push(both);
        }
        if used == too_many {
            return Err(Exhausted);
        }
        self.values.reserve(used);
        // Clearing hundreds of megabytes takes long enough to be watched.
        while self.values.len() < used {
            let more = BATCH.min(used - self.values.len());
            budget.pace(more / SUMS_PER_WORK)?;
            self.values.resize(self.values.len() + more, T::ZERO);
        }
        if self.tree.is_empty() {
            self.tree.push(Node { fewest: 0, most: 0, sums: 0 });
            self.values.push(T::whole(1.0));
        }
        Ok(())
    }

    /// The two factors of a product in the tree, and the product.
    fn family(&self, pair: usize) -> [Node; 3] {
        [2 * pair, 2 * pair + 1, self.tree.len().div_ceil(2) + pair].map(|index| self.tree[index])
    }

    /// Adds a node's sums, times `factor`, to the values from `target` on.
    #[inline]
    fn add_scaled(&mut self, source: Node, factor: T, target: usize) {
        let (before, after) = self.values.split_at_mut(target);
        for (sum, &value) in after.iter_mut().zip(&before[source.sums as usize..][..length(source)])
        {
            *sum = *sum + value * factor;
        }
    }

    /// Turns the whole frontier's sums round, by the ways to put the other mines on the loose cells.
    fn meet_mine_count(
        &mut self,
        loose: usize,
        mines: i64,
        choose: impl FnOnce(usize) -> Wide,
    ) -> Wide {
        let root = self.tree[self.tree.len() - 1];
        let (mut total, mut ways) = (T::ZERO, T::ZERO);
        let mut choose = Some(choose);
        self.off_frontier = [T::ZERO; 2];
        for (used, sum) in
            (root.fewest..).zip(&mut self.values[root.sums as usize..][..length(root)])
        {
            let left = mines - i64::from(used);
            if !(0..=loose as i64).contains(&left) {
                *sum = T::ZERO;
                continue;
            }
            let (left, clear) = (left as f64, (loose as i64 - left) as f64);
            // Only the first binomial is worked out in full. Each next one has a mine fewer, and is
            // one ratio away.
            ways = match choose.take() {
                Some(choose) => T::narrowed(choose(left as usize)),
                None => {
                    T::narrowed((ways.widened() * Wide::whole(left + 1.0)).over(Wide::whole(clear)))
                }
            };
            let layouts = core::mem::replace(sum, ways) * ways;
            total = total + layouts;
            let [mined, safe] = self.off_frontier;
            self.off_frontier =
                [mined + layouts * T::whole(left), safe + layouts * T::whole(clear)];
        }
        total.widened()
    }

    /// After a forward pass that found layouts: the risk of each group's cells, then of a loose cell.
    pub(super) fn backward(
        &mut self,
        graph: &Graph,
        groups: usize,
        risks: &mut Vec<f64>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        for pair in (0..graph.parts.len().saturating_sub(1)).rev() {
            let [left, right, both] = self.family(pair);
            self.scratch.clear();
            for (own, other) in [(left, right), (right, left)] {
                let others = &self.values[other.sums as usize..][..length(other)];
                for index in 0..length(own) {
                    budget.pace(others.len().div_ceil(SUMS_PER_WORK))?;
                    self.scratch.push(dot(others, &self.values[both.sums as usize + index..]));
                }
            }
            let (lefts, rights) = self.scratch.split_at(length(left));
            self.values[left.sums as usize..][..lefts.len()].copy_from_slice(lefts);
            self.values[right.sums as usize..][..rights.len()].copy_from_slice(rights);
        }
        self.tallies.clear();
        self.tallies.resize(groups, [T::ZERO; 2]);
        for edges in graph.edges.chunk_by(|one, other| one.from == other.from).rev() {
            let from = graph.nodes[edges[0].from as usize];
            budget.pace(length(from))?;
            let (own, later) = self.values[from.sums as usize..].split_at_mut(length(from));
            // The sums at an edge's end, lined up with those at its start.
            let onward = |edge: &Edge| {
                let to = graph.nodes[edge.to as usize];
                &later[(to.sums + from.fewest + u32::from(edge.mines()) - to.fewest - from.sums)
                    as usize
                    - length(from)..]
            };
            for edge in edges {
                let layouts = dot(own, onward(edge)) * ways(edge);
                let [mined, safe] = &mut self.tallies[edge.group()];
                *mined = *mined + layouts * T::whole(edge.mines().into());
                *safe = *safe + layouts * T::whole((edge.cells() - edge.mines()).into());
            }
            for (index, edge) in edges.iter().enumerate() {
                let ways = ways(edge);
                for (sum, &value) in own.iter_mut().zip(onward(edge)) {
                    *sum = if index == 0 { value * ways } else { *sum + value * ways };
                }
            }
        }
        risks.clear();
        risks.extend(
            self.tallies
                .iter()
                .chain([&self.off_frontier])
                .map(|&[mined, safe]| mined.share_beside(safe)),
        );
        Ok(())
    }

    /// After the backward pass: the ways to finish a layout from a node, with so many mines behind it.
    pub(super) fn ways_onward(&self, node: Node, mines: u32) -> Wide {
        self.values[(node.sums + mines - node.fewest) as usize].widened()
    }
}

#[inline]
fn dot<T: Weight>(left: &[T], right: &[T]) -> T {
    left.iter().zip(right).fold(T::ZERO, |sum, (&left, &right)| sum + left * right)
}
