//! The order in which a part's groups are decided. A count's cost grows with the number of clues
//! that are half decided at once, so a good order keeps that small.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted, Random, Seed};

use super::frontier::{Clue, Frontier};

#[derive(Default)]
pub(super) struct Order {
    pub(super) groups: Vec<u32>,
    clues: Vec<u32>,
    /// The last walk that reached each clue and each group.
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
        if let [_, _, _, _, _, .., far_end] = self.clues[..] {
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
        /// No one ageing suits every frontier, so the walks take these in turn.
        const AGEINGS: [i32; 5] = [2, 0, 6, 1, 16];
        let mut walk = Greedy::new(frontier);
        let (mut best, before) = (f64::INFINITY, budget.spent());
        let mut random = Random::new(Seed(0));
        for attempt in 0..400 {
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
            if (budget.spent() - before) as f64 * 4.0 > best {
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

/// Sixteenths of a bit: the logarithm of how many needs a half-decided clue can be left with.
fn width(clue: &Clue, decided: u8) -> i32 {
    let spread = decided.min(clue.free - decided).min(clue.need).min(clue.free - clue.need);
    [0, 16, 25, 32, 37][usize::from(spread)]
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
    /// `ageing` is how strongly the walk prefers the clues that have waited longest.
    fn run(
        &mut self,
        start: u32,
        ageing: i32,
        to_beat: f64,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<f64, Exhausted> {
        self.take_back_to(0);
        let (mut waiting, mut bits, mut cost) = (vec![start], 0, 0.0);
        while !waiting.is_empty() && cost < to_beat {
            let (before, count) = (self.order.len(), waiting.len() as i32);
            budget.spend(waiting.len() as u64)?;
            let best = (0..).zip(&waiting).min_by_key(|&(age, &clue)| {
                let growth = self.finish(clue);
                self.take_back_to(before);
                growth + age * ageing * 4 / count + random.below(4) as i32
            });
            bits += best.map_or(0, |(_, &clue)| self.finish(clue));
            let states = f64::from_bits((1023 + (bits as u64 / 16).min(900)) << 52)
                * (1.0 + f64::from(bits % 16) / 16.0);
            cost += states * (self.order.len() - before) as f64;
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
