//! Layouts that no number can tell apart, of which at most one can be won.
//!
//! Two layouts that differ only in which way some [50/50s](super::toss_ups) fall show the same
//! number on every cell that is safe in both. Play goes alike in them until it opens a cell that is
//! a mine in one. A clique is a set of layouts of which that holds for every two.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::toss_ups::{SHAPES, places};
use crate::{count::Listing, position::Position};

/// A shape's cells, as masks over the listing's.
struct Swap {
    mined: u64,
    clear: u64,
    lookouts: u64,
}

/// The layouts with each clique together, and with each the number of its clique.
pub(super) fn cliques(position: &Position, listing: &Listing) -> (Vec<u64>, Vec<u16>) {
    let mut swaps = Vec::new();
    for shape in &SHAPES {
        for &anchor in listing.cells.iter().filter(|&&anchor| shape.fits(position, anchor)) {
            let mask = |offsets| listing.mask_of(places(position, anchor, offsets));
            let [mined, clear, lookouts] = [shape.mined, shape.clear, shape.lookouts].map(mask);
            swaps.push(Swap { mined, clear, lookouts });
        }
    }
    swaps.truncate(u64::BITS as usize);
    let mut numbers: HashMap<u128, u32> = HashMap::new();
    // Each is a clique's number above a layout's, so that they sort by clique.
    let mut numbered: Vec<u32> = Vec::new();
    for (index, &layout) in (0..).zip(&listing.layouts) {
        let next = numbers.len() as u32;
        numbered.push(*numbers.entry(name(layout, &swaps)).or_insert(next) << u16::BITS | index);
    }
    numbered.sort_unstable();
    let layouts = numbered.iter().map(|&both| listing.layouts[usize::from(both as u16)]);
    (layouts.collect(), numbered.iter().map(|both| (both >> u16::BITS) as u16).collect())
}

/// What the layouts of a clique have in common: which swaps are open, and the mines outside those.
/// A swap counts only if it leaves the cells and lookouts of the earlier ones alone, and they its.
fn name(layout: u64, swaps: &[Swap]) -> u128 {
    let (mut open, mut swapped, mut watching) = (0u64, 0, 0);
    for (index, swap) in swaps.iter().enumerate() {
        let cells = swap.mined | swap.clear;
        let mines = layout & !swapped & (cells | swap.lookouts);
        let is_open = mines == swap.mined | swap.lookouts || mines == swap.clear | swap.lookouts;
        if is_open && cells & (swapped | watching) == 0 {
            (open, swapped, watching) =
                (open | 1 << index, swapped | cells, watching | swap.lookouts);
        }
    }
    u128::from(open) << u64::BITS | u128::from(layout & !swapped)
}
