//! Finding the fewest numbers that prove a cell safe.
//!
//! Take some numbers, and a way to meet them with a mine on the cell. Any proof must include a number
//! which that way breaks, so the search branches only on those. The way is kept close to one that
//! meets every number, so it breaks few.
//!
//! Such a way is a counterexample, and the way that meets every number is the witness. The caller
//! allows one number, then two, and so on, so the first proof found is a smallest.

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted};
use hashbrown::HashSet;

use crate::{
    Analysis,
    position::{Event, Place, Position, State},
    premises::Premises,
};

pub(super) struct Search<'a, 'b> {
    premises: &'a mut Premises<'b>,
    witness: Witness<'a>,
    /// Numbers that an earlier branch has already tried.
    excluded: Vec<Place>,
}

/// A way to meet every number.
struct Witness<'a> {
    decided: &'a Position,
    frontier: HashSet<Place>,
}

impl Witness<'_> {
    fn has_mine(&self, place: Place) -> bool {
        let spot = self.decided.at(place);
        spot.is(State::Mine) || spot.is(State::Unknown) && self.frontier.contains(&place)
    }
}

pub(super) enum Found {
    Proof(Vec<Place>),
    NotWithSoFew,
    /// All the numbers together allow a mine there.
    NeedsMineCount,
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) fn new(premises: &'a mut Premises<'b>, analysis: &'a Analysis) -> Self {
        let witness = Witness { decided: &analysis.position, frontier: analysis.counter.witness() };
        Self { premises, witness, excluded: Vec::new() }
    }

    pub(super) fn with_at_most(
        &mut self,
        most: usize,
        cell: Place,
        budget: &mut Budget,
    ) -> Result<Found, Exhausted> {
        // Alone, only a 0 proves anything safe. Most cells are spared a search that way.
        let is_zero = |place| {
            self.premises.position.at(place).is(State::Safe)
                && self.premises.number(place) == Some(0)
        };
        if most == 1 && !self.premises.position.neighbours(cell).into_iter().any(is_zero) {
            return Ok(Found::NotWithSoFew);
        }
        self.excluded.clear();
        self.extend(&mut Vec::new(), most, cell, budget)
    }

    /// Looks for a proof that has all of `clues`, and at most `most` numbers.
    fn extend(
        &mut self,
        clues: &mut Vec<Place>,
        most: usize,
        cell: Place,
        budget: &mut Budget,
    ) -> Result<Found, Exhausted> {
        let Some(broken) = self.broken_by_counterexample(clues, cell, budget)? else {
            return Ok(Found::Proof(clues.clone()));
        };
        if broken.is_empty() {
            return Ok(Found::NeedsMineCount);
        }
        let tried_before = self.excluded.len();
        for clue in broken {
            if clues.len() == most || self.excluded.contains(&clue) {
                continue;
            }
            clues.push(clue);
            match self.extend(clues, most, cell, budget)? {
                Found::NotWithSoFew => self.excluded.extend(clues.pop()),
                found => return Ok(found),
            }
        }
        self.excluded.truncate(tried_before);
        Ok(Found::NotWithSoFew)
    }

    /// The other numbers that are broken by a way to meet `clues` with a mine on `cell`, if there is one.
    fn broken_by_counterexample(
        &mut self,
        clues: &[Place],
        cell: Place,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Place>>, Exhausted> {
        budget.spend(clues.len() as u64 + 1)?;
        let mark = self.premises.position.mark();
        let met = if self.premises.adopt(clues, Some(cell)) {
            self.meet(clues, budget)
        } else {
            Ok(false)
        };
        let position = &self.premises.position;
        let is_mine = |place: Place| {
            position.at(place).is(State::Mine)
                || position.at(place).is(State::Unknown) && self.witness.has_mine(place)
        };
        let broken = met.map(|met| {
            met.then(|| {
                let changed = position.trail[mark.events..].iter().filter(|&&(place, event)| {
                    !matches!(event, Event::Opened(_))
                        && (is_mine(place) != self.witness.has_mine(place) || place == cell)
                });
                let mut near: Vec<Place> =
                    changed.flat_map(|&(place, _)| position.neighbours(place)).collect();
                near.sort_unstable();
                near.dedup();
                near.retain(|&clue| {
                    let mines = || {
                        position
                            .neighbours(clue)
                            .into_iter()
                            .filter(|&place| is_mine(place))
                            .count() as i32
                    };
                    position.at(clue).is(State::Safe)
                        && self.premises.number(clue).is_some_and(|number| number != mines())
                });
                near
            })
        });
        self.premises.position.undo(mark);
        broken
    }

    /// Decides the clues' cells by backtracking, trying the witness's values first.
    fn meet(&mut self, clues: &[Place], budget: &mut Budget) -> Result<bool, Exhausted> {
        let position = &self.premises.position;
        let Some(cell) = clues.iter().find_map(|&clue| position.unknown_round(clue).next()) else {
            return Ok(true);
        };
        let usual = self.witness.has_mine(cell);
        for mine in [usual, !usual] {
            budget.spend(1)?;
            let mark = self.premises.position.mark();
            self.premises.position.assume(cell, mine);
            if self.premises.position.settle() && self.meet(clues, budget)? {
                return Ok(true);
            }
            self.premises.position.undo(mark);
        }
        Ok(false)
    }
}
