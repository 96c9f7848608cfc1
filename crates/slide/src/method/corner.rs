//! The end of a line, where the last two tiles must go in together.

use alloc::{collections::VecDeque, vec, vec::Vec};

/// A window of up to 3x3 cells, with the exact cost of finishing inside it.
///
/// ```text
/// . 1 0    1 and 0 are the two homes; the line's earlier cell stays locked
/// 5 4 3
/// 8 7 6
/// ```
pub(crate) struct Corner {
    /// The homes of the second-last tile and the last.
    pub(crate) homes: [usize; 2],
    /// The cell beside the last home, on the unsolved side.
    pub(crate) doorstep: usize,
    cells: [Option<usize>; 9],
    /// By the slots of the two tiles and of the blank.
    costs: Vec<u8>,
}

fn key([first, second, blank]: [usize; 3]) -> usize {
    (first * 9 + second) * 9 + blank
}

impl Corner {
    pub(super) fn new(last: usize, along: usize, inward: usize, length: usize) -> Self {
        let cells: [_; 9] = core::array::from_fn(|slot| {
            (slot != 2 && slot % 3 < length).then(|| last + slot / 3 * inward - slot % 3 * along)
        });
        let slots = || (0..9).filter(|&slot| cells[slot].is_some());
        let mut costs = vec![u8::MAX; 9 * 9 * 9];
        let mut waiting: VecDeque<([usize; 3], u8)> =
            slots().skip(2).map(|blank| ([1, 0, blank], 0)).collect();
        while let Some((state @ [first, second, blank], cost)) = waiting.pop_front() {
            if costs[key(state)] == u8::MAX {
                costs[key(state)] = cost;
                for from in slots().filter(|from| {
                    (from / 3).abs_diff(blank / 3) + (from % 3).abs_diff(blank % 3) == 1
                }) {
                    let [first, second] =
                        [first, second].map(|tile| if tile == from { blank } else { tile });
                    waiting.push_back(([first, second, from], cost + 1));
                }
            }
        }
        Self { homes: [last - along, last], doorstep: last + inward, cells, costs }
    }

    #[inline]
    fn slot(&self, cell: usize) -> Option<usize> {
        self.cells.iter().position(|&inside| inside == Some(cell))
    }

    #[inline]
    pub(crate) fn contains(&self, cell: usize) -> bool {
        self.slot(cell).is_some()
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().flatten().copied()
    }

    /// The moves that put both tiles home, when they and the blank are all in the window.
    #[inline]
    pub(crate) fn cost(&self, [first, second]: [usize; 2], blank: usize) -> Option<u8> {
        Some(self.costs[key([self.slot(first)?, self.slot(second)?, self.slot(blank)?])])
    }
}
