//! The exact chance of a mine under each covered cell.

use alloc::vec::Vec;

use binkan_grid::{Cell, Size};

use crate::{
    count::Counter,
    position::{Position, State, indices_where},
};

/// Each covered cell's share of the layouts that fit a view.
#[derive(Clone, Debug)]
pub struct Odds {
    size: Size,
    /// In reading order. Not a number for an open cell.
    risks: Vec<f64>,
}

impl Odds {
    pub(crate) fn read(position: &Position, counter: &Counter) -> Self {
        let size = position.size();
        // A look-up in place of a branch for each cell. With eight entries, a mask spares the
        // bounds check.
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
        indices_where(&self.risks, move |risk| risk == wanted).map(|index| self.size.cell_at(index))
    }
}
