//! A change of layout, kept as the cells that differ.

use alloc::{sync::Arc, vec::Vec};

use binkan_grid::{Cell, Random, Seed};

use crate::{Layout, View};

/// The cells that gain or lose a mine when mines move. Its size follows their number and not the
/// board's, and its clones share their memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shift {
    /// The [gaps](Self::gaps), seven bits to a byte and the lowest first. A set top bit says that
    /// the gap goes on in the next byte.
    bytes: Arc<[u8]>,
    cells: usize,
}

const CONTINUES: u8 = 0x80;

impl Shift {
    /// What turns either of two layouts of one size into the other.
    pub fn between(one: &Layout, other: &Layout) -> Self {
        let area = one.size().area().min(other.size().area());
        let differing = (0..area).filter(|&index| one.is_mine_at(index) != other.is_mine_at(index));
        let mut next = 0;
        Self::from_gaps(
            differing.map(|index| (index - core::mem::replace(&mut next, index + 1)) as u32),
        )
    }

    /// The reverse of [`Shift::gaps`].
    pub fn from_gaps(gaps: impl IntoIterator<Item = u32>) -> Self {
        let (mut bytes, mut cells) = (Vec::new(), 0);
        for mut gap in gaps {
            while gap >= u32::from(CONTINUES) {
                bytes.push(gap as u8 | CONTINUES);
                gap >>= 7;
            }
            bytes.push(gap as u8);
            cells += 1;
        }
        Self { bytes: bytes.into(), cells }
    }

    /// For each changed cell in reading order, the unchanged cells since the last one.
    pub fn gaps(&self) -> impl Iterator<Item = u32> {
        self.bytes.split_inclusive(|byte| byte & CONTINUES == 0).map(|bytes| {
            bytes.iter().rev().fold(0, |gap, byte| gap << 7 | u32::from(byte & !CONTINUES))
        })
    }

    /// How many cells change, which is twice the mines that move.
    pub fn cells(&self) -> usize {
        self.cells
    }

    pub(crate) fn indices(&self) -> impl Iterator<Item = usize> {
        self.gaps().scan(0usize, |next, gap| {
            let index = next.saturating_add(gap as usize);
            *next = index.saturating_add(1);
            Some(index)
        })
    }

    /// A shift from `old` that agrees with `new` on the `opened` cells and beside every number,
    /// and moves as few other mines as it can.
    ///
    /// The player knows nothing of those other cells but how many mines they hold. So if both
    /// layouts are uniform among those that fit, the shifted one is uniform too.
    pub fn least(old: &Layout, new: &Layout, view: &View, opened: &[Cell], seed: Seed) -> Self {
        let size = view.size;
        let mut is_unknown = alloc::vec![true; size.area()];
        for index in (0..size.area()).filter(|&index| view.squares[index].is_open()) {
            size.neighbour_indices(index).chain([index]).for_each(|near| is_unknown[near] = false);
        }
        opened.iter().flat_map(|&cell| size.index(cell)).for_each(|at| is_unknown[at] = false);

        let mut shifted = old.clone();
        for index in (0..size.area()).filter(|&index| !is_unknown[index]) {
            if old.is_mine_at(index) != new.is_mine_at(index) {
                shifted.toggle(index);
            }
        }
        let has_too_many = shifted.mine_count() > old.mine_count();
        let mut spare: Vec<usize> = (0..size.area())
            .filter(|&index| is_unknown[index] && old.is_mine_at(index) == has_too_many)
            .collect();
        let mut random = Random::new(seed);
        for _ in 0..shifted.mine_count().abs_diff(old.mine_count()).min(spare.len()) {
            shifted.toggle(spare.swap_remove(random.below(spare.len())));
        }
        Self::between(old, &shifted)
    }
}
