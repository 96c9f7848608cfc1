//! The beam for a board of up to 7x7, which is searched as a whole under a learnt guide.
//!
//! It is the search of `beam`, made for a board that is small enough to copy. A smaller board is
//! the bottom right corner of a 7x7, whose other tiles are home and never move.

pub mod network;
pub mod pairs;

use alloc::vec::Vec;

use binkan_grid::Budget;

use self::network::{Network, Position};
use super::trail::{Recent, Trail, hash_of};
use crate::{Board, Move, Shape, cpu};

pub const SIDE: usize = 7;
pub const CELLS: usize = SIDE * SIDE;
/// A position, as the home of the tile on each cell.
pub type Homes = [u8; CELLS];
/// The blank's home.
pub const BLANK: u8 = CELLS as u8 - 1;

/// The cut is estimated from about so many children, which puts the width within a few per cent.
const SAMPLE: usize = 1024;
/// Nearer home than so many steps the guide errs less, and the beam narrows with the square of the
/// distance. Tuned.
const FULL_WIDTH_STEPS: usize = 48;
const NARROWEST: usize = 1000;
/// Repeats lie close together in a layer, so a table that stays in the cache finds nearly all.
const PLACES_PER_RECENT: usize = 16;

/// A move and the cell whose tile it slides.
type Exit = (u8, u8);

/// A child is its score above its origin, so that one comparison ranks it and breaks ties.
fn child(score: i32, origin: u32) -> i64 {
    i64::from(score) << u32::BITS | i64::from(origin)
}

#[derive(Default)]
struct Layer {
    positions: Vec<Position>,
    hashes: Vec<u32>,
}

struct Beam<'a> {
    network: &'a Network,
    /// By cell of the blank and the move that brought it there: the onward moves, and their number.
    exits: [[([Exit; 3], u8); 4]; CELLS],
    /// By home and cell.
    hashes: Vec<[u32; CELLS]>,
    recent: Recent,
    layer: Layer,
    parents: Layer,
    children: Vec<i64>,
    /// The best of them, in order.
    chosen: Vec<i64>,
}

/// A board's cell as a cell of the 7x7.
fn embedded(shape: Shape, index: usize) -> usize {
    let cell = shape.cell_at(index);
    (cell.row() + SIDE - shape.height()) * SIDE + cell.column() + SIDE - shape.width()
}

pub fn homes_of(board: &Board) -> Homes {
    let (shape, mut homes) = (board.shape(), core::array::from_fn(|cell| cell as u8));
    for (index, &number) in board.numbers().iter().enumerate() {
        let home = usize::from(number).checked_sub(1).map(|home| embedded(shape, home) as u8);
        homes[embedded(shape, index)] = home.unwrap_or(BLANK);
    }
    homes
}

/// Each tile's cell and home.
fn tiles(homes: &Homes) -> impl Iterator<Item = (usize, usize)> {
    let all = homes.iter().enumerate();
    all.filter(|(_, home)| **home != BLANK).map(|(cell, &home)| (cell, home.into()))
}

fn distance(homes: &Homes) -> usize {
    let steps = |(cell, home): (usize, usize)| {
        (cell / SIDE).abs_diff(home / SIDE) + (cell % SIDE).abs_diff(home % SIDE)
    };
    tiles(homes).map(steps).sum()
}

/// The way home, or if the budget or its patience ends, to the best position that it reached.
/// `watch` sees each layer.
pub fn run(
    network: &Network,
    board: &Board,
    width: usize,
    budget: &mut Budget,
    watch: &mut dyn FnMut(&[Position]),
) -> Vec<Move> {
    let (mut beam, mut trail, mut best) = (Beam::new(network, board, width), Trail::default(), 0);
    // It gives up at about twice the usual length of a solution.
    let patience = (2 * SIDE - 1) * board.shape().area();
    for _ in 0..patience {
        let positions = &beam.layer.positions;
        let left = distance(&positions[best].homes).min(FULL_WIDTH_STEPS);
        if left == 0 || budget.spend(positions.len() as u64).is_err() {
            break;
        }
        let narrowed = width * left / FULL_WIDTH_STEPS * left / FULL_WIDTH_STEPS;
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
        watch(&beam.layer.positions);
        best = leader;
    }
    trail.way_to(best)
}

impl<'a> Beam<'a> {
    fn new(network: &'a Network, board: &Board, width: usize) -> Self {
        let (shape, mut start) = (board.shape(), network.position(homes_of(board)));
        let onward = |index: usize| {
            let from = move |step| Some((step, embedded(shape, shape.blank_after(index, step)?)));
            Move::ALL.into_iter().filter_map(from).map(|(step, from)| (step as u8, from as u8))
        };
        let mut exits = [[([(0, 0); 3], 0); 4]; CELLS];
        for index in 0..shape.area() {
            for (last, (list, count)) in Move::ALL.iter().zip(&mut exits[embedded(shape, index)]) {
                let forward = onward(index).filter(|&(step, _)| step != last.opposite() as u8);
                *count =
                    list.iter_mut().zip(forward).map(|(place, exit)| *place = exit).count() as u8;
            }
        }
        let hashes: Vec<[u32; CELLS]> = (0..CELLS as u16)
            .map(|home| core::array::from_fn(|cell| hash_of(home + 1, cell as u16) as u32))
            .collect();
        // The goal's hash is 0.
        let hash = tiles(&start.homes)
            .fold(0, |hash, (cell, home)| hash ^ hashes[home][cell] ^ hashes[home][home]);
        let first = |(step, from): Exit| child(network.score_after(&mut start, from), step.into());
        Self {
            network,
            exits,
            hashes,
            recent: Recent::for_width(width / PLACES_PER_RECENT),
            children: onward(board.blank_index()).map(first).collect(),
            layer: Layer { positions: alloc::vec![start], hashes: alloc::vec![hash] },
            parents: Layer::default(),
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
            self.chosen[count] = child;
            count += usize::from(child < cut);
        }
        self.chosen.truncate(count);
    }

    /// Makes the chosen children the beam, and scores theirs. It gives their origins, and the place
    /// of the goal or else of the best.
    #[inline(always)]
    fn make_chosen(&mut self) -> (Vec<u32>, usize) {
        /// By move, what is added to the blank's cell.
        const SHIFTS: [i8; 4] = [SIDE as i8, -(SIDE as i8), 1, -1];
        core::mem::swap(&mut self.layer, &mut self.parents);
        self.layer.positions.clear();
        self.layer.hashes.clear();
        self.children.resize(3 * self.chosen.len(), 0);
        let (mut origins, mut count) = (Vec::with_capacity(self.chosen.len()), 0);
        let mut goal = None;
        for &chosen in &self.chosen {
            let (score, origin) = ((chosen >> u32::BITS) as i32, chosen as u32);
            let (index, last) = (origin as usize / 4, origin as usize % 4);
            let parent = &self.parents.positions[index];
            let blank = parent.blank.wrapping_add_signed(SHIFTS[last]);
            let hashes = &self.hashes[usize::from(parent.homes[usize::from(blank)])];
            let hash = self.parents.hashes[index]
                ^ hashes[usize::from(blank)]
                ^ hashes[usize::from(parent.blank)];
            if self.recent.repeats(u64::from(!hash) << 32 | u64::from(hash)) {
                continue;
            }
            let place = origins.len();
            origins.push(origin);
            self.layer.hashes.push(hash);
            self.layer.positions.extend_from_slice(core::slice::from_ref(parent));
            let position = &mut self.layer.positions[place];
            self.network.slide(position, blank, score);
            let (exits, wanted) = self.exits[usize::from(blank)][last];
            // All three are scored, though some may be no moves, for the same reason.
            for (slot, (step, from)) in self.children[count..count + 3].iter_mut().zip(exits) {
                let score = self.network.score_after(position, from);
                *slot = child(score, place as u32 * 4 + u32::from(step));
            }
            count += usize::from(wanted);
            if hash == 0 && distance(&position.homes) == 0 {
                goal = Some(place);
            }
        }
        self.children.truncate(count);
        let leader = self.children.iter().min().map_or(0, |&child| child as u32 as usize / 4);
        (origins, goal.unwrap_or(leader))
    }
}
