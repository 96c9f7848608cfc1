//! What a beam remembers of its past: how each node was reached, and which positions it has seen.

use alloc::{collections::VecDeque, vec, vec::Vec};

use crate::Move;

/// Looking for agreed layers walks back through all that are kept, so it is done only now and then.
const LAYERS_BETWEEN_FORGETTING: usize = 128;

/// The table of recent positions has room for a few layers, and for many in a narrow beam. Tuned.
const RECENT_PER_PLACE: usize = 8;
const FEWEST_RECENT: usize = 1 << 12;

/// A node's *origin* is its parent's place in the layer before, times four, plus the move.
#[derive(Default)]
pub(super) struct Trail {
    /// The origins of the recent layers, and the moves before them, on which all nodes agree.
    layers: VecDeque<Vec<u32>>,
    agreed: Vec<Move>,
}

impl Trail {
    /// The origins must rise, and there must be some.
    pub(super) fn add_layer(&mut self, origins: Vec<u32>) {
        let mut ends = [0, origins.len() - 1];
        self.layers.push_back(origins);
        if self.layers.len().is_multiple_of(LAYERS_BETWEEN_FORGETTING) {
            // Layers keep their parents' order, so all nodes agree wherever the first and last do.
            let mut depth = self.layers.len();
            while depth > 0 && ends[0] != ends[1] {
                depth -= 1;
                ends = ends.map(|end| self.layers[depth][end] as usize / 4);
            }
            self.agree_on(depth, ends[0]);
        }
    }

    /// The moves to a node of the last layer.
    pub(super) fn way_to(mut self, index: usize) -> Vec<Move> {
        self.agree_on(self.layers.len(), index);
        self.agreed
    }

    /// Moves the way to a node, `depth` layers down, into the agreed moves.
    fn agree_on(&mut self, depth: usize, mut index: usize) {
        let before = self.agreed.len();
        for layer in self.layers.drain(..depth).rev() {
            self.agreed.push(Move::ALL[layer[index] as usize % 4]);
            index = layer[index] as usize / 4;
        }
        self.agreed[before..].reverse();
    }
}

/// Hashes of recent positions. A clash only forgets one, so there is no probing.
pub(super) struct Recent(Vec<u32>);

impl Recent {
    pub(super) fn for_width(width: usize) -> Self {
        Self(vec![0; (width * RECENT_PER_PLACE).next_power_of_two().max(FEWEST_RECENT)])
    }

    /// The low half of the hash chooses the slot, and the high half is kept in it.
    #[inline(always)]
    pub(super) fn repeats(&mut self, hash: u64) -> bool {
        let (slot, mark) = (hash as usize & (self.0.len() - 1), (hash >> 32) as u32);
        core::mem::replace(&mut self.0[slot], mark) == mark
    }
}

/// A random-looking word for a tile on a cell. A position's hash is the XOR of those of its tiles
/// (Zobrist), so a move changes two terms. It is mixed on the spot, with two of SplitMix64's
/// multipliers, because a table of them would have 10^8 entries at 100x100.
#[inline(always)]
pub(super) fn hash_of(number: u16, cell: u16) -> u64 {
    let mixed = (u64::from(number) << 16 | u64::from(cell)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32)
}
