//! What the coach can say of the position in a game: a hint, the odds, or the way home.

use binkan_grid::{Budget, Cell, Size};
use binkan_mines::{Analysis, Known, Square, View};
use binkan_play::{MinesHint, words::percent};
use binkan_slide::{Board, Moves, Shelf};
use serde::{Deserialize, Serialize};

use super::{as_text, too_hard};
use crate::{board::remark::Remark, prelude::*};

/// How many cells a hint offers when none is safe.
const GUESSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    #[serde(with = "as_text::view")]
    pub(crate) view: View,
    /// A first cell that the deal keeps safe.
    pub(crate) promised: Option<usize>,
    pub(crate) is_drawn: bool,
}

impl Hint {
    pub(super) fn run(&self, _: &dyn Shelf, budget: &mut Budget) -> Result<Vec<Remark>, Message> {
        let size = self.view.size();
        if let Some(cell) = self.promised {
            return Ok(stages(&MinesHint::Start(size.cell_at(cell)), size, self.is_drawn));
        }
        Ok(match Known::counted(&self.view, budget).map_err(|_| too_hard())? {
            Known::Whole(analysis) => advise(analysis, self.is_drawn, budget),
            Known::Partly(parts) => {
                stages(&MinesHint::of_parts(&self.view, &parts), size, self.is_drawn)
            }
        })
    }
}

/// Each stage gives more away.
pub(super) fn stages(hint: &MinesHint, size: Size, is_drawn: bool) -> Vec<Remark> {
    (0..=hint.last_stage()).map(|stage| Remark::of_hint(hint, stage, size, is_drawn)).collect()
}

/// The stages of a hint. There is at least one.
pub(super) fn advise(analysis: Analysis, is_drawn: bool, budget: &mut Budget) -> Vec<Remark> {
    let size = analysis.view().size();
    if analysis.odds().safe().next().is_some() {
        return stages(&MinesHint::of(analysis, budget), size, is_drawn);
    }
    match analysis.best_moves(GUESSES, budget) {
        Ok(choices) if !choices.is_empty() => vec![Remark::of_guesses(&choices, size, is_drawn)],
        _ => stages(&MinesHint::TooHard, size, is_drawn),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds(#[serde(with = "as_text::view")] pub(crate) View);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Risks {
    /// The cells that touch a number or are certain. All the others have one risk.
    pub(crate) cells: Vec<(usize, f64, String)>,
    pub(crate) elsewhere: Option<String>,
}

impl Odds {
    pub(super) fn run(&self, _: &dyn Shelf, budget: &mut Budget) -> Result<Risks, Message> {
        let analysis = Analysis::of(&self.0, budget).map_err(|_| too_hard())?;
        Ok(Risks::of(&self.0, &analysis.odds()))
    }
}

impl Risks {
    /// Of the certain cells alone.
    pub(super) fn certain(size: Size, safe: &[Cell], mines: &[Cell]) -> Self {
        let mut risks = Self::default();
        for (cells, risk) in [(safe, 0.0), (mines, 1.0)] {
            let indices = cells.iter().filter_map(|&cell| size.index(cell).ok());
            risks.cells.extend(indices.map(|cell| (cell, risk, percent(risk))));
        }
        risks.cells.sort_by_key(|&(cell, ..)| cell);
        risks
    }
    pub(super) fn of(view: &View, odds: &binkan_mines::Odds) -> Self {
        let mut risks = Self::default();
        for (cell, risk) in odds.risks().enumerate().filter_map(|(cell, risk)| Some((cell, risk?)))
        {
            let is_open = |other: usize| Square::is_open(view.squares()[other]);
            if risk == 0.0 || risk == 1.0 || view.size().neighbour_indices(cell).any(is_open) {
                risks.cells.push((cell, risk, percent(risk)));
            } else if risks.elsewhere.is_none() {
                risks.elsewhere = Some(percent(risk));
            }
        }
        risks
    }
}

/// A way that is proved shortest, if only inside a corner. There may be none in time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shortest(#[serde(with = "as_text::board")] pub(crate) Board);

/// The best way that can be found in time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve(#[serde(with = "as_text::board")] pub(crate) Board);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way {
    #[serde(with = "as_text::moves")]
    pub(crate) moves: Moves,
    /// No solution has fewer moves.
    pub(crate) least: usize,
    /// The size of a corner. No solution that keeps to it is shorter than this one.
    pub(crate) inside: Option<String>,
}

impl From<binkan_slide::Way> for Way {
    fn from(binkan_slide::Way { solution, inside }: binkan_slide::Way) -> Self {
        let inside = inside.map(|corner| corner.to_string());
        Self { moves: solution.moves, least: solution.lower_bound, inside }
    }
}

impl Shortest {
    pub(super) fn run(
        &self,
        shelf: &dyn Shelf,
        budget: &mut Budget,
    ) -> Result<Option<Way>, Message> {
        Ok(binkan_slide::Way::proved(&self.0, shelf, budget).ok().map(Way::from))
    }
}

impl Solve {
    pub(super) fn run(&self, shelf: &dyn Shelf, budget: &mut Budget) -> Result<Way, Message> {
        Ok(binkan_slide::Way::short(&self.0, shelf, budget).into())
    }
}

impl Wording for Way {
    /// Its length, and what is proved of that.
    fn wording(&self) -> Message {
        let (count, least) = (self.moves.len(), self.least);
        let length = binkan_play::words::moves(count);
        match &self.inside {
            _ if count == 0 => message!("board-already-solved"),
            _ if count == least => message!("shortest-way-takes", length),
            Some(corner) => message!("inside-last-shortest-way", corner, length),
            None => message!("best-known-way-takes", length, least),
        }
    }
}
