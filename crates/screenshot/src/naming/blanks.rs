//! Which cells with no glyph are covered, and which are open.
//!
//! No colour tells: either kind may be the lighter one. The rules do. An open blank touches no covered
//! cell, so blanks that touch are of one kind, and a region is covered if the numbers round it need it
//! for their mines. The regions that the rules decide then show how each kind looks.

use alloc::{vec, vec::Vec};

use binkan_grid::order::Arrange;

use super::{Cells, SURE, is_open};
use crate::{network::COVERED, patch::Shading};

// Each is a judgement of the log odds that a region is covered.
const NEEDED_BY_A_NUMBER: f32 = 4.0;
const SPARED_BY_A_NUMBER: f32 = -0.3;
/// It is no proof, since a wrong flag stops an opening.
const BESIDE_A_FLAG: f32 = 1.5;
/// The most that the network counts. It knows a bevel, and guesses at the rest.
const OPINION: f32 = 2.5;
/// For being nearer in looks to covered cells than to open ones by a factor of e, and the most of that.
const LIKENESS: f32 = 4.0;
const MOST_LIKENESS: f32 = 7.0;

/// Added to every distance between looks, in levels of 255, so that two tiny ones have a ratio near 1.
const GRAIN: f32 = 1.0;

struct Blanks<'a> {
    cells: &'a Cells,
    /// By cell.
    shadings: Vec<Option<Shading>>,
    /// How far apart the looks of touching blanks may usually be, as on a chequered or noisy board.
    usual: f32,
}

impl<'a> Blanks<'a> {
    fn new(cells: &'a Cells, blanks: &[usize]) -> Self {
        let mut shadings = vec![None; cells.size.area()];
        blanks.iter().for_each(|&cell| shadings[cell] = Some(cells.patches[cell].shading()));
        let mut all = Self { cells, shadings, usual: GRAIN };
        let pairs = blanks
            .iter()
            .flat_map(|&cell| cells.size.neighbour_indices(cell).map(move |near| (cell, near)));
        let mut distances: Vec<f32> =
            pairs.filter_map(|(cell, near)| all.distance(cell, near)).collect();
        distances.arrange_by(f32::total_cmp);
        all.usual = distances.get(distances.len() * 4 / 5).copied().unwrap_or(GRAIN);
        all
    }

    fn distance(&self, one: usize, other: usize) -> Option<f32> {
        Some(self.shadings[one].as_ref()?.distance(self.shadings[other].as_ref()?) + GRAIN)
    }

    /// Blanks that look nothing alike are kept apart even if they touch: the picture may have been
    /// taken in the middle of an opening, or a cell is lit under the pointer.
    fn regions(&self) -> Vec<Vec<usize>> {
        const UNLIKE: f32 = 4.0;
        let mut is_placed: Vec<bool> = self.shadings.iter().map(Option::is_none).collect();
        let mut regions = Vec::new();
        for first in 0..is_placed.len() {
            if core::mem::replace(&mut is_placed[first], true) {
                continue;
            }
            let (mut region, mut done) = (vec![first], 0);
            while let Some(&cell) = region.get(done) {
                for near in self.cells.size.neighbour_indices(cell) {
                    if self.distance(cell, near).is_some_and(|apart| apart < UNLIKE * self.usual)
                        && !core::mem::replace(&mut is_placed[near], true)
                    {
                        region.push(near);
                    }
                }
                done += 1;
            }
            regions.push(region);
        }
        regions
    }

    /// By the rules and the network. All blanks are named covered in `names`, and are so again after.
    fn own_evidence(&self, region: &[usize], names: &mut [usize]) -> f32 {
        let size = self.cells.size;
        let round = binkan_grid::order::distinct(
            region.iter().flat_map(|&cell| size.neighbour_indices(cell)),
        );
        region.iter().for_each(|&cell| names[cell] = 0);
        let room =
            |cell| size.neighbour_indices(cell).filter(|&near| !is_open(names[near])).count();
        let evidence = round.into_iter().map(|cell| match names[cell] {
            _ if self.shadings[cell].is_some() => 0.0,
            name if !is_open(name) => BESIDE_A_FLAG,
            number if number > room(cell) => NEEDED_BY_A_NUMBER,
            _ => SPARED_BY_A_NUMBER,
        });
        let evidence: f32 = evidence.sum();
        region.iter().for_each(|&cell| names[cell] = COVERED);
        let opinion = |&cell: &usize| {
            let chances = self.cells.verdicts[cell].names;
            (chances[COVERED] - chances[0]).clamp(-OPINION, OPINION)
        };
        evidence + region.iter().map(opinion).sum::<f32>() / region.len() as f32
    }

    /// How far a cell's looks are from the most alike of some examples. Only the closest few on the
    /// board are compared, since a skin's colours may drift across it.
    fn apart_from(&self, cell: usize, examples: &[usize]) -> Option<f32> {
        const COMPARED: usize = 12;
        let size = self.cells.size;
        let mut closest: Vec<_> = examples
            .iter()
            .map(|&other| (size.cell_at(cell).steps_to(size.cell_at(other)), other))
            .collect();
        if closest.len() > COMPARED {
            closest.select_nth_unstable(COMPARED);
        }
        closest
            .iter()
            .take(COMPARED)
            .filter_map(|&(_, other)| self.distance(cell, other))
            .reduce(f32::min)
    }

    /// By its looks, and by what it touches. The examples are the cells of other regions that are sure.
    fn likeness(&self, region: &[usize], [covered, open]: [&[usize]; 2]) -> f32 {
        const SAMPLED: usize = 5;
        /// With no example of a kind, it is taken to be so much farther than usual.
        const UNKNOWN: f32 = 2.0;
        let of_cell = |&cell: &usize| {
            let [covered, open] = [covered, open]
                .map(|examples| self.apart_from(cell, examples).unwrap_or(UNKNOWN * self.usual));
            (LIKENESS * libm::logf(open / covered)).clamp(-MOST_LIKENESS, MOST_LIKENESS)
        };
        let sample = region.iter().step_by(region.len().div_ceil(SAMPLED));
        sample.clone().map(of_cell).sum::<f32>() / sample.count() as f32
    }
}

/// Names the `blanks`, given the names of the rest. Gives those that could as well be the other kind.
pub(super) fn name(cells: &Cells, blanks: &[usize], names: &mut [usize]) -> Vec<usize> {
    /// Rules that speak so loudly are not overruled by looks, which saves comparing them.
    const SETTLED: f32 = SURE + MOST_LIKENESS;
    const BESIDE_A_SURE_CELL: f32 = 1.0;
    let all = Blanks::new(cells, blanks);
    let regions = all.regions();
    blanks.iter().for_each(|&cell| names[cell] = COVERED);
    let own: Vec<f32> = regions.iter().map(|region| all.own_evidence(region, names)).collect();
    // By cell: 1 if it is surely covered, and -1 if surely open.
    let mut sure = vec![0i8; names.len()];
    let mark = |sure: &mut [i8], region: &[usize], odds: f32| {
        region.iter().for_each(|&cell| sure[cell] = i8::from(odds > SURE) - i8::from(odds < -SURE));
    };
    regions.iter().zip(&own).for_each(|(region, &odds)| mark(&mut sure, region, odds));
    // In the second round, the regions that looks decided in the first are examples too.
    for _ in 0..2 {
        for (region, &own) in regions.iter().zip(&own) {
            let mut odds = own;
            if own.abs() < SETTLED {
                mark(&mut sure, region, 0.0);
                let [covered, open]: [Vec<usize>; 2] = [1, -1].map(|kind| {
                    blanks.iter().copied().filter(|&cell| sure[cell] == kind).collect()
                });
                let touching = region.iter().flat_map(|&cell| cells.size.neighbour_indices(cell));
                odds +=
                    BESIDE_A_SURE_CELL * touching.map(|near| f32::from(sure[near])).sum::<f32>();
                odds += all.likeness(region, [&covered, &open]);
                mark(&mut sure, region, odds);
            }
            region.iter().for_each(|&cell| names[cell] = if odds < 0.0 { 0 } else { COVERED });
        }
    }
    blanks.iter().copied().filter(|&cell| sure[cell] == 0).collect()
}
