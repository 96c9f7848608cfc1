//! IDA* (iterative-deepening A*) over the pattern databases, on a batch of nodes at a time.
//!
//! It searches depth first for a solution of a given length, and leaves a position as soon as the
//! tables say that it needs more moves than are left. If there is none, it tries the next length.
//!
//! Where plain depth-first search takes the top node of its stack, this takes a batch, of whatever
//! depths, for the reason given in [`super::expand`]. The stack keeps the tree's order, with the
//! leftmost on top. So the solution found is the first of the shortest in the order of
//! [`Move::ALL`], whatever the tables, the batch size and the threads.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use binkan_grid::{Budget, Exhausted};

use super::{
    ANY_LENGTH, SMALL_CELLS,
    expand::{Expander, LARGEST_BATCH, Node},
    pattern::Patterns,
    pruner::Pruner,
};
use crate::{Board, Move, Unsolved, cpu};

/// The batch size of a short search. Tuned: the benchmark's `shortest` part measures a change.
const SMALLEST_BATCH: usize = 8;

/// The moves that a node remembers. The rest of a solution is searched for again from there, at next to no
/// cost, since that is so much nearer home.
const OPENING: usize = u64::BITS as usize / 2;

/// A length is shared out among threads once the length before has taken so many nodes. There is
/// then a branch for so many of those nodes, up to a limit.
const WORTH_SHARING: u64 = 400_000;
const NODES_PER_BRANCH: u64 = 512;
const MOST_BRANCHES: u64 = 16_384;
/// In a round, each of the leftmost so many branches gets so many nodes. The rounds do not depend on
/// the threads, so neither does the count of nodes.
const BRANCHES_PER_ROUND: usize = 128;
const NODES_PER_TURN: u64 = 4_096;

/// Once a length has taken so many nodes, the views are chosen to suit the board. Each choice is
/// tried on the first length that took the second number. Tuned.
const WORTH_CHOOSING: u64 = 5_000_000;
const TRIAL: u64 = 100_000;

/// Runs every job once, on any threads.
pub(crate) type Crew<'a> = &'a dyn Fn(&mut [&mut (dyn FnMut() + Send)]);

/// A part of the tree.
struct Branch<const VIEWS: usize, const TABLES: usize> {
    stack: Vec<Node<VIEWS, TABLES>>,
    /// The opening of the leftmost solution so far. Only nodes to its left stay on the stack.
    found: Option<u64>,
    /// In its last turn.
    nodes: u64,
}

impl<const VIEWS: usize, const TABLES: usize> Branch<VIEWS, TABLES> {
    fn new(node: Node<VIEWS, TABLES>) -> Self {
        Self { stack: vec![node], found: None, nodes: 0 }
    }

    #[inline(never)]
    fn take_turn(&mut self, expander: &mut Expander<VIEWS, TABLES>, length: u8, batch: usize) {
        let mut parents = Vec::with_capacity(batch);
        self.nodes = 0;
        cpu::with_bit_instructions(
            #[inline(always)]
            || {
                while !self.stack.is_empty() && self.nodes < NODES_PER_TURN {
                    let top = self.stack.len().saturating_sub(batch);
                    parents.clear();
                    parents.extend_from_slice(&self.stack[top..]);
                    self.stack.truncate(top);
                    // With no moves left, only the goal survives.
                    if let Some(goal) = parents.iter().rposition(|node| node.depth == length) {
                        self.found = parents.drain(..=goal).next_back().map(|node| node.opening);
                        self.stack.clear();
                    }
                    self.nodes += parents.len() as u64;
                    expander.expand(&parents, length, &mut self.stack);
                }
            },
        );
    }
}

struct Search<'a, const VIEWS: usize, const TABLES: usize> {
    expander: Expander<'a, VIEWS, TABLES>,
    crew: Crew<'a>,
    /// Nodes expanded for the last length, from which the next one's batches and branches follow.
    last_effort: u64,
}

/// A shortest solution, if it has one of these lengths. None may be shorter than those.
pub(super) fn shortest(
    (patterns, pruner, bytes): (&Patterns, &Pruner, &[u8]),
    board: &Board,
    lengths: Range<usize>,
    crew: Crew,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Unsolved> {
    macro_rules! search {
        ($views:expr, $tables:expr) => {{
            let expander = Expander::<{ $views }, $tables>::new(patterns, pruner, bytes);
            Search { expander, crew, last_effort: 0 }.deepen(board, lengths, budget)
        }};
    }
    match (patterns.shape.width(), patterns.shape.height()) {
        (5, 5) => search!(4, 4),
        _ if patterns.shape.area() > SMALL_CELLS => search!(1, 4),
        (4, 4) if patterns.tables.len() == 2 => search!(2, 2),
        (width, height) if width == height => search!(2, 3),
        _ => search!(1, 3),
    }
}

impl<const VIEWS: usize, const TABLES: usize> Search<'_, VIEWS, TABLES> {
    fn deepen(
        &mut self,
        board: &Board,
        lengths: Range<usize>,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, Unsolved> {
        let mut root = self.expander.root(board);
        let (mut trial, mut may_choose) = (None, self.expander.has_choice());
        // All solutions of a board have the same parity.
        for length in (root.estimate()..lengths.end.min(ANY_LENGTH.end))
            .step_by(2)
            .filter(|it| lengths.contains(it))
        {
            let exhausted = |_| Unsolved::Exhausted { lower_bound: length };
            if let Some(trial) = trial.filter(|_| may_choose && self.last_effort > WORTH_CHOOSING) {
                self.choose_views(board, trial, budget).map_err(exhausted)?;
                (root, may_choose) = (self.expander.root(board), false);
            }
            let before = budget.spent();
            let found = self.within(root, length, budget);
            self.last_effort = budget.spent() - before;
            if let Some(moves) = found.map_err(exhausted)? {
                return Ok(Some(moves));
            }
            trial =
                trial.or((self.last_effort > TRIAL).then_some((length as u8, self.last_effort)));
        }
        Ok(None)
    }

    /// Gives each view in turn the grouping with which a length that has no solution takes the
    /// fewest nodes. `least` is what it takes now.
    fn choose_views(
        &mut self,
        board: &Board,
        (length, mut least): (u8, u64),
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        for view in (0..VIEWS).rev() {
            let mut tries: Vec<_> =
                self.expander.with_each_grouping(view).into_iter().map(|it| (it, 0)).collect();
            let mut jobs: Vec<_> = (tries.iter_mut())
                .map(|(expander, nodes)| {
                    move || {
                        let mut branch = Branch::new(expander.root(board));
                        while !branch.stack.is_empty() && *nodes <= least {
                            branch.take_turn(expander, length, LARGEST_BATCH);
                            *nodes += branch.nodes;
                        }
                    }
                })
                .collect();
            (self.crew)(&mut jobs.iter_mut().map(|job| job as _).collect::<Vec<_>>());
            budget.spend(tries.iter().map(|(_, nodes)| nodes).sum())?;
            let best = tries.into_iter().min_by_key(|&(_, nodes)| nodes);
            (self.expander, least) = best.expect("there is a grouping");
        }
        Ok(())
    }

    fn within(
        &mut self,
        mut root: Node<VIEWS, TABLES>,
        length: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, Exhausted> {
        let found = match self.last_effort < WORTH_SHARING {
            true => self.alone(root, length as u8, budget)?,
            false => self.shared(root, length as u8, budget)?,
        };
        let Some(opening) = found else { return Ok(None) };
        let step = |depth: usize| Move::ALL[(opening >> (2 * depth)) as usize % 4];
        let mut moves: Vec<Move> = (0..length.min(OPENING)).map(step).collect();
        if length > OPENING {
            let mut children = Vec::new();
            for depth in 0..OPENING {
                children.clear();
                self.expander.expand(&[root], length as u8, &mut children);
                let is_next =
                    |child: &&Node<_, _>| (child.opening ^ opening) >> (2 * depth) & 3 == 0;
                root = *children.iter().find(is_next).expect("the search has been this way");
            }
            (root.opening, root.depth, self.last_effort) = (0, 0, 0);
            let rest = self.within(root, length - OPENING, budget)?;
            moves.extend(rest.expect("the search has been this way"));
        }
        Ok(Some(moves))
    }

    fn alone(
        &mut self,
        root: Node<VIEWS, TABLES>,
        length: u8,
        budget: &mut Budget,
    ) -> Result<Option<u64>, Exhausted> {
        let (mut branch, mut effort) = (Branch::new(root), self.last_effort);
        while !branch.stack.is_empty() {
            // A wide batch hides more waiting, but looks further past the solution.
            let batch = (effort.isqrt() as usize / 2).clamp(SMALLEST_BATCH, LARGEST_BATCH);
            branch.take_turn(&mut self.expander, length, batch);
            budget.spend(branch.nodes)?;
            effort += branch.nodes;
        }
        Ok(branch.found)
    }

    fn shared(
        &mut self,
        root: Node<VIEWS, TABLES>,
        length: u8,
        budget: &mut Budget,
    ) -> Result<Option<u64>, Exhausted> {
        let wanted = (self.last_effort / NODES_PER_BRANCH).min(MOST_BRANCHES) as usize;
        let mut layer = vec![root];
        while layer.len() < wanted && layer.first().is_some_and(|node| node.depth < length) {
            budget.spend(layer.len() as u64)?;
            for parents in core::mem::take(&mut layer).chunks(LARGEST_BATCH) {
                self.expander.expand(parents, length, &mut layer);
            }
        }
        let (mut branches, mut found): (Vec<_>, _) =
            (layer.into_iter().map(Branch::new).collect(), None);
        while !branches.is_empty() {
            let mut round = branches.split_off(branches.len().saturating_sub(BRANCHES_PER_ROUND));
            let expander = &self.expander;
            let mut turns: Vec<_> = (round.iter_mut())
                .map(|branch| {
                    move || branch.take_turn(&mut expander.clone(), length, LARGEST_BATCH)
                })
                .collect();
            (self.crew)(&mut turns.iter_mut().map(|turn| turn as _).collect::<Vec<_>>());
            budget.spend(round.iter().map(|branch| branch.nodes).sum())?;
            for mut branch in round {
                if branch.found.is_some() {
                    (found, branches) = (branch.found.take(), Vec::new());
                }
                branches.extend(Some(branch).filter(|branch| !branch.stack.is_empty()));
            }
        }
        Ok(found)
    }
}
