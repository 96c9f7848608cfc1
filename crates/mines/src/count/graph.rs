//! Every way to meet the clues, as paths through a layered graph.
//!
//! A layer decides one group. A node is what the half-decided clues still need, three bits each,
//! so all the ways that leave the same needs share one node.
//!
//! For two 1s that share the group B, with A beside only the first and C beside only the second:
//!
//! ```text
//!           A               B                C
//!         0 mines         1 mine          0 mines
//! start ---------- (1, _) ------- (_, 0) --------- end
//!      \  1 mine          0 mines         1 mine  /
//!       `--------- (0, _) ------- (_, 1) --------'
//! ```
//!
//! Those needs are the node's key. A clue holds a slot in it from its first group to its last, and
//! then the slot is used again. A finished clue needs nothing, so the last layer has one node.
//!
//! ```text
//!  125    123       5      3 2      0
//! | slot 41  | ... | slot 1 | slot 0 |
//! ```

use alloc::vec::Vec;
use core::ops::Range;

use binkan_grid::{Budget, Exhausted, Size};

use super::{BATCH, frontier::Frontier, memory::cut_back};

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The fewest and the most mines on a path to the node.
    pub(super) fewest: u32,
    pub(super) most: u32,
    /// Where its sums are kept, or [`DEAD`] if no path goes on to the end.
    pub(super) sums: u32,
}

pub(super) const DEAD: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    /// ```text
    ///  31    8 7     4 3     0
    /// | group | cells | mines |
    /// ```
    label: u32,
}

impl Edge {
    const COUNT_BITS: u32 = 4;
    const COUNT_MASK: u8 = (1 << Self::COUNT_BITS) - 1;

    fn new(from: usize, to: usize, step: &Step, mines: u8) -> Self {
        let counts = step.cells << Self::COUNT_BITS | mines;
        Self { from: from as u32, to: to as u32, label: step.group << u8::BITS | u32::from(counts) }
    }

    pub(super) fn group(self) -> usize {
        (self.label >> u8::BITS) as usize
    }

    /// How many cells the group has.
    pub(super) fn cells(self) -> u8 {
        self.label as u8 >> Self::COUNT_BITS
    }

    pub(super) fn mines(self) -> u8 {
        self.label as u8 & Self::COUNT_MASK
    }
}

const _: () = assert!(Size::MAX_SIDE.pow(2) >> (u32::BITS - u8::BITS) == 0, "a group fits a label");

/// Groups that clues join together. Its paths run from its first node to its last.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) nodes: Range<usize>,
    pub(super) edges: Range<usize>,
}

pub(super) enum Built {
    Done,
    NoWay,
    TooWide,
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    /// In the order of the nodes that they leave.
    pub(super) edges: Vec<Edge>,
    pub(super) parts: Vec<Part>,
    /// By clue.
    progress: Vec<Progress>,
    /// The keys of the last layer's nodes, and of the layer being made.
    keys: Vec<u128>,
    next_keys: Vec<u128>,
    /// A hash table of indices into `next_keys`.
    table: Vec<u32>,
    /// The bytes that it and its sums may take.
    room: usize,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// Where the clue's need is in a key.
    shift: u8,
    /// How many of its cells are undecided. It is 0 before its first group, and after its last.
    undecided: u8,
}

/// What deciding a group does to a key.
struct Step {
    group: u32,
    cells: u8,
    /// The needs of the clues that it is the first to touch.
    opening: u128,
    /// A 1 in the slot of each of its clues, so that one subtraction lowers all their needs.
    one_mine: u128,
    /// How many clues it touches, and how each stands after it.
    clues: usize,
    progress: [Progress; 8],
}

/// A settled clue needs fewer mines than it has cells, so at most seven.
const NEED_BITS: u8 = 3;
const NEED_MASK: u8 = (1 << NEED_BITS) - 1;
/// The most clues that can be half decided at once.
const SLOTS: u32 = u128::BITS / NEED_BITS as u32;
const _: () = assert!(SLOTS <= u64::BITS, "the slots in use are a set in one word");

/// A place in the hash table that holds no index.
const EMPTY: u32 = u32::MAX;

impl Graph {
    pub(super) fn clear(&mut self, frontier: &Frontier, room: usize) {
        self.room = room;
        cut_back(&mut self.nodes, 0);
        cut_back(&mut self.edges, 0);
        self.parts.clear();
        // Only a first guess at the size, which spares a small graph from growing.
        self.nodes.reserve(frontier.groups.len() * 4);
        self.edges.reserve(frontier.groups.len() * 6);
        self.progress.resize(frontier.clues.len(), Progress::default());
    }

    /// The bytes of its room that are still free, if it has not run out. The end of `nodes` or
    /// `edges` that was never written takes no memory.
    pub(super) fn spare_bytes(&self) -> Option<usize> {
        let keys = (self.keys.capacity() + self.next_keys.capacity()) * size_of::<u128>();
        let paths = size_of_val(&self.nodes[..]) + size_of_val(&self.edges[..]);
        self.room.checked_sub(paths + keys + self.table.capacity() * size_of::<u32>())
    }

    /// Gives back the memory that only building needed.
    pub(super) fn trim(&mut self) {
        cut_back(&mut self.nodes, usize::MAX);
        cut_back(&mut self.edges, usize::MAX);
        cut_back(&mut self.keys, 0);
        cut_back(&mut self.next_keys, 0);
        cut_back(&mut self.table, 0);
    }

    /// Adds a part, unless it takes more than `most_edges`, or more memory than is left.
    pub(super) fn add(
        &mut self,
        frontier: &Frontier,
        order: &[u32],
        most_edges: usize,
        budget: &mut Budget,
    ) -> Result<Built, Exhausted> {
        let (first_node, first_edge) = (self.nodes.len(), self.edges.len());
        self.nodes.push(Node { fewest: 0, most: 0, sums: DEAD });
        self.keys.clear();
        self.keys.push(0);
        let mut slots = 0;
        for &group in order {
            // The next layer is reckoned at two edges for each node, so that it stops before it
            // overshoots far.
            let is_narrow = self.edges.len() - first_edge + self.keys.len() * 2 <= most_edges;
            let is_added = match self.step(frontier, group, &mut slots).filter(|_| is_narrow) {
                Some(step) => self.add_layer(&step, budget)?,
                None => false,
            };
            if !is_added {
                self.nodes.truncate(first_node);
                self.edges.truncate(first_edge);
                self.trim();
                self.progress.fill(Progress::default());
                return Ok(Built::TooWide);
            }
            if self.keys.is_empty() {
                self.progress.fill(Progress::default());
                return Ok(Built::NoWay);
            }
        }
        self.drop_dead_ends(first_edge);
        self.parts.push(Part {
            nodes: first_node..self.nodes.len(),
            edges: first_edge..self.edges.len(),
        });
        Ok(Built::Done)
    }

    /// Forgets a part that was left half built.
    pub(super) fn abandon(&mut self) {
        self.progress.clear();
    }

    /// Gives slots to the group's new clues, and frees those of its finished ones. `None` if too
    /// few are free.
    fn step(&mut self, frontier: &Frontier, group: u32, slots: &mut u64) -> Option<Step> {
        let (index, group) = (group, &frontier.groups[group as usize]);
        let mut step = Step {
            group: index,
            cells: group.cells.len() as u8,
            opening: 0,
            one_mine: 0,
            clues: group.clues.len(),
            progress: [Progress::default(); 8],
        };
        let mut finished = 0;
        for (&index, noted) in group.clues.iter().zip(&mut step.progress) {
            let Progress { shift, undecided } = &mut self.progress[index as usize];
            if *undecided == 0 {
                let (clue, slot) = (&frontier.clues[index as usize], slots.trailing_ones());
                if slot >= SLOTS {
                    return None;
                }
                debug_assert!(clue.need <= NEED_MASK);
                *slots |= 1 << slot;
                (*shift, *undecided) = (slot as u8 * NEED_BITS, clue.free);
                step.opening |= u128::from(clue.need) << *shift;
            }
            *undecided -= step.cells;
            finished |= u64::from(*undecided == 0) << (*shift / NEED_BITS);
            step.one_mine |= 1 << *shift;
            *noted = Progress { shift: *shift, undecided: *undecided };
        }
        *slots &= !finished;
        Some(step)
    }

    /// False if the memory runs out.
    fn add_layer(&mut self, step: &Step, budget: &mut Budget) -> Result<bool, Exhausted> {
        /// After a layer this small, scanning the new keys is quicker than clearing a hash table.
        /// Tuned.
        const FEW_KEYS: usize = 6;
        budget.spend(self.keys.len() as u64)?;
        let first_new = self.nodes.len();
        let hashed = self.keys.len() > FEW_KEYS;
        if hashed {
            // A node has at most `cells + 1` edges, so some place always stays empty.
            let places = (self.keys.len() * (usize::from(step.cells) + 2)).next_power_of_two();
            let growth = places.saturating_sub(self.table.capacity());
            if self.spare_bytes().is_none_or(|spare| spare / size_of::<u32>() < growth) {
                return Ok(false);
            }
            self.table.clear();
            self.table.resize(places, EMPTY);
        }
        self.next_keys.clear();
        for (from, &key) in (first_new - self.keys.len()..).zip(&self.keys) {
            if from % BATCH == 0 {
                budget.pace(BATCH)?;
                if self.spare_bytes().is_none() {
                    return Ok(false);
                }
            }
            let key = key | step.opening;
            // The group must take what a clue's later cells cannot, and no more than any clue
            // needs.
            let (mut fewest, mut most) = (0, step.cells);
            for &Progress { shift, undecided } in &step.progress[..step.clues] {
                let need = (key >> shift) as u8 & NEED_MASK;
                (fewest, most) = (fewest.max(need.saturating_sub(undecided)), most.min(need));
            }
            let source = self.nodes[from];
            for mines in fewest..most + 1 {
                let key = key - step.one_mine * u128::from(mines);
                let known = match hashed {
                    true => find_or_note(&mut self.table, &self.next_keys, key),
                    false => self.next_keys.iter().position(|&other| other == key),
                };
                let reached = Node {
                    fewest: source.fewest + u32::from(mines),
                    most: source.most + u32::from(mines),
                    sums: DEAD,
                };
                let to = first_new + known.unwrap_or(self.next_keys.len());
                if let Some(node) = self.nodes.get_mut(to) {
                    (node.fewest, node.most) =
                        (node.fewest.min(reached.fewest), node.most.max(reached.most));
                } else {
                    self.next_keys.push(key);
                    self.nodes.push(reached);
                }
                self.edges.push(Edge::new(from, to, step, mines));
            }
        }
        core::mem::swap(&mut self.keys, &mut self.next_keys);
        Ok(true)
    }

    /// Removes the edges from which no path reaches the part's last node. [`DEAD`] is all ones and
    /// a live node has 0, so going backwards an AND makes a node live if any edge leads to a live
    /// one.
    fn drop_dead_ends(&mut self, first_edge: usize) {
        let last = self.nodes.len() - 1;
        self.nodes[last].sums = 0;
        for edge in self.edges[first_edge..].iter().rev() {
            self.nodes[edge.from as usize].sums &= self.nodes[edge.to as usize].sums;
        }
        let mut kept = first_edge;
        for index in first_edge..self.edges.len() {
            let edge = self.edges[index];
            self.edges[kept] = edge;
            kept += usize::from(self.nodes[edge.to as usize].sums != DEAD);
        }
        cut_back(&mut self.edges, kept);
    }

    pub(super) fn leaving(&self, node: u32) -> &[Edge] {
        let rest = &self.edges[self.edges.partition_point(|edge| edge.from < node)..];
        &rest[..rest.iter().take_while(|edge| edge.from == node).count()]
    }
}

/// The key's index in `keys`. If it has none, the table expects it to be pushed next.
///
/// The key is folded into one word and multiplied by 2^64 over the golden ratio, whose top bits
/// choose the place (Fibonacci hashing). A place that is taken passes on to the next.
#[inline]
fn find_or_note(table: &mut [u32], keys: &[u128], key: u128) -> Option<usize> {
    let folded = (key as u64 ^ ((key >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9))
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut slot = (folded >> (64 - table.len().trailing_zeros())) as usize;
    loop {
        match table[slot] {
            EMPTY => {
                table[slot] = keys.len() as u32;
                return None;
            }
            index if keys[index as usize] == key => return Some(index as usize),
            _ => slot = (slot + 1) & (table.len() - 1),
        }
    }
}
