//! From what each cell seems to show to a name for each, and the doubts that are left.

mod blanks;
mod glyphs;
mod regions;
mod rules;

use alloc::{vec, vec::Vec};

use binkan_grid::Size;

use self::{glyphs::Group, regions::Regions};
use crate::{
    network::{COVERED, FLAG, MINE, OTHER, Place, Verdict},
    patch::{Patch, Shading},
};

/// A name is sure if every other is less likely by this, in log odds. It is about 50 to 1.
const SURE: f32 = 4.0;

/// A cell with more ink, in levels of 255, has something drawn on it.
const GLYPH: f32 = 12.0;

/// A grid's cells, in reading order.
pub(crate) struct Cells {
    pub(crate) size: Size,
    pub(crate) patches: Vec<Patch>,
    pub(crate) verdicts: Vec<Verdict>,
    /// Its neighbours on one side would be outside the picture, so a number there may have more room.
    pub(crate) may_go_on: Vec<bool>,
}

#[derive(Default)]
pub(crate) struct Naming {
    /// For each cell, numbered as the network's are.
    pub(crate) names: Vec<usize>,
    pub(crate) is_unsure: Vec<bool>,
    /// For each cell, by how many mines its number is missed.
    pub(crate) misfits: Vec<f32>,
    /// How many cells have a name that their looks speak against.
    pub(crate) overruled: usize,
    /// Whether the covered cells differ from the numbers by more than having no digit.
    pub(crate) has_cover: bool,
}

pub(crate) fn is_open(name: usize) -> bool {
    name < COVERED
}

impl Naming {
    pub(crate) fn of(cells: &Cells) -> Self {
        let (blanks, marked): (Vec<usize>, Vec<usize>) =
            (0..cells.size.area()).partition(|&cell| cells.verdicts[cell].blank_odds() > 0.0);
        let (mut groups, regions) = (Group::all(cells, &marked), Regions::of(cells, &blanks));
        let mut names = vec![COVERED; cells.size.area()];
        groups.iter().for_each(|group| group.call(group.likeliest(), &mut names));
        let mut unsure = blanks::name(cells, &regions, &mut names);
        let first_names = names.clone();
        for group in &mut groups {
            group.heed_neighbours(cells, &first_names);
            group.call(group.likeliest(), &mut names);
        }
        glyphs::mend(&groups, cells, &mut names);
        if names != first_names {
            unsure = blanks::name(cells, &regions, &mut names);
        }
        let misfits = rules::misfits(cells, &names);
        let (misfit, mut overruled) = (misfits.iter().sum(), 0);
        let ornaments = glyphs::ornaments(&groups, cells, &names);
        for (group, is_ornament) in groups.iter().zip(ornaments) {
            if is_ornament {
                group.call(COVERED, &mut names);
            } else if group.is_overruled(&names) {
                overruled += group.members.len();
                unsure.extend(&group.members);
            } else if names[group.members[0]] != first_names[group.members[0]]
                && group.members.len() == 1
                || group.is_disputed(cells, &mut names, misfit)
                || group.is_odd(&groups, cells, &names)
            {
                unsure.extend(&group.members);
            }
        }
        unsure
            .extend(blanks.iter().filter(|&&cell| cells.verdicts[cell].blank_odds() < SURE / 2.0));
        let shows_a_zero = |&&cell: &&usize| {
            let chances = cells.verdicts[cell].names;
            names[cell] == COVERED
                && chances[0] - chances[COVERED] > SURE
                && cells.patches[cell].ink() > GLYPH
        };
        overruled += blanks.iter().filter(shows_a_zero).count();
        let mut is_unsure: Vec<bool> =
            (0..names.len()).map(|cell| is_suspect(cell, cells, &names)).collect();
        unsure.into_iter().for_each(|cell| is_unsure[cell] = true);
        Self { has_cover: has_cover(cells, &regions, &names), names, is_unsure, misfits, overruled }
    }

    /// As a position writes them. A mark that is no flag may still be this skin's flag, if it has no other.
    pub(crate) fn symbols(&self) -> Vec<char> {
        let other = if self.names.contains(&FLAG) { '.' } else { 'F' };
        let symbol = |&name: &usize| match name {
            COVERED => '.',
            FLAG => 'F',
            MINE => '.',
            OTHER => other,
            number => char::from(b'0' + number as u8),
        };
        self.names.iter().map(symbol).collect()
    }
}

/// Whether it is hidden, has no symbol, or is one of an open blank and a covered one that touch.
fn is_suspect(cell: usize, cells: &Cells, names: &[usize]) -> bool {
    const HIDDEN: f32 = 0.1;
    let clashes = |near: usize| matches!((names[cell], names[near]), (0, COVERED) | (COVERED, 0));
    let is_hidden =
        cells.verdicts[cell].chance(Place::Cell) < HIDDEN && !cells.patches[cell].is_flat();
    names[cell] == OTHER || is_hidden || cells.size.neighbour_indices(cell).any(clashes)
}

fn has_cover(cells: &Cells, regions: &Regions, names: &[usize]) -> bool {
    /// In levels of 255.
    const VISIBLE: f32 = 4.0;
    let named = |is_wanted: fn(usize) -> bool| -> Vec<usize> {
        (0..names.len()).filter(|&cell| is_wanted(names[cell])).collect()
    };
    let (numbers, covered) = (named(is_open), named(|name| name == COVERED));
    let has_glyphs = covered.iter().filter(|&&cell| cells.patches[cell].ink() > GLYPH).count() * 2
        > covered.len();
    covered.is_empty()
        || has_glyphs
        || regions
            .apart(&covered, &numbers, Shading::rim_distance)
            .is_none_or(|apart| apart > VISIBLE)
}
