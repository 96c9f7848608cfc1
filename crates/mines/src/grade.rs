//! Judging a move by what the player could see.

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell};

use crate::{
    AnalysisError, Choice, Move, Odds, Proof, Square, View, best_move, odds, position::State,
};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Grade {
    /// Nothing was open yet.
    First,
    Safe,
    /// No cell was safe, and this one was as safe as the coach's own choice.
    BestGuess,
    WorseGuess(Choice),
    /// A guess, although this cell was safe.
    NeedlessGuess(Proof),
}

/// Grades the moves of one game, in order.
#[derive(Default)]
pub struct Grader {
    /// Of an earlier view. What was safe then is safe still, which spares most counts.
    earlier: Option<Odds>,
}

impl View {
    /// The covered cells that a move would open or set off, before any opening spreads.
    pub fn cells_risked_by(&self, step: Move) -> Vec<Cell> {
        match step {
            Move::Open(cell) => [cell].into(),
            Move::Flag(_) => Vec::new(),
            Move::Chord(cell) => self
                .size
                .neighbours(cell)
                .filter(|&other| self.square(other) == Some(Square::Covered))
                .collect(),
        }
    }
}

impl Grader {
    /// The chance that any of the cells is a mine, and the grade for opening them all.
    pub fn grade(
        &mut self,
        view: &View,
        cells: &[Cell],
        budget: &mut Budget,
    ) -> Result<(f64, Grade), AnalysisError> {
        let are_safe =
            |odds: &Odds| cells.iter().all(|&cell| odds.risk(cell).is_none_or(|risk| risk == 0.0));
        if self.earlier.as_ref().is_some_and(are_safe) {
            return Ok((0.0, Grade::Safe));
        }
        budget.spend(view.size.area() as u64 / 8)?;
        let odds = self.earlier.insert(Odds::of(view, budget)?);
        let risks: Vec<f64> =
            cells.iter().filter_map(|&cell| odds.risk(cell)).filter(|&risk| risk > 0.0).collect();
        let risk = match risks[..] {
            [] => return Ok((0.0, Grade::Safe)),
            [risk] => risk,
            _ if risks.contains(&1.0) => 1.0,
            _ => risk_of_any(view, cells, budget)?.max(f64::MIN_POSITIVE),
        };
        if !view.squares.iter().any(|square| square.is_open()) {
            return Ok((risk, Grade::First));
        }
        if let Some(proof) = Proof::easiest(view, |_| true, budget)? {
            return Ok((risk, Grade::NeedlessGuess(proof)));
        }
        let better = best_move(view, budget)?.filter(|best| risk > best.risk * (1.0 + 1e-9));
        Ok((risk, better.map_or(Grade::BestGuess, Grade::WorseGuess)))
    }
}

/// None of the cells may be a certain mine.
fn risk_of_any(view: &View, cells: &[Cell], budget: &mut Budget) -> Result<f64, AnalysisError> {
    let (mut position, mut counter) = odds::counted(view, budget)?;
    let layouts = counter.count(&position, budget)?;
    for &cell in cells {
        if position.at(position.place(cell)).is(State::Unknown) {
            position.assume(position.place(cell), false);
        }
    }
    let survived = if position.settle() {
        counter.count(&position, budget)?.over(layouts).to_f64()
    } else {
        0.0
    };
    Ok(1.0 - survived)
}
