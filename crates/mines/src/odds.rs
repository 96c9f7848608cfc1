//! The exact chance of a mine under each covered cell.

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted, Size};

use crate::{
    View,
    count::Counter,
    position::{Position, State},
    premises::{Claim, Premises},
};

/// Each covered cell's share of the layouts that fit a view. Flags count as covered cells.
#[derive(Clone, Debug)]
pub struct Odds {
    size: Size,
    /// In reading order. Not a number for an open cell.
    risks: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnalysisError {
    /// These numbers cannot all be true, or not with the board's number of mines.
    #[error("no layout fits the position")]
    Contradiction { clues: Vec<Cell>, uses_mine_count: bool },
    #[error("the position is too hard for the budget or the memory")]
    TooHard,
}

impl From<Exhausted> for AnalysisError {
    fn from(_: Exhausted) -> Self {
        Self::TooHard
    }
}

/// A view's settled position, with its layouts counted and its risks found.
pub(crate) fn counted(
    view: &View,
    budget: &mut Budget,
) -> Result<(Position, Counter), AnalysisError> {
    let (mut position, mut counter) = (Position::of(view), Counter::default());
    let settled = position.settle();
    position.tidy();
    if settled && !counter.count(&position, budget)?.is_zero() {
        counter.find_risks();
        return Ok((position, counter));
    }
    let mine_count = settled && counter.fits_clues(&position, budget)?;
    let mut premises = Premises::new(view);
    let clues = premises.trim(premises.all_clues(), Claim { mine_on: None, mine_count }, budget);
    Err(AnalysisError::Contradiction { clues: premises.cells(&clues), uses_mine_count: mine_count })
}

impl Odds {
    pub fn of(view: &View, budget: &mut Budget) -> Result<Self, AnalysisError> {
        let (position, counter) = counted(view, budget)?;
        Ok(Self::read(&position, &counter))
    }

    pub(crate) fn read(position: &Position, counter: &Counter) -> Self {
        let size = position.size();
        let mut by_state = [f64::NAN; 8];
        by_state[State::Unknown as usize] = counter.loose_risk().unwrap_or(0.0);
        by_state[State::Mine as usize] = 1.0;
        by_state[State::Safe as usize] = 0.0;
        let mut risks = Vec::with_capacity(size.area());
        for row in position.rows() {
            risks.extend(row.iter().map(|spot| by_state[spot.state_index() & 7]));
        }
        for (group, risk) in counter.group_risks() {
            for cell in group.cells.iter().map(|&place| position.cell(place)) {
                risks[cell.row() * size.width() + cell.column()] = risk;
            }
        }
        Self { size, risks }
    }

    /// The chance of a mine. It is exactly 0 or 1 only when that is certain. `None` for an open cell.
    pub fn risk(&self, cell: Cell) -> Option<f64> {
        Some(self.risks[self.size.index(cell).ok()?]).filter(|risk| !risk.is_nan())
    }

    /// Every cell's [`Odds::risk`], in reading order.
    pub fn risks(&self) -> impl ExactSizeIterator<Item = Option<f64>> + Clone {
        self.risks.iter().map(|&risk| Some(risk).filter(|risk| !risk.is_nan()))
    }

    /// The covered cells where no layout has a mine.
    pub fn safe(&self) -> impl Iterator<Item = Cell> {
        self.with_risk(0.0)
    }

    /// The cells where every layout has a mine.
    pub fn certain_mines(&self) -> impl Iterator<Item = Cell> {
        self.with_risk(1.0)
    }

    fn with_risk(&self, wanted: f64) -> impl Iterator<Item = Cell> {
        let found = self.risks.iter().enumerate().filter(move |&(_, &risk)| risk == wanted);
        found.map(|(index, _)| self.size.cell_at(index))
    }
}
