//! Which cells with no glyph are covered, and which are open.
//!
//! No colour tells: either kind may be the lighter one. The rules do. An open blank touches no covered
//! cell, and a number needs enough covered neighbours. So the blanks are sorted into a few shades, and
//! every way to call each shade open or covered is priced. Costs are roughly log odds.

use alloc::{vec, vec::Vec};

use super::{Cells, SURE, is_open};
use crate::{network::COVERED, patch::Shading};

/// Enough for a chequered board with a gradient, a pointer and a hint on it.
const MOST_SHADES: usize = 12;
/// Cells that differ by fewer levels of 255 are not told apart.
const SAME: f32 = 1.0;

const OPEN_BESIDE_COVERED: f32 = 3.0;
/// Less, since a wrong flag stops an opening.
const OPEN_BESIDE_FLAG: f32 = 1.5;
const MINE_WITHOUT_ROOM: f32 = 10.0;
/// Calling everything covered breaks no rule. But a blank beside a number that turns out not to need
/// it is more often open.
const COVERED_BESIDE_NUMBER: f32 = 0.5;
/// For being nearer to a shade of the other kind than to one's own, by a factor of e.
const ESTRANGED: f32 = 3.0;
/// The most that the network's opinion of a shade counts. It knows a bevel, and guesses at the rest.
const OPINION: f32 = 2.5;

fn distance(one: &Shading, other: &Shading) -> f32 {
    let squares = one.iter().zip(other).map(|(a, b)| (a - b) * (a - b));
    libm::sqrtf(squares.sum::<f32>() / one.len() as f32)
}

/// Each cell's shade, and each shade's mean. The cell that is least like any shade so far starts the
/// next (farthest-first clustering), so a lone odd cell gets one of its own.
fn sort_into_shades(shadings: &[Shading]) -> (Vec<usize>, Vec<Shading>) {
    let mut nearest = vec![(f32::MAX, 0); shadings.len()];
    let mut count = 0;
    while count < MOST_SHADES
        && let Some(odd) =
            (0..shadings.len()).max_by(|&a, &b| nearest[a].0.total_cmp(&nearest[b].0))
        && nearest[odd].0 > SAME
    {
        for (shading, nearest) in shadings.iter().zip(&mut nearest) {
            let apart = distance(shading, &shadings[odd]);
            if apart < nearest.0 {
                *nearest = (apart, count);
            }
        }
        count += 1;
    }
    let mean = |shade: usize| {
        let own = || shadings.iter().zip(&nearest).filter(|(_, nearest)| nearest.1 == shade);
        let share = 1.0 / own().count() as f32;
        own().fold([0.0; _], |mean: Shading, (shading, _)| {
            core::array::from_fn(|part| mean[part] + shading[part] * share)
        })
    };
    let means = (0..count).map(mean).collect();
    (nearest.into_iter().map(|(_, shade)| shade).collect(), means)
}

/// A choice has a bit for each shade, set if it is open.
struct Prices {
    opening: Vec<f32>,
    /// For two shades of different kinds.
    parting: [[f32; MOST_SHADES]; MOST_SHADES],
    log_distances: Vec<Vec<f32>>,
    /// For each number: the mines that only blanks can hold, and the shades of those round it.
    needs: Vec<(usize, Vec<usize>)>,
}

impl Prices {
    fn new(cells: &Cells, names: &[usize], shade_of: &[Option<usize>], means: &[Shading]) -> Self {
        let log_distances =
            |one| means.iter().map(|other| libm::logf(distance(one, other).max(SAME))).collect();
        let mut prices = Self {
            opening: vec![0.0; means.len()],
            parting: Default::default(),
            log_distances: means.iter().map(log_distances).collect(),
            needs: Vec::new(),
        };
        let mut opinions = vec![(0.0, 0.0f32); means.len()];
        for (cell, &name) in names.iter().enumerate() {
            let round = cells.size.neighbour_indices(cell);
            let shades = round.clone().filter_map(|near| shade_of[near]);
            let marked = round.filter(|&near| shade_of[near].is_none()).map(|near| names[near]);
            let flags = marked.clone().filter(|&name| !is_open(name)).count();
            if let Some(shade) = shade_of[cell] {
                shades.for_each(|other| prices.parting[shade][other] += OPEN_BESIDE_COVERED / 2.0);
                prices.opening[shade] += OPEN_BESIDE_FLAG * flags as f32;
                if marked.count() > flags {
                    prices.opening[shade] -= COVERED_BESIDE_NUMBER;
                }
                let chances = cells.verdicts[cell].names;
                opinions[shade].0 += (chances[COVERED] - chances[0]).clamp(-OPINION, OPINION);
                opinions[shade].1 += 1.0;
            } else if is_open(name) && name > flags {
                prices.needs.push((name - flags, shades.collect()));
            }
        }
        for (price, (total, count)) in prices.opening.iter_mut().zip(opinions) {
            *price += total / count;
        }
        prices
    }

    fn of_shades(&self, choice: usize) -> f32 {
        let is_open = |shade: usize| choice >> shade & 1 == 1;
        let price = |shade: usize| {
            let (mut parting, mut own_kind, mut other_kind) = (0.0, f32::MAX, f32::MAX);
            for other in (0..self.opening.len()).filter(|&other| other != shade) {
                let apart = self.log_distances[shade][other];
                if is_open(other) == is_open(shade) {
                    own_kind = own_kind.min(apart);
                } else {
                    other_kind = other_kind.min(apart);
                    parting += self.parting[shade][other];
                }
            }
            // The only shade of its kind is held against the others' usual spread.
            let own_kind = if own_kind == f32::MAX { libm::logf(4.0 * SAME) } else { own_kind };
            let opening = if is_open(shade) { self.opening[shade] } else { 0.0 };
            opening + parting + ESTRANGED * (own_kind - other_kind).max(0.0)
        };
        (0..self.opening.len()).map(price).sum()
    }

    fn of_numbers(&self, choice: usize) -> f32 {
        let lack = |(need, shades): &(usize, Vec<usize>)| {
            need.saturating_sub(shades.iter().filter(|&shade| choice >> shade & 1 == 0).count())
        };
        MINE_WITHOUT_ROOM * self.needs.iter().map(lack).sum::<usize>() as f32
    }
}

/// Names the `blanks`, given the names of the rest. Gives those that could as well be the other kind.
pub(super) fn name(cells: &Cells, blanks: &[usize], names: &mut [usize]) -> Vec<usize> {
    let shadings: Vec<Shading> = blanks.iter().map(|&cell| cells.patches[cell].shading()).collect();
    let (shades, means) = sort_into_shades(&shadings);
    let mut shade_of = vec![None; names.len()];
    blanks.iter().zip(&shades).for_each(|(&cell, &shade)| shade_of[cell] = Some(shade));
    let prices = Prices::new(cells, names, &shade_of, &means);

    let (mut best, mut near_best) = ((f32::MAX, 0), Vec::new());
    for choice in 0..1 << means.len() {
        let mut price = prices.of_shades(choice);
        if price < best.0 + SURE {
            price += prices.of_numbers(choice);
            near_best.push((price, choice));
            best = if price < best.0 { (price, choice) } else { best };
        }
    }
    let rivals = near_best.iter().filter(|(price, _)| *price < best.0 + SURE);
    let disputed = rivals.fold(0, |disputed, (_, choice)| disputed | choice ^ best.1);
    let mut unsure = Vec::new();
    for (&cell, shade) in blanks.iter().zip(shades) {
        names[cell] = if best.1 >> shade & 1 == 1 { 0 } else { COVERED };
        unsure.extend((disputed >> shade & 1 == 1).then_some(cell));
    }
    unsure
}
