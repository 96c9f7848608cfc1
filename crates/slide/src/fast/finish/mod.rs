//! The beam for a board of up to 5x5, which is searched as a whole under a learnt guide.
//!
//! It is the search of `beam`, made for a board that is small enough to copy. A smaller
//! board is the bottom right corner of a 5x5 whose other tiles are home and never move.

pub mod network;

use alloc::vec::Vec;

use binkan_grid::Budget;

use self::network::{BLANK, CELLS, Network, ROOM, SIDE, Sums, output};
use super::trail::{Recent, Trail, hash_of};
use crate::{Board, Move, Shape, cpu};

/// The search gives up at about twice the usual length of a solution.
const PATIENCE_PER_CELL: usize = 9;
/// The cut is estimated from about so many children, which puts the width within a few per cent.
const SAMPLE: usize = 1024;
/// Nearer home than this Manhattan distance the guide errs less, and the beam narrows with the
/// square of the distance. Tuned.
const FULL_WIDTH_DISTANCE: usize = 48;
const NARROWEST: usize = 1000;
/// Repeats lie close together in a layer, so a table that stays in the cache finds nearly all.
const PLACES_PER_RECENT: usize = 16;

/// A position, as the home of the tile on each cell.
pub type Homes = [u8; CELLS];

#[derive(Clone, Copy)]
pub struct Node {
    sums: Sums,
    pub homes: Homes,
    blank: u8,
    plain: i16,
    hash: u32,
}

/// A move and the cell whose tile it slides.
type Exit = (u8, u8);

/// A child is its score above its origin, so that one comparison ranks it and breaks ties.
fn child(score: i16, origin: u32) -> i64 {
    i64::from(score) << u32::BITS | i64::from(origin)
}

struct Beam<'a> {
    network: &'a Network,
    /// By cell of the blank and the move that brought it there: the onward moves, and their number.
    exits: [[([Exit; 3], u8); 4]; ROOM],
    /// By move, what is added to the blank's cell.
    offsets: [i8; 4],
    hashes: Vec<[u32; ROOM]>,
    recent: Recent,
    nodes: Vec<Node>,
    parents: Vec<Node>,
    children: Vec<i64>,
    /// The best of them, in order.
    chosen: Vec<u32>,
}

/// A board's cell as a cell of the 5x5.
fn embedded(shape: Shape, index: usize) -> usize {
    let cell = shape.cell_at(index);
    (cell.row() + SIDE - shape.height()) * SIDE + cell.column() + SIDE - shape.width()
}

pub fn homes_of(board: &Board) -> Homes {
    let (shape, mut homes) = (board.shape(), core::array::from_fn(|cell| cell as u8));
    for (index, &number) in board.numbers().iter().enumerate() {
        let home = usize::from(number).checked_sub(1).map_or(BLANK, |home| embedded(shape, home));
        homes[embedded(shape, index)] = home as u8;
    }
    homes
}

fn distance(homes: &Homes) -> usize {
    let tiles = homes.iter().map(|&home| usize::from(home)).enumerate();
    let steps = |(cell, home): (usize, usize)| {
        (cell / SIDE).abs_diff(home / SIDE) + (cell % SIDE).abs_diff(home % SIDE)
    };
    tiles.filter(|&(_, home)| home != BLANK).map(steps).sum()
}

/// The way home, or if the budget or its patience ends, to the best position that it reached.
/// `watch` sees each layer.
pub fn run(
    network: &Network,
    board: &Board,
    width: usize,
    budget: &mut Budget,
    watch: &mut dyn FnMut(&[Node]),
) -> Vec<Move> {
    let (mut beam, mut trail, mut best) = (Beam::new(network, board, width), Trail::default(), 0);
    for _ in 0..PATIENCE_PER_CELL * board.shape().area() {
        let left = distance(&beam.nodes[best].homes).min(FULL_WIDTH_DISTANCE);
        if left == 0 || budget.spend(beam.nodes.len() as u64).is_err() {
            break;
        }
        let narrowed = width * left / FULL_WIDTH_DISTANCE * left / FULL_WIDTH_DISTANCE;
        let (origins, leader) = cpu::with_bit_instructions(
            #[inline(always)]
            || {
                beam.choose(narrowed.max(NARROWEST.min(width)));
                beam.make_chosen()
            },
        );
        if origins.is_empty() {
            break;
        }
        trail.add_layer(origins);
        watch(&beam.nodes);
        best = leader;
    }
    trail.way_to(best)
}

impl<'a> Beam<'a> {
    fn new(network: &'a Network, board: &Board, width: usize) -> Self {
        let (shape, homes) = (board.shape(), homes_of(board));
        let onward = |index: usize| {
            let from = move |step| Some((step, embedded(shape, shape.blank_after(index, step)?)));
            Move::ALL.into_iter().filter_map(from).map(|(step, from)| (step as u8, from as u8))
        };
        let mut exits = [[([(0, 0); 3], 0); 4]; ROOM];
        for index in 0..shape.area() {
            for (last, (list, count)) in Move::ALL.iter().zip(&mut exits[embedded(shape, index)]) {
                let forward = onward(index).filter(|&(step, _)| step != last.opposite() as u8);
                *count =
                    list.iter_mut().zip(forward).map(|(place, exit)| *place = exit).count() as u8;
            }
        }
        let hashes: Vec<[u32; ROOM]> = (0..ROOM as u16)
            .map(|home| core::array::from_fn(|cell| hash_of(home + 1, cell as u16) as u32))
            .collect();
        // The goal's hash is 0.
        let tiles = homes.iter().map(|&home| usize::from(home)).enumerate();
        let terms = tiles.filter(|&(_, home)| home != BLANK);
        let hash =
            terms.fold(0, |hash, (cell, home)| hash ^ hashes[home][cell] ^ hashes[home][home]);
        let blank = embedded(shape, board.blank_index()) as u8;
        Self {
            network,
            exits,
            offsets: [SIDE as i8, -(SIDE as i8), 1, -1],
            hashes,
            recent: Recent::for_width(width / PLACES_PER_RECENT),
            nodes: alloc::vec![Node { sums: network.sums(&homes), homes, blank, plain: 0, hash }],
            parents: Vec::new(),
            children: onward(board.blank_index()).map(|(step, _)| child(0, step.into())).collect(),
            chosen: Vec::new(),
        }
    }

    /// Picks about `width` of the children.
    #[inline(always)]
    fn choose(&mut self, width: usize) {
        let stride = self.children.len().div_ceil(SAMPLE).max(1);
        let mut sample: Vec<i64> = self.children.iter().step_by(stride).copied().collect();
        let rank = width / stride;
        let cut = if rank < sample.len() { *sample.select_nth_unstable(rank).1 } else { i64::MAX };
        self.chosen.resize(self.children.len(), 0);
        // Every child is written, and the list grows only if it is wanted, so nothing is mispredicted.
        let mut count = 0;
        for &child in &self.children {
            self.chosen[count] = child as u32;
            count += usize::from(child < cut);
        }
        self.chosen.truncate(count);
    }

    /// Makes the chosen children the beam, and scores theirs. It gives their origins, and the place
    /// of the goal or else of the best.
    #[inline(always)]
    fn make_chosen(&mut self) -> (Vec<u32>, usize) {
        core::mem::swap(&mut self.nodes, &mut self.parents);
        self.nodes.clear();
        self.children.resize(3 * self.chosen.len(), 0);
        let (mut origins, mut count) = (Vec::with_capacity(self.chosen.len()), 0);
        let mut goal = None;
        for &origin in &self.chosen {
            let (parent, last) = (&self.parents[origin as usize / 4], origin as usize % 4);
            let (to, blank) = (parent.blank, parent.blank.wrapping_add_signed(self.offsets[last]));
            let home = parent.homes[usize::from(blank)];
            let hashes = &self.hashes[usize::from(home)];
            let hash =
                parent.hash ^ hashes[usize::from(blank) % ROOM] ^ hashes[usize::from(to) % ROOM];
            if self.recent.repeats(u64::from(!hash) << 32 | u64::from(hash)) {
                continue;
            }
            let (sums, change) = self.network.slid(&parent.sums, home, blank, to);
            let (plain, place) = (parent.plain.wrapping_add(change), self.nodes.len());
            let (exits, wanted) = self.exits[usize::from(blank) % ROOM][last];
            // All three are scored, though some may be no moves, for the same reason.
            for (slot, (step, from)) in self.children[count..count + 3].iter_mut().zip(exits) {
                let (sums, change) =
                    self.network.slid(&sums, parent.homes[usize::from(from)], from, blank);
                let score = plain.wrapping_add(change).wrapping_add(output(&sums));
                *slot = child(score, place as u32 * 4 + u32::from(step));
            }
            count += usize::from(wanted);
            self.nodes.push(Node { sums, homes: parent.homes, blank, plain, hash });
            let homes = &mut self.nodes[place].homes;
            (homes[usize::from(to)], homes[usize::from(blank)]) = (home, BLANK as u8);
            origins.push(origin);
            if hash == 0 && distance(homes) == 0 {
                goal = Some(place);
            }
        }
        self.children.truncate(count);
        let leader = self.children.iter().min().map_or(0, |&child| child as u32 as usize / 4);
        (origins, goal.unwrap_or(leader))
    }
}
