//! The order in which a part's groups are decided. A count's cost grows with the number of clues
//! that are half decided at once, so a good order keeps that small.
//!
//! Most frontiers are thin lines, for which a breadth-first sweep from one end is enough. A tangled
//! one gets greedy walks with a little chance in them, and keeps the walk that looks cheapest.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted, Random, Seed};

use super::{
    frontier::{Clue, Frontier},
    weight::power_of_two,
};

/// A part with fewer clues is cheap to count from any start, so its end is not looked for.
const FEWEST_CLUES_FOR_TWO_SWEEPS: usize = 6;

/// A width is the base-2 logarithm of a number of states, so that widths add where states multiply.
/// It is kept as a whole number of sixteenths of a bit.
const BIT: i32 = 16;
/// The width of a clue that can be left with one to five different needs: `BIT * log2(needs)`.
const WIDTH_BY_NEEDS: [i32; 5] = [0, 16, 25, 32, 37];

/// How much width a walk accepts to finish the clue that has waited longest, and not the newest.
/// With none it follows whatever is narrowest now, and with much it sweeps evenly. No one value
/// suits every frontier, so the walks take these in turn. Tuned.
const AGEINGS: [i32; 5] = [BIT / 2, 0, BIT * 3 / 2, BIT / 4, BIT * 4];
/// A random width below this is added to each choice, so that walks break near ties differently.
const JITTER: usize = BIT as usize / 4;

/// The walks stop when their work, times this, passes the estimated cost of the count. Tuned.
const STATES_PER_WALK_WORK: f64 = 4.0;
/// On a hopeless frontier that could take for ever, so their number is limited too.
const MOST_WALKS: usize = 400;

#[derive(Default)]
pub(super) struct Order {
    /// The latest part's groups, in the order to decide them.
    pub(super) groups: Vec<u32>,
    /// Its clues, as the latest sweep reached them.
    clues: Vec<u32>,
    /// The last walk that reached each clue and each group, or 0. Numbering them spares clearing
    /// these.
    clue_walk: Vec<u32>,
    group_walk: Vec<u32>,
    walk: u32,
}

impl Order {
    pub(super) fn begin(&mut self, frontier: &Frontier) {
        self.walk = 0;
        for (walks, length) in [
            (&mut self.clue_walk, frontier.clues.len()),
            (&mut self.group_walk, frontier.groups.len()),
        ] {
            walks.clear();
            walks.resize(length, 0);
        }
        self.clues.reserve(frontier.clues.len());
        self.groups.reserve(frontier.groups.len());
    }

    /// Orders a clue's part from one end to the other. False if the part has been ordered before.
    pub(super) fn sweep(
        &mut self,
        frontier: &Frontier,
        clue: u32,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        if self.clue_walk[clue as usize] != 0 {
            return Ok(false);
        }
        self.breadth_first(frontier, clue, budget)?;
        if self.clues.len() >= FEWEST_CLUES_FOR_TWO_SWEEPS {
            // A double sweep: the clue reached last is at an end, and a sweep from there has one
            // front, not two.
            let far_end = self.clues[self.clues.len() - 1];
            self.breadth_first(frontier, far_end, budget)?;
        }
        Ok(true)
    }

    fn breadth_first(
        &mut self,
        frontier: &Frontier,
        start: u32,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.walk += 1;
        self.groups.clear();
        self.clues.clear();
        self.clues.push(start);
        self.clue_walk[start as usize] = self.walk;
        let mut next = 0;
        while let Some(&clue) = self.clues.get(next) {
            budget.pace(1)?;
            next += 1;
            for &group in frontier.clues[clue as usize].groups.iter() {
                if core::mem::replace(&mut self.group_walk[group as usize], self.walk) == self.walk
                {
                    continue;
                }
                self.groups.push(group);
                for &other in frontier.groups[group as usize].clues.iter() {
                    if core::mem::replace(&mut self.clue_walk[other as usize], self.walk)
                        != self.walk
                    {
                        self.clues.push(other);
                    }
                }
            }
        }
        Ok(())
    }

    /// Reorders the part just swept: the best of several greedy walks, with more of them the
    /// dearer the count looks.
    pub(super) fn improve(
        &mut self,
        frontier: &Frontier,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut walk = Greedy::new(frontier);
        let (mut best, before) = (f64::INFINITY, budget.spent());
        let mut random = Random::new(Seed(0));
        for attempt in 0..MOST_WALKS {
            // The two ends come first.
            let start = match attempt {
                0 => self.clues[0],
                1 => self.clues[self.clues.len() - 1],
                _ => self.clues[random.below(self.clues.len())],
            };
            let cost =
                walk.run(start, AGEINGS[attempt % AGEINGS.len()], best, &mut random, budget)?;
            if cost < best {
                best = cost;
                self.groups.clone_from(&walk.order);
            }
            if (budget.spent() - before) as f64 * STATES_PER_WALK_WORK > best {
                break;
            }
        }
        Ok(())
    }
}

/// A walk that always finishes the half-decided clue which widens the frontier least.
struct Greedy<'a> {
    frontier: &'a Frontier,
    /// By clue, how many of its cells are decided.
    decided: Vec<u8>,
    placed: Vec<bool>,
    order: Vec<u32>,
}

/// What a clue adds to the frontier's width, with so many of its cells decided. Their mines can
/// vary by no more than the cells on either side, the clue's mines, or its safe cells: at most 4 of
/// 8.
fn width(clue: &Clue, decided: u8) -> i32 {
    let spread = decided.min(clue.free - decided).min(clue.need).min(clue.free - clue.need);
    WIDTH_BY_NEEDS[usize::from(spread)]
}

/// The states that a width stands for, on a straight line between whole powers of two. `core` has
/// no `exp2`, and this gives the same on every platform.
fn states(width: i32) -> f64 {
    /// Far beyond any count that could finish, and low enough that sums of states stay finite.
    const MOST_BITS: u32 = 900;
    let (bits, fraction) = ((width / BIT) as u32, f64::from(width % BIT) / f64::from(BIT));
    power_of_two(bits.min(MOST_BITS)) * (1.0 + fraction)
}

impl<'a> Greedy<'a> {
    fn new(frontier: &'a Frontier) -> Self {
        let (decided, placed) = (vec![0; frontier.clues.len()], vec![false; frontier.groups.len()]);
        Self { frontier, decided, placed, order: Vec::new() }
    }

    /// Decides a group, or takes that back, and gives the change in width.
    fn toggle(&mut self, group: u32) -> i32 {
        let placed = &mut self.placed[group as usize];
        *placed = !*placed;
        let group = &self.frontier.groups[group as usize];
        let cells = if *placed { group.cells.len() as i8 } else { -(group.cells.len() as i8) };
        let mut growth = 0;
        for &index in group.clues.iter() {
            let (clue, decided) =
                (&self.frontier.clues[index as usize], &mut self.decided[index as usize]);
            growth -= width(clue, *decided);
            *decided = decided.wrapping_add_signed(cells);
            growth += width(clue, *decided);
        }
        growth
    }

    /// Decides the rest of a clue's groups, and gives the change in width.
    fn finish(&mut self, clue: u32) -> i32 {
        let mut growth = 0;
        for &group in self.frontier.clues[clue as usize].groups.iter() {
            if !self.placed[group as usize] {
                growth += self.toggle(group);
                self.order.push(group);
            }
        }
        growth
    }

    fn take_back_to(&mut self, length: usize) {
        for index in length..self.order.len() {
            self.toggle(self.order[index]);
        }
        self.order.truncate(length);
    }

    /// An estimate of the states that the order leads to. It gives up above `to_beat`.
    /// `ageing` is one of [`AGEINGS`].
    fn run(
        &mut self,
        start: u32,
        ageing: i32,
        to_beat: f64,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<f64, Exhausted> {
        self.take_back_to(0);
        let (mut waiting, mut width, mut cost) = (vec![start], 0, 0.0);
        while !waiting.is_empty() && cost < to_beat {
            let (before, count) = (self.order.len(), waiting.len() as i32);
            budget.spend(waiting.len() as u64)?;
            let best = (0..).zip(&waiting).min_by_key(|&(older, &clue)| {
                let growth = self.finish(clue);
                self.take_back_to(before);
                growth + older * ageing / count + random.below(JITTER) as i32
            });
            width += best.map_or(0, |(_, &clue)| self.finish(clue));
            cost += states(width) * (self.order.len() - before) as f64;
            for &clue in self.order[before..]
                .iter()
                .flat_map(|&group| self.frontier.groups[group as usize].clues.iter())
            {
                if !waiting.contains(&clue) {
                    waiting.push(clue);
                }
            }
            waiting.retain(|&clue| {
                self.decided[clue as usize] < self.frontier.clues[clue as usize].free
            });
        }
        Ok(cost)
    }
}
