//! The chords to choose from, and what each would flag and open.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use binkan_grid::{Budget, Exhausted, Size};

use super::plan::Plan;

/// Something that a chord flags or opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Item {
    /// Where it is. For an opening, one of its cells stands for all.
    pub cell: usize,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Costs a click if any chord touches it.
    Mine,
    /// A number that no opening uncovers. It costs a click if no chord touches it.
    Lone,
    /// Costs a click if no chord touches it, and joins those that do. Where a part of the plan is
    /// settled, each of its groups counts as an opening.
    Opening,
    /// A number that an opening uncovers. It is free, and matters only if it is chorded too.
    Shore,
}

/// The undecided chords in a band of whole rows.
pub(super) struct Chords {
    pub size: Size,
    pub cells: Range<usize>,
    /// For each of those cells, what its chord touches, itself included. Empty if it has no chord.
    items: Vec<Vec<Item>>,
}

/// The work of listing one chord's items.
const WORK_PER_CHORD: u64 = 50;

/// The work of flooding one cell.
const WORK_PER_CELL: u64 = 12;

impl Chords {
    /// Every number on these cells, none of which the plan may chord.
    pub(super) fn new(
        plan: &Plan,
        cells: Range<usize>,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let (layout, size) = (plan.layout, plan.layout.size());
        let mut chords = Self { size, cells: cells.clone(), items: vec![Vec::new(); cells.len()] };
        // For each spreading cell seen, one more than the cell that stands for its group.
        let mut groups = vec![0_u32; size.area()];
        for chord in cells.clone().filter(|&cell| !plan.spreads[cell] && !layout.is_mine_at(cell)) {
            budget.spend(WORK_PER_CHORD)?;
            let items = &mut chords.items[chord - cells.start];
            for cell in size.neighbour_indices(chord).chain([chord]) {
                let item = if plan.spreads[cell] {
                    plan.flood(cell, &mut |other| {
                        let is_new = groups[other] == 0 && budget.spend(WORK_PER_CELL).is_ok();
                        if is_new {
                            groups[other] = cell as u32 + 1;
                        }
                        is_new
                    });
                    budget.spend(0)?;
                    Item { cell: groups[cell] as usize - 1, kind: Kind::Opening }
                } else {
                    let kind = match (layout.is_mine_at(cell), plan.reaches(cell)) {
                        (true, true) => continue,
                        (true, false) => Kind::Mine,
                        (false, true) => Kind::Shore,
                        (false, false) => Kind::Lone,
                    };
                    Item { cell, kind }
                };
                if !items.contains(&item) {
                    items.push(item);
                }
            }
        }
        for chord in cells {
            budget.spend(WORK_PER_CHORD)?;
            chords.forget_idle_shores(chord);
        }
        Ok(chords)
    }

    /// What a chord touches. Empty if there is no such chord.
    pub(super) fn items(&self, chord: usize) -> &[Item] {
        self.items.get(chord.wrapping_sub(self.cells.start)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn has(&self, chord: usize) -> bool {
        !self.items(chord).is_empty()
    }

    /// Whether a chord touches the item, or is joined to it through an opening.
    pub(super) fn reaches(&self, chord: usize, item: Item) -> bool {
        self.items(chord).contains(&item)
            || item.kind == Kind::Shore && self.share_an_opening(chord, item.cell)
    }

    fn share_an_opening(&self, chord: usize, other: usize) -> bool {
        let is_shared =
            |item: &Item| item.kind == Kind::Opening && self.items(other).contains(item);
        self.items(chord).iter().any(is_shared)
    }

    pub(super) fn remove(&mut self, chord: usize) {
        self.items[chord - self.cells.start].clear();
        self.size.neighbour_indices(chord).for_each(|other| self.forget_idle_shores(other));
    }

    /// Opening a shore does nothing if it has no chord, or if an opening joins the two anyway.
    fn forget_idle_shores(&mut self, chord: usize) {
        for place in (0..self.items(chord).len()).rev() {
            let Item { cell, kind } = self.items(chord)[place];
            if kind == Kind::Shore
                && cell != chord
                && (!self.has(cell) || self.share_an_opening(chord, cell))
            {
                self.items[chord - self.cells.start].swap_remove(place);
            }
        }
    }
}
