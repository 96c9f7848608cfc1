//! From what each cell seems to show to a name for each, and the doubts that are left.

mod blanks;
mod glyphs;
mod rules;

use alloc::{vec, vec::Vec};

use binkan_grid::Size;

use self::glyphs::Group;
use crate::{
    network::{COVERED, OTHER, Place, Verdict},
    patch::Patch,
};

/// A name is sure if every other is less likely by this, in log odds. It is about 50 to 1.
const SURE: f32 = 4.0;

/// A grid's cells, in reading order.
pub(crate) struct Cells {
    pub(crate) size: Size,
    pub(crate) patches: Vec<Patch>,
    pub(crate) verdicts: Vec<Verdict>,
}

/// For each cell. Names are numbered as the network's are.
pub(crate) struct Naming {
    pub(crate) names: Vec<usize>,
    pub(crate) is_unsure: Vec<bool>,
    /// By how many mines its number is missed.
    pub(crate) misfits: Vec<f32>,
}

pub(crate) fn is_open(name: usize) -> bool {
    name < COVERED
}

impl Naming {
    pub(crate) fn of(cells: &Cells) -> Self {
        let (blanks, marked): (Vec<usize>, Vec<usize>) =
            (0..cells.size.area()).partition(|&cell| cells.verdicts[cell].blank_odds() > 0.0);
        let groups = Group::all(cells, &marked);
        let mut names = vec![COVERED; cells.size.area()];
        groups.iter().for_each(|group| group.call(group.likeliest(), &mut names));
        let mut unsure = blanks::name(cells, &blanks, &mut names);
        if glyphs::mend(&groups, cells, &mut names) {
            unsure = blanks::name(cells, &blanks, &mut names);
        }

        let misfits = rules::misfits(cells.size, &names);
        let misfit = misfits.iter().sum();
        for group in &groups {
            if group.is_overruled(&names)
                || group.is_disputed(cells, &mut names, misfit)
                || group.is_odd(&groups, cells, &names)
            {
                unsure.extend(&group.members);
            }
        }
        unsure
            .extend(blanks.iter().filter(|&&cell| cells.verdicts[cell].blank_odds() < SURE / 2.0));
        let mut naming = Self { is_unsure: vec![false; names.len()], names, misfits };
        for cell in 0..cells.size.area() {
            naming.is_unsure[cell] = naming.is_suspect(cell, cells);
        }
        unsure.into_iter().for_each(|cell| naming.is_unsure[cell] = true);
        naming
    }

    /// Whether it is hidden, has no symbol, or is one of an open blank and a covered one that touch.
    fn is_suspect(&self, cell: usize, cells: &Cells) -> bool {
        const HIDDEN: f32 = 0.1;
        let (name, verdict) = (self.names[cell], &cells.verdicts[cell]);
        let clashes = |near: usize| matches!((name, self.names[near]), (0, COVERED) | (COVERED, 0));
        let is_hidden = verdict.chance(Place::Cell) < HIDDEN && !cells.patches[cell].is_flat();
        name == OTHER || is_hidden || cells.size.neighbour_indices(cell).any(clashes)
    }
}
