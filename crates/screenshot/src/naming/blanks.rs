//! Which cells with no glyph are covered, and which are open.
//!
//! No colour tells: either kind may be the lighter one. The rules do. An open blank touches no covered
//! cell, so a region of blanks is all of one kind, and every number needs room for its mines. First the
//! regions are split in two by their looks, in the way that suits the rules best. Then each is weighed
//! again alone, against how the sure ones look.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use super::{Cells, SURE, is_open, regions::Regions};
use crate::{network::COVERED, patch::Shading};

// Each is a judgement of the log odds that a region is covered.
const NEEDED_BY_A_NUMBER: f32 = 4.0;
/// Calling everything covered breaks no rule, but a region that its numbers can spare is seldom so.
const SPARED_BY_A_NUMBER: f32 = -0.3;
/// It is no proof, since a wrong flag stops an opening.
const BESIDE_A_FLAG: f32 = 1.5;
const BESIDE_A_SURE_CELL: f32 = 1.0;
/// The most that the network counts. It knows a bevel, and guesses at the rest.
const OPINION: f32 = 1.5;
/// The most that it counts that a region has the same ground as the numbers, or another.
const GROUND: f32 = 2.0;
/// For being nearer in looks to covered cells than to open ones by a factor of e, and the most of that.
const LIKENESS: f32 = 4.0;
const MOST_LIKENESS: f32 = 7.0;

/// Looks are alike within so many times the usual distance between neighbours.
const ALIKE: f32 = 2.0;

struct Blanks<'a> {
    cells: &'a Cells,
    regions: &'a Regions,
    names: &'a mut [usize],
    /// By region: the numbers round it, and the log odds that do not depend on the other regions.
    numbers: Vec<Vec<usize>>,
    odds: Vec<f32>,
}

impl<'a> Blanks<'a> {
    fn new(cells: &'a Cells, regions: &'a Regions, names: &'a mut [usize]) -> Self {
        let is_number = |cell: &usize| !regions.is_blank[*cell] && is_open(names[*cell]);
        let (mut numbers, mut odds) = (Vec::new(), Vec::new());
        for region in &regions.all {
            let round = BTreeSet::from_iter(
                region.iter().flat_map(|&cell| cells.size.neighbour_indices(cell)),
            );
            let (own, flags): (Vec<usize>, Vec<usize>) =
                round.into_iter().filter(|&cell| !regions.is_blank[cell]).partition(is_number);
            let opinion = |&cell: &usize| {
                let chances = cells.verdicts[cell].names;
                (chances[COVERED] - chances[0]).clamp(-OPINION, OPINION)
            };
            let ground = regions.apart(region, &own, Shading::rim_distance);
            let ground =
                ground.map_or(0.0, |apart| GROUND * libm::logf(apart / (ALIKE * regions.usual)));
            odds.push(
                SPARED_BY_A_NUMBER * own.len() as f32
                    + BESIDE_A_FLAG * flags.len() as f32
                    + region.iter().map(opinion).sum::<f32>() / region.len() as f32
                    + ground.clamp(-GROUND, GROUND),
            );
            numbers.push(own);
        }
        Self { cells, regions, names, numbers, odds }
    }

    fn set(&mut self, region: usize, is_open: bool) {
        let name = if is_open { 0 } else { COVERED };
        self.regions.all[region].iter().for_each(|&cell| self.names[cell] = name);
    }

    /// How many of the cells show a number that has too few covered neighbours.
    fn cramped(&self, cells: impl Iterator<Item = usize>) -> f32 {
        let room = |cell| {
            self.cells
                .size
                .neighbour_indices(cell)
                .filter(|&near| !is_open(self.names[near]))
                .count()
        };
        let cells = cells.filter(|&cell| !self.cells.may_go_on[cell]);
        cells.filter(|&cell| is_open(self.names[cell]) && self.names[cell] > room(cell)).count()
            as f32
    }

    /// The ways to split the regions, each with its cost, the cheapest first. One of the largest
    /// regions and those that look like it are one kind, and the rest the other. `true` is open.
    fn splits(&mut self) -> Vec<(f32, Vec<bool>)> {
        const LEADERS: usize = 4;
        let Regions { all, usual, .. } = self.regions;
        let mut splits = vec![vec![false; all.len()]];
        for leader in all.iter().take(LEADERS) {
            let is_alike = |region: &Vec<usize>| {
                self.regions
                    .apart(region, leader, Shading::distance)
                    .is_some_and(|apart| apart < ALIKE * usual)
            };
            let alike: Vec<bool> = all.iter().map(is_alike).collect();
            splits.extend([alike.iter().map(|is_alike| !is_alike).collect(), alike]);
        }
        let mut priced = Vec::new();
        for split in splits {
            split.iter().enumerate().for_each(|(region, &is_open)| self.set(region, is_open));
            let opened: f32 = self
                .odds
                .iter()
                .zip(&split)
                .filter(|(_, is_open)| **is_open)
                .map(|(odds, _)| odds)
                .sum();
            priced.push((opened + NEEDED_BY_A_NUMBER * self.cramped(0..self.names.len()), split));
        }
        priced.sort_by(|one, other| one.0.total_cmp(&other.0));
        priced
    }

    /// The log odds that a region is covered, given the others' names. `sure` is 1 for a cell that is
    /// surely covered, and -1 for one that is surely open.
    fn weigh(&mut self, index: usize, sure: &[i8]) -> f32 {
        let (regions, region) = (self.regions, &self.regions.all[index]);
        let [if_open, if_covered] = [true, false].map(|is_open| {
            self.set(index, is_open);
            self.cramped(self.numbers[index].iter().copied())
        });
        let odds = self.odds[index] + NEEDED_BY_A_NUMBER * (if_open - if_covered);
        if odds.abs() > SURE + MOST_LIKENESS {
            return odds;
        }
        let [covered, open] = [1, -1].map(|kind| {
            let examples: Vec<usize> = (0..sure.len()).filter(|&cell| sure[cell] == kind).collect();
            regions.apart(region, &examples, Shading::distance).unwrap_or(ALIKE * regions.usual)
        });
        let touching = region.iter().flat_map(|&cell| self.cells.size.neighbour_indices(cell));
        odds + (LIKENESS * libm::logf(open / covered)).clamp(-MOST_LIKENESS, MOST_LIKENESS)
            + BESIDE_A_SURE_CELL * touching.map(|near| f32::from(sure[near])).sum::<f32>()
    }
}

/// Names the blanks, given the names of the rest. Gives those that could as well be the other kind.
pub(super) fn name(cells: &Cells, regions: &Regions, names: &mut [usize]) -> Vec<usize> {
    let mut blanks = Blanks::new(cells, regions, names);
    let splits = blanks.splits();
    let (cheapest, best) = &splits[0];
    let mut sure = vec![0i8; cells.size.area()];
    let mark = |sure: &mut [i8], index: usize, kind: i8| {
        regions.all[index].iter().for_each(|&cell| sure[cell] = kind)
    };
    for (index, &is_open) in best.iter().enumerate() {
        blanks.set(index, is_open);
        mark(&mut sure, index, if is_open { -1 } else { 1 });
    }
    for _ in 0..2 {
        for index in (0..best.len()).rev() {
            mark(&mut sure, index, 0);
            let odds = blanks.weigh(index, &sure);
            blanks.set(index, odds < 0.0);
            mark(&mut sure, index, i8::from(odds > SURE) - i8::from(odds < -SURE));
        }
    }
    // Weighing regions one by one cannot see that the two kinds might change places altogether.
    let is_mirror = |split: &[bool]| split.iter().zip(best).all(|(one, other)| one != other);
    let is_ambiguous = best.len() > 1
        && splits.iter().any(|(cost, split)| cost - cheapest < SURE / 2.0 && is_mirror(split));
    (0..sure.len())
        .filter(|&cell| regions.is_blank[cell] && (sure[cell] == 0 || is_ambiguous))
        .collect()
}
