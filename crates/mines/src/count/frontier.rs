//! The clues of a settled position, and the unknown cells that they touch.

use alloc::vec::Vec;
use core::ops::Deref;

use binkan_grid::{Budget, Exhausted};

use crate::position::{Place, Position};

/// A list of at most eight, as many as a cell has neighbours.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Few {
    length: u32,
    items: [u32; 8],
}

impl Few {
    /// The mask changes no index, and spares a bounds check.
    #[inline]
    fn push(&mut self, item: u32) {
        self.items[self.length as usize & 7] = item;
        self.length += 1;
    }
}

impl Deref for Few {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.items[..self.length as usize]
    }
}

/// A number that still needs `need` mines among `free` unknown neighbours, with `0 < need < free`.
pub(crate) struct Clue {
    pub(crate) place: Place,
    pub(crate) need: u8,
    pub(crate) free: u8,
    pub(crate) groups: Few,
}

/// Cells that touch the same clues, and so are alike in every count.
pub(crate) struct Group {
    pub(crate) cells: Few,
    pub(crate) clues: Few,
}

#[derive(Default)]
pub(crate) struct Frontier {
    pub(crate) clues: Vec<Clue>,
    pub(crate) groups: Vec<Group>,
    /// Each cell, with the clues that it touches.
    cells: Vec<(Place, Few)>,
    /// By place, one more than the index in `cells`, or 0.
    listed: Vec<u32>,
}

impl Frontier {
    pub(super) fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn contains(&self, place: Place) -> bool {
        self.listed[place as usize] != 0
    }

    pub(super) fn read(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.cells.drain(..).for_each(|(place, _)| self.listed[place as usize] = 0);
        self.listed.resize(position.span(), 0);
        self.clues.clear();
        self.groups.clear();
        self.clues.reserve(position.clues.len());
        self.cells.reserve(position.clues.len() * 2);
        for &place in &position.clues {
            let spot = position.at(place);
            if !spot.is_clue() {
                continue;
            }
            budget.pace(1)?;
            for cell in position.unknown_round(place) {
                let listed = &mut self.listed[cell as usize];
                if *listed == 0 {
                    self.cells.push((cell, Few::default()));
                    *listed = self.cells.len() as u32;
                }
                self.cells[*listed as usize - 1].1.push(self.clues.len() as u32);
            }
            self.clues.push(Clue {
                place,
                need: spot.need() as u8,
                free: spot.free() as u8,
                groups: Few::default(),
            });
        }
        self.groups.reserve(self.cells.len());
        for &(place, ref clues) in &self.cells {
            budget.pace(1)?;
            // A group with the same clues is among those of the cell's first clue.
            let siblings = self.clues[clues[0] as usize].groups.iter();
            // The second clue tells most of them apart, before the whole lists are compared.
            let is_alike = |other: &Few| {
                other.length == clues.length && other.items[1] == clues.items[1] && other == clues
            };
            let alike =
                siblings.copied().find(|&group| is_alike(&self.groups[group as usize].clues));
            let group = alike.unwrap_or_else(|| {
                let group = self.groups.len() as u32;
                clues.iter().for_each(|&clue| self.clues[clue as usize].groups.push(group));
                self.groups.push(Group { cells: Few::default(), clues: *clues });
                group
            });
            self.groups[group as usize].cells.push(place);
        }
        Ok(())
    }
}
