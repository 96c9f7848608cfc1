//! Scoring a guess by the chance of surviving it and the guess after it.
//!
//! For each number that a candidate could show, the number is put in the position and the board is
//! counted again. That gives the number's chance, and how safe the next move would be.

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted};

use super::{
    ROUNDING,
    survey::{Candidate, Survey, is_mute},
    traits::{Trait, Traits, doubt},
};
use crate::{
    count::{Counter, Wide},
    position::{Event, Place, Position},
};

/// So many safe cells count as sure progress: as many as a zero in a corner frees.
const PLENTY: usize = 3;
/// Fewer are opened, to this depth, to see where they lead. Tuned.
const DEPTH: u32 = 3;
/// The weight of the second safest cell beside the safest. Tuned.
const SECOND_BEST: f64 = 0.2;
/// After an outcome with this chance that frees no cell, the next guess's numbers are tried too.
const WORTH_A_THIRD_GUESS: f64 = 0.02;
/// More safe cells, or more mines found, than this make no difference to a trait.
const MOST_NOTED: usize = 8;

/// A position with no certain cell, and what it takes to try things on it.
pub(super) struct Lookahead<'a> {
    pub(super) position: &'a mut Position,
    pub(super) counter: &'a mut Counter,
    pub(super) survey: Survey,
    layouts: Wide,
    /// The length of the trail before anything was tried.
    pub(super) root: usize,
    /// What has been noted of the candidate in hand.
    noted: Traits,
    /// The safe cells that may tell something, in the position last looked at.
    safe: Vec<Place>,
}

/// A candidate whose numbers have been tried.
pub(super) struct Trial {
    pub(super) candidate: Candidate,
    /// The chance of surviving it and the next guess, with credit for 50/50s.
    pub(super) score: f64,
    /// Only those that the look-ahead notes, each summed over the outcomes by their chance.
    pub(super) traits: Traits,
}

impl Trial {
    /// A guess that can show only one number tells nothing, so it loses nothing by waiting.
    pub(super) fn is_dead(&self) -> bool {
        self.traits[Trait::LikeliestNumber] > self.candidate.safety * (1.0 - ROUNDING)
    }
}

/// The two safest cells that can tell something.
struct NextGuess {
    safeties: [f64; 2],
    /// The safest, if it is on the frontier.
    place: Option<Place>,
}

impl NextGuess {
    fn blended(&self) -> f64 {
        let [best, second] = self.safeties;
        best + (second - best) * SECOND_BEST
    }
}

impl<'a> Lookahead<'a> {
    /// The counter must have just found the position's risks.
    pub(super) fn new(position: &'a mut Position, counter: &'a mut Counter, layouts: Wide) -> Self {
        let (survey, root) = (Survey::of(position, counter), position.trail.len());
        Self { position, counter, survey, layouts, root, noted: Traits::NONE, safe: Vec::new() }
    }

    /// The chance of what has been assumed since the position was counted.
    pub(super) fn chance(&mut self, budget: &mut Budget) -> Result<f64, Exhausted> {
        if !self.position.settle() {
            return Ok(0.0);
        }
        Ok(self.counter.count(self.position, budget)?.over(self.layouts).to_f64())
    }

    /// It may stop early, with a score of no more than `to_beat`.
    pub(super) fn try_out(
        &mut self,
        candidate: Candidate,
        to_beat: f64,
        budget: &mut Budget,
    ) -> Result<Trial, Exhausted> {
        self.noted = Traits::NONE;
        let credit = candidate.worth() / candidate.safety;
        let score = self.score(candidate.place, candidate.safety, to_beat / credit, 0, budget)?;
        Ok(Trial { candidate, score: score * credit, traits: self.noted })
    }

    /// The chance of surviving a cell and the next guess after it. `reach` is the chance of getting
    /// as far as the cell's number, and `depth` how many cells were opened on the way.
    /// It may stop early, with a score that is no more than `to_beat`.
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
            if depth == 0 {
                self.noted[Trait::LikeliestNumber] = self.noted[Trait::LikeliestNumber].max(chance);
                self.noted[Trait::SameNumberTwice] += chance * chance / reach;
                self.noted[Trait::ShowsZero] += chance * f64::from(mines == 0);
            }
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
        let has_plenty = self.find_safe_cells(PLENTY, budget)? >= PLENTY;
        let safety = match self.safe[..] {
            _ if has_plenty => self.note_plenty(reach),
            [first, ..] if depth < DEPTH => {
                return self.score(first, reach, to_beat, depth + 1, budget);
            }
            [] => self.note_stuck(reach, depth, budget)?,
            _ => self.next_guess(self.safe.len()).blended(),
        };
        let events = self.position.trail[self.root..].iter();
        let mines = events.filter(|&&(_, event)| event == Event::Mine).count();
        self.noted[Trait::MinesFound] += reach * mines.min(MOST_NOTED) as f64;
        self.noted[Trait::CellsOpened] += reach * f64::from(depth);
        Ok(reach * safety)
    }

    /// Lists the safe cells of the position just counted, and gives their number. With fewer than
    /// `enough`, it has found the risks.
    fn find_safe_cells(&mut self, enough: usize, budget: &mut Budget) -> Result<usize, Exhausted> {
        let position = &*self.position;
        let is_telling = |&place: &Place| position.at(place).free() > 0;
        self.safe.clear();
        self.safe.extend(position.safe_since(self.root).filter(is_telling));
        if self.safe.len() >= enough {
            return Ok(self.safe.len());
        }
        self.counter.find_risks(budget)?;
        self.safe.extend(self.counter.safe_on_frontier().filter(is_telling));
        Ok(if self.counter.loose_risk() == Some(0.0) { enough } else { self.safe.len() })
    }

    /// The next move's safety, which is 1.
    fn note_plenty(&mut self, reach: f64) -> f64 {
        let (mut outward, mut narrow) = (0, 0.0);
        for &place in self.safe.iter().take(MOST_NOTED) {
            let mut round = self.position.unknown_round(place);
            outward += u8::from(round.any(|other| !self.counter.frontier.contains(other)));
            narrow += 1.0 / f64::from(self.position.at(place).free());
        }
        self.noted[Trait::Plenty] += reach;
        self.noted[Trait::PlentyCells] += reach * self.safe.len().min(MOST_NOTED) as f64;
        self.noted[Trait::PlentyOutward] += reach * f64::from(outward);
        self.noted[Trait::PlentyShutIn] += reach * f64::from(outward == 0);
        self.noted[Trait::PlentyNarrow] += reach * narrow;
        1.0
    }

    /// The next guess's safety.
    fn note_stuck(
        &mut self,
        reach: f64,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<f64, Exhausted> {
        let next = self.next_guess(0);
        let [risk, second_risk] = next.safeties.map(|safety| 1.0 - safety);
        self.noted[Trait::Stuck] += reach;
        self.noted[Trait::StuckAtOnce] += reach * f64::from(depth == 0);
        self.noted[Trait::NextRisk] += reach * risk;
        self.noted[Trait::NextRiskSquared] += reach * risk * risk;
        self.noted[Trait::SecondRisk] += reach * second_risk;
        self.noted[Trait::DoubtRemoved] += reach * (self.survey.doubt - doubt(self.counter));
        if let Some(place) = next.place {
            self.noted[Trait::NextIsOnFrontier] += reach;
            self.noted[Trait::NextNeighbours] += reach * f64::from(self.position.at(place).free());
            self.noted[Trait::NextForgiven] += reach * self.survey.candidate(place).forgiven();
            if reach > WORTH_A_THIRD_GUESS {
                self.noted[Trait::NextIsTried] += reach;
                self.note_third_guess(place, reach, next.safeties[0], budget)?;
            }
        }
        Ok(next.blended())
    }

    /// Tries the numbers of the next guess, to see how often a third is needed, and at what risk.
    fn note_third_guess(
        &mut self,
        place: Place,
        reach: f64,
        safety: f64,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let (spot, mut unexplored) = (self.position.at(place), reach * safety);
        for mines in 0..=spot.free() {
            if unexplored < reach * ROUNDING {
                break;
            }
            let mark = self.position.mark();
            self.position.open(place, mines - spot.need());
            let outcome = self.chance(budget).and_then(|chance| {
                if chance > 0.0 && self.find_safe_cells(1, budget)? == 0 {
                    let risk = 1.0 - self.next_guess(0).blended();
                    self.noted[Trait::StuckAgain] += chance / safety;
                    self.noted[Trait::ThirdRisk] += chance / safety * risk;
                }
                Ok(chance)
            });
            self.position.undo(mark);
            unexplored -= outcome?;
        }
        Ok(())
    }

    /// In the position whose risks were just found, where so many telling cells are safe.
    fn next_guess(&self, safe: usize) -> NextGuess {
        let (position, counter) = (&*self.position, &*self.counter);
        let loose = counter.loose_risk().map_or(0.0, |risk| 1.0 - risk);
        let mut top = [0, 1].map(|rank| if safe > rank { 1.0 } else { loose });
        let (mut safest, mut place): (f64, _) = (0.0, None);
        for (group, risk) in counter.group_risks().filter(|&(_, risk)| risk > 0.0) {
            let safety = 1.0 - risk;
            safest = safest.max(safety);
            for &cell in group.cells.iter() {
                if safety > top[1]
                    && !self.survey.can_wait(cell)
                    && !is_mute(position, counter, cell, &group.clues)
                {
                    place = if safety > top[0] { Some(cell) } else { place };
                    top = [top[0].max(safety), top[0].min(safety)];
                }
            }
        }
        // With no cell that tells anything, the safest will do, and with no cell at risk the game
        // is won.
        let safeties = match top {
            [0.0, _] if safest == 0.0 => [1.0; 2],
            [0.0, _] => [safest; 2],
            [best, 0.0] => [best; 2],
            both => both,
        };
        NextGuess { safeties, place }
    }
}
