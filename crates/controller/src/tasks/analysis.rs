//! The answer to a Minesweeper position. It is slow work, so a task runs it.

use binkan_grid::{Budget, Cell};
use binkan_mines::{Analysis, AnalysisError, Certainties, Square, View};
use binkan_play::{
    Highlight, MinesHint,
    words::{doubt, percent},
};
use binkan_slide::Shelf;
use serde::{Deserialize, Serialize};

use super::{
    Risks, as_text,
    coaching::{advise, stages},
};
use crate::{
    board::{picture::lights, remark::Remark},
    prelude::*,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analyse {
    #[serde(with = "as_text::view")]
    pub(crate) view: View,
    /// Unless it is, the number of mines is not known.
    pub(crate) is_counted: bool,
    /// The cells that may have been misread.
    pub(crate) unsure: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysed {
    pub(crate) remark: Remark,
    /// An impossible position has none.
    pub(crate) risks: Option<Risks>,
    /// What to say of the cells that are unsure.
    pub(crate) caveat: Option<Message>,
}

struct Advice {
    remark: Remark,
    risks: Risks,
    safe: Vec<Cell>,
}

impl Analyse {
    pub(super) fn run(&self, _: &dyn Shelf, budget: &mut Budget) -> Result<Analysed, Message> {
        let Self { view, is_counted, unsure } = self;
        let advice =
            if *is_counted { with_count(view, budget) } else { without_count(view, budget) };
        match advice {
            Ok(Advice { remark, risks, safe }) => {
                let unsure: Vec<Cell> =
                    unsure.iter().map(|&cell| view.size().cell_at(cell)).collect();
                let resting = Certainties::resting_on(view, &unsure, &safe, budget);
                let edge = doubt::edge(view.size(), &unsure).unwrap_or_default();
                let caveat = Message::sentences([doubt::caveat(&safe, &resting), edge]);
                Ok(Analysed {
                    remark,
                    risks: Some(risks),
                    caveat: (!unsure.is_empty()).then_some(caveat),
                })
            }
            Err(ref error @ AnalysisError::Contradiction { ref clues, .. }) => {
                let clues = clues.iter().map(|&clue| (clue, Highlight::Clue)).collect();
                let remark = Remark::new(vec![error.wording()], lights(view.size(), clues));
                Ok(Analysed { remark, risks: None, caveat: None })
            }
            Err(error) => Err(error.wording()),
        }
    }
}

fn with_count(view: &View, budget: &mut Budget) -> Result<Advice, AnalysisError> {
    let analysis = Analysis::of(view, budget)?;
    let odds = analysis.odds();
    let remark = if odds.risks().flatten().all(|risk| risk == 1.0) {
        Remark::new(vec![message!("every-cell-left-mine")], Vec::new())
    } else {
        advise(analysis, true, budget).pop().unwrap_or_default()
    };
    Ok(Advice { remark, risks: Risks::of(view, &odds), safe: odds.safe().collect() })
}

fn without_count(view: &View, budget: &mut Budget) -> Result<Advice, AnalysisError> {
    let (certain, size) = (Certainties::of(view, budget)?, view.size());
    let safe = certain.safe();
    // As in a hint, a wrong flag comes first.
    let has_flag = |cell| view.square(cell) == Some(Square::Flag);
    let flagged = safe.iter().any(|&cell| has_flag(cell));
    let remark = match certain.easiest_proof(|cell| has_flag(cell) == flagged, budget)? {
        Some(proof) => {
            stages(&MinesHint::Safe { proof, flagged }, size, true).pop().unwrap_or_default()
        }
        None => Remark::new(vec![doubt::none_safe_without_count()], Vec::new()),
    };
    let mut risks = Risks::default();
    for (cells, risk) in [(&safe, 0.0), (&certain.mines(), 1.0)] {
        let indices = cells.iter().filter_map(|&cell| size.index(cell).ok());
        risks.cells.extend(indices.map(|cell| (cell, risk, percent(risk))));
    }
    Ok(Advice { remark, risks, safe })
}
