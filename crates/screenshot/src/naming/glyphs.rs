//! The cells that show something, in groups that look alike and get one name.

use alloc::vec::Vec;

use super::{Cells, SURE, is_open, rules::misfits};
use crate::network::{COVERED, FLAG, MINE, NAMES, OTHER};

/// Two glyphs are one if they differ by less than this share of their ink. A bold 3 and 8 of one
/// colour differ by more.
const ALIKE: f32 = 0.25;
/// What a number that is missed by one mine costs, against the network's log odds.
const MISFIT: f32 = 7.0;

/// A look that occurs so often is no accident.
const COMMON: usize = 3;

pub(super) struct Group {
    pub(super) members: Vec<usize>,
    ink: f32,
    /// What each name costs. The cheapest costs nothing.
    costs: [f32; NAMES],
}

impl Group {
    pub(super) fn all(cells: &Cells, marked: &[usize]) -> Vec<Self> {
        /// A noisy picture has as many groups as cells, so a cell is held against only so many.
        const MOST_COMPARED: usize = 200;
        let mut groups: Vec<Self> = Vec::new();
        for &cell in marked {
            let (patch, ink) = (&cells.patches[cell], cells.patches[cell].ink());
            let is_alike = |group: &&mut Self| {
                patch.glyph_distance(&cells.patches[group.members[0]]) < ALIKE * ink.min(group.ink)
            };
            match groups.iter_mut().take(MOST_COMPARED).find(is_alike) {
                Some(group) => group.members.push(cell),
                None => groups.push(Self { members: [cell].into(), ink, costs: [0.0; NAMES] }),
            }
        }
        for group in &mut groups {
            // Copies of one glyph are one piece of evidence, so this is a mean and not a sum.
            let mean = |name: usize| {
                let chances = group.members.iter().map(|&cell| cells.verdicts[cell].names[name]);
                chances.sum::<f32>() / group.members.len() as f32
            };
            let chances: [f32; NAMES] = core::array::from_fn(mean);
            let best = chances.iter().copied().fold(f32::MIN, f32::max);
            group.costs = chances.map(|chance| best - chance);
        }
        groups
    }

    /// A glyph that occurs once, amid blanks, is often the mouse's pointer. Play seldom leaves a number
    /// or a flag far from all that is open, or a flag beside an open blank.
    pub(super) fn heed_neighbours(&mut self, cells: &Cells, names: &[usize]) {
        const SELDOM: f32 = 4.0;
        let [cell] = self.members[..] else { return };
        let round = cells.size.neighbour_indices(cell).map(|near| names[near]);
        let (is_remote, is_by_zero) =
            (!round.clone().any(is_open), round.clone().any(|name| name == 0));
        for (name, cost) in self.costs.iter_mut().enumerate() {
            if is_remote && ![COVERED, MINE].contains(&name) || is_by_zero && !is_open(name) {
                *cost += if name == FLAG && !is_by_zero { SELDOM / 2.0 } else { SELDOM };
            }
        }
        let least = self.costs.iter().copied().fold(f32::MAX, f32::min);
        self.costs = self.costs.map(|cost| cost - least);
    }

    /// The name that its looks alone suggest.
    pub(super) fn likeliest(&self) -> usize {
        self.costs.iter().position(|&cost| cost == 0.0).unwrap_or(COVERED)
    }

    pub(super) fn call(&self, name: usize, names: &mut [usize]) {
        self.members.iter().for_each(|&cell| names[cell] = name);
    }

    /// Its cheapest other name, of those that its looks make less than `within` dearer, and how much
    /// dearer the reading would be with it. `misfit` is the reading's now.
    fn rival(
        &self,
        cells: &Cells,
        names: &mut [usize],
        misfit: f32,
        within: f32,
    ) -> Option<(f32, usize)> {
        let own = names[self.members[0]];
        let extra = |name: usize| self.costs[name] - self.costs[own];
        // Any mark that a player puts on many cells is a flag.
        let is_rival = |name: usize| {
            let is_marked = (own, self.members.len() >= COMMON) == (FLAG, true)
                && [OTHER, MINE].contains(&name);
            name != own && !is_marked && (own, name) != (MINE, OTHER)
        };
        let priced =
            (0..NAMES).filter(|&name| is_rival(name) && extra(name) < within).map(|name| {
                self.call(name, names);
                (extra(name) + MISFIT * (misfits(cells, names).iter().sum::<f32>() - misfit), name)
            });
        let rival = priced.min_by(|one, other| one.0.total_cmp(&other.0));
        self.call(own, names);
        rival
    }

    /// Whether the rules alone gave it its name, and few numbers bear that out. No number's rule is
    /// broken by calling it something else than a number, so that is never borne out.
    pub(super) fn is_overruled(&self, names: &[usize]) -> bool {
        let name = names[self.members[0]];
        self.costs[name] > SURE / 2.0 && (self.members.len() < COMMON || !is_open(name))
    }

    /// Whether another name would do nearly as well, by its looks and the rules together.
    pub(super) fn is_disputed(&self, cells: &Cells, names: &mut [usize], misfit: f32) -> bool {
        self.rival(cells, names, misfit, SURE).is_some_and(|(extra, _)| extra < SURE)
    }

    /// Whether it looks less like the others of its name than it should: a pointer may lie over it,
    /// or it is another digit.
    pub(super) fn is_odd(&self, all: &[Self], cells: &Cells, names: &[usize]) -> bool {
        const UNLIKE: f32 = 0.75;
        if self.members.len() >= COMMON {
            return false;
        }
        let (own, others) = (self.members[0], all.iter().filter(|it| it.members != self.members));
        let namesakes = others.filter(|other| names[other.members[0]] == names[own]);
        let apart =
            |other: &Self| cells.patches[own].glyph_distance(&cells.patches[other.members[0]]);
        namesakes.clone().any(|other| other.members.len() >= self.members.len())
            && namesakes.clone().all(|other| apart(other) > UNLIKE * self.ink.min(other.ink))
    }
}

/// Renames groups, the most rewarding first, for as long as the rules gain more than the looks lose.
pub(super) fn mend(groups: &[Group], cells: &Cells, names: &mut [usize]) {
    /// No name is tried that the looks make so unlikely.
    const UNTHINKABLE: f32 = 14.0;
    /// In cells whose misfit is worked out. It bounds the time spent on what is no board.
    const WORK: usize = 150_000;
    let mut work = 0;
    while work < WORK {
        let misfits = misfits(cells, names);
        let total = misfits.iter().sum::<f32>();
        let is_blamed = |&cell: &usize| {
            cells.size.neighbour_indices(cell).chain([cell]).any(|near| misfits[near] > 0.05)
        };
        let mut best = (0.0, None);
        for group in groups.iter().filter(|group| group.members.iter().any(is_blamed)) {
            work += names.len();
            if work < WORK
                && let Some((extra, name)) =
                    group.rival(cells, names, total, UNTHINKABLE.min(MISFIT * total))
                && extra < best.0
            {
                best = (extra, Some((group, name)));
            }
        }
        let Some((group, name)) = best.1 else { break };
        group.call(name, names);
    }
}

/// For each group, whether its mark is what every covered cell bears in this skin. Such marks outnumber
/// the plain covered cells and lie away from the numbers too, which flags do not.
pub(super) fn ornaments(groups: &[Group], cells: &Cells, names: &[usize]) -> Vec<bool> {
    let plain = names.iter().filter(|&&name| name == COVERED).count();
    let is_ornament = |group: &Group| {
        let is_remote =
            |&&cell: &&usize| !cells.size.neighbour_indices(cell).any(|near| is_open(names[near]));
        !is_open(names[group.members[0]])
            && group.likeliest() != MINE
            && group.members.len() > plain
            && group.members.iter().filter(is_remote).count() >= COMMON
    };
    groups.iter().map(is_ornament).collect()
}
