//! Scoring a guess by the chance of surviving it and the move after it.
//!
//! For each number that a candidate could show, the number is put in the position and the board is
//! counted again. That gives the number's chance, and how safe the next move would be.

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted};

use super::{ROUNDING, toss_ups::TossUp};
use crate::{
    count::{Counter, Wide},
    position::{Place, Position},
};

// These were tuned in pairs, on the same seeds.
/// So many safe cells count as sure progress. Fewer are opened, to this depth, to see where they lead.
const PLENTY: usize = 4;
const DEPTH: u32 = 4;
/// The weight of the second safest cell beside the safest.
const SECOND_BEST: f64 = 0.2;
/// How much of a loss to a 50/50 is forgiven, since it would have come later anyway.
const FORGIVEN: f64 = 0.4;
/// How near to the safest cell's safety a candidate must come, outside a 50/50 and in one.
const NEAR_ENOUGH: [f64; 2] = [0.88, 0.75];
/// The most cells that are scored, and the most of them from off the frontier, where all are
/// equally safe.
const MOST_CANDIDATES: usize = 40;
const LOOSE_CANDIDATES: usize = 16;

/// A position with no certain cell, and what it takes to try things on it.
pub(super) struct Lookahead<'a> {
    pub(super) position: &'a mut Position,
    pub(super) counter: &'a mut Counter,
    pub(super) layouts: Wide,
    /// The length of the trail before anything was tried.
    pub(super) root: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) place: Place,
    pub(super) safety: f64,
}

/// Whether a cell's number, if it is safe, is known already from one of its clues.
/// It is when it has no unknown neighbour, or just the ones that the clue has besides the cell
/// itself.
fn is_mute(position: &Position, counter: &Counter, cell: Place, clues: &[u32]) -> bool {
    let free = position.at(cell).free();
    free == 0
        || clues.iter().map(|&clue| &counter.frontier.clues[clue as usize]).any(|clue| {
            i32::from(clue.free) == free + 1 && {
                let theirs = position.neighbours(clue.place);
                position.unknown_round(cell).all(|other| theirs.contains(&other))
            }
        })
}

impl Lookahead<'_> {
    /// The chance of what has been assumed since the position was counted.
    pub(super) fn chance(&mut self, budget: &mut Budget) -> Result<f64, Exhausted> {
        if !self.position.settle() {
            return Ok(0.0);
        }
        Ok(self.counter.count(self.position, budget)?.over(self.layouts).to_f64())
    }

    /// The best of the candidates, which come safest first. When the budget ends, the best so far.
    pub(super) fn choose(
        &mut self,
        candidates: &[Candidate],
        toss_ups: &[TossUp],
        budget: &mut Budget,
    ) -> Place {
        let mut best = (0.0, candidates[0].place);
        for &candidate in candidates {
            match self.rate(candidate, toss_ups, best.0, budget) {
                Ok(rating) if rating > best.0 => best = (rating, candidate.place),
                Ok(_) => {}
                Err(Exhausted) => break,
            }
        }
        best.1
    }

    /// What [`Lookahead::choose`] compares. It may stop early, with no more than `to_beat`.
    pub(super) fn rate(
        &mut self,
        candidate: Candidate,
        toss_ups: &[TossUp],
        to_beat: f64,
        budget: &mut Budget,
    ) -> Result<f64, Exhausted> {
        let own = toss_ups.iter().filter(|toss_up| toss_up.cells.contains(&candidate.place));
        // The part of its risk that comes from 50/50s, in half of which it is the mine.
        let fated =
            own.map(|toss_up| toss_up.chance / 2.0).sum::<f64>().min(1.0 - candidate.safety);
        let bonus = 1.0 + FORGIVEN * fated / candidate.safety;
        Ok(self.score(candidate.place, candidate.safety, to_beat / bonus, DEPTH, budget)? * bonus)
    }

    /// The chance of surviving a cell and the next guess after it. `reach` is the chance of getting
    /// as far as the cell's number. It may stop early, with a score that is no more than `to_beat`.
    fn score(
        &mut self,
        place: Place,
        reach: f64,
        to_beat: f64,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<f64, Exhausted> {
        let spot = self.position.at(place);
        let (mut score, mut unexplored) = (0.0, reach);
        for mines in 0..=spot.free() {
            if unexplored < reach * ROUNDING || score + unexplored <= to_beat {
                break;
            }
            let mark = self.position.mark();
            self.position.open(place, mines - spot.need());
            let outcome = self.chance(budget).and_then(|chance| match chance {
                0.0 => Ok((0.0, 0.0)),
                _ => Ok((
                    chance,
                    self.prospects(chance, to_beat - score - (unexplored - chance), depth, budget)?,
                )),
            });
            self.position.undo(mark);
            let (chance, prospects) = outcome?;
            score += prospects;
            unexplored -= chance;
        }
        Ok(score)
    }

    /// The score of the position just counted. A few safe cells are opened first, to see where they lead.
    fn prospects(
        &mut self,
        reach: f64,
        to_beat: f64,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<f64, Exhausted> {
        let position = &*self.position;
        let is_telling = |&place: &Place| position.at(place).free() > 0;
        let mut safe: Vec<Place> = position.safe_since(self.root).filter(is_telling).collect();
        if safe.len() >= PLENTY {
            return Ok(reach);
        }
        self.counter.find_risks(budget)?;
        safe.extend(self.counter.safe_on_frontier().filter(is_telling));
        match safe[..] {
            _ if safe.len() >= PLENTY || self.counter.loose_risk() == Some(0.0) => Ok(reach),
            [first, ..] if depth > 0 => self.score(first, reach, to_beat, depth - 1, budget),
            _ => Ok(reach * self.next_safety(safe.len())),
        }
    }

    /// A blend of the two safest cells that can tell something, counting those that are known safe.
    fn next_safety(&self, safe: usize) -> f64 {
        let mut top = [0, 1].map(|rank| f64::from(safe > rank));
        let offer = |top: &mut [f64; 2], safety: f64| {
            *top = [top[0].max(safety), top[1].max(top[0].min(safety))]
        };
        if let Some(risk) = self.counter.loose_risk() {
            (0..2).for_each(|_| offer(&mut top, 1.0 - risk));
        }
        let mut safest: f64 = 0.0;
        for (group, risk) in self.counter.group_risks().filter(|&(_, risk)| risk > 0.0) {
            safest = safest.max(1.0 - risk);
            for &cell in group.cells.iter() {
                if 1.0 - risk > top[1] && !is_mute(self.position, self.counter, cell, &group.clues)
                {
                    offer(&mut top, 1.0 - risk);
                }
            }
        }
        // With no cell that tells anything, the safest will do, and with no cell at risk the game
        // is won.
        match top {
            [0.0, _] if safest == 0.0 => 1.0,
            [0.0, _] => safest,
            [best, 0.0] => best,
            [best, second] => best + (second - best) * SECOND_BEST,
        }
    }

    /// The cells worth scoring, safest first. There is at least one.
    pub(super) fn candidates(
        &self,
        toss_up_cells: impl Fn(Place) -> bool,
        frontier: &[(Candidate, bool)],
        loose: &[Candidate],
    ) -> Vec<Candidate> {
        let telling = || {
            frontier.iter().filter(|(_, mute)| !mute).map(|(cell, _)| cell).chain(loose).copied()
        };
        let safest = telling().map(|cell| cell.safety).fold(0.0, f64::max);
        let is_close = |cell: &Candidate| {
            cell.safety >= safest * NEAR_ENOUGH[usize::from(toss_up_cells(cell.place))]
        };
        let mut candidates: Vec<Candidate> = telling().filter(is_close).collect();
        if candidates.is_empty() {
            candidates.extend(frontier.iter().map(|(cell, _)| cell));
        }
        candidates.sort_by(|one, other| other.safety.total_cmp(&one.safety));
        candidates.truncate(MOST_CANDIDATES);
        candidates
    }

    /// The frontier's cells, each with whether it is mute, and the most promising of the others.
    pub(super) fn survey(&self) -> (Vec<(Candidate, bool)>, Vec<Candidate>) {
        let (position, counter) = (&*self.position, &*self.counter);
        let frontier = counter.group_risks().flat_map(|(group, risk)| {
            group.cells.iter().map(move |&place| {
                (
                    Candidate { place, safety: 1.0 - risk },
                    is_mute(position, counter, place, &group.clues),
                )
            })
        });
        let mut loose: Vec<Place> = counter.loose_cells(position).collect();
        // A number says most where few of its neighbours are wholly unknown.
        loose.sort_by_cached_key(|&place| {
            let wholly_unknown = position
                .unknown_round(place)
                .filter(|&other| !counter.frontier.contains(other))
                .count() as i32;
            if position.at(place).free() == 0 {
                i32::MAX
            } else {
                wholly_unknown * 2 + position.at(place).free()
            }
        });
        let safety = 1.0 - counter.loose_risk().unwrap_or(1.0);
        (
            frontier.collect(),
            loose
                .into_iter()
                .take(LOOSE_CANDIDATES)
                .map(|place| Candidate { place, safety })
                .collect(),
        )
    }
}
