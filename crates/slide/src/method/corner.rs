//! The end of a line, where the last two tiles must go in together.

use alloc::{collections::VecDeque, vec, vec::Vec};

const SIDE: usize = 3;
const SLOTS: usize = SIDE * SIDE;
/// The dot in the drawing of [`Corner`].
const LOCKED_SLOT: usize = 2;
const UNREACHED: u8 = u8::MAX;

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
    /// By slot, its cell on the board, if it has one that may be used.
    cells: [Option<usize>; SLOTS],
    /// By the slots of the two tiles and of the blank.
    costs: Vec<u8>,
}

fn key([first, second, blank]: [usize; 3]) -> usize {
    (first * SLOTS + second) * SLOTS + blank
}

impl Corner {
    /// `along` and `inward` are what a step adds to a cell's index, so one window serves rows and
    /// columns. The costs come from a breadth-first search back from the finished positions.
    pub(super) fn new(last: usize, along: usize, inward: usize, length: usize) -> Self {
        let cells: [_; SLOTS] = core::array::from_fn(|slot| {
            (slot != LOCKED_SLOT && slot % SIDE < length)
                .then(|| last + slot / SIDE * inward - slot % SIDE * along)
        });
        let slots = || (0..SLOTS).filter(|&slot| cells[slot].is_some());
        let mut costs = vec![UNREACHED; SLOTS.pow(3)];
        let mut waiting: VecDeque<([usize; 3], u8)> =
            slots().skip(2).map(|blank| ([1, 0, blank], 0)).collect();
        while let Some((state @ [first, second, blank], cost)) = waiting.pop_front() {
            if costs[key(state)] == UNREACHED {
                costs[key(state)] = cost;
                for from in slots().filter(|from| {
                    (from / SIDE).abs_diff(blank / SIDE) + (from % SIDE).abs_diff(blank % SIDE) == 1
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
