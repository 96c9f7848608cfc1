//! The answer to a Minesweeper position. It is slow work, so a task runs it.

use binkan_grid::{Budget, Cell, Edge};
use binkan_mines::{AnalysisError, Certainties, Known, Parts, Square, View};
use binkan_play::{Highlight, MinesHint, Scan, words::doubt};
use binkan_slide::Shelf;
use serde::{Deserialize, Serialize};

use super::{
    Risks, as_text,
    coaching::{advise, stages},
};
use crate::{
    Light,
    board::{picture::lights, remark::Remark},
    prelude::*,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analyse {
    #[serde(with = "as_text::view")]
    pub(crate) view: View,
    /// Unless it is, the number of mines is not known.
    pub(crate) is_counted: bool,
    /// A [`Scan`] as text.
    pub(crate) scan: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysed {
    pub(crate) remark: Remark,
    /// An impossible position has none.
    pub(crate) risks: Option<Risks>,
    /// What to say of the cells that are unsure, and those of them that the advice depends on.
    pub(crate) caveat: Option<Message>,
    pub(crate) to_check: Vec<usize>,
}

struct Advice {
    remark: Remark,
    risks: Risks,
    safe: Vec<Cell>,
    is_complete: bool,
}

impl Analyse {
    pub(super) fn run(&self, _: &dyn Shelf, budget: &mut Budget) -> Result<Analysed, Message> {
        let (view, size) = (&self.view, self.view.size());
        let Scan { unsure, cut, finished, .. } = Scan::read(&self.scan, size).unwrap_or_default();
        let indices = |cells: &[Cell]| {
            cells.iter().filter_map(|&cell| size.index(cell).ok()).collect::<Vec<_>>()
        };
        let advice = match self.is_counted && cut.is_empty() && finished.is_none() {
            true => with_count(view, budget),
            false => without_count(view, &cut, budget),
        };
        let Advice { mut remark, risks, safe, is_complete } = match advice {
            Ok(advice) => advice,
            Err(ref error @ AnalysisError::Contradiction { ref clues, .. }) => {
                let clues = clues.iter().map(|&clue| (clue, Highlight::Clue)).collect();
                let remark = Remark::new(vec![error.wording()], lights(size, clues));
                return Ok(Analysed {
                    remark,
                    risks: None,
                    caveat: None,
                    to_check: indices(&unsure),
                });
            }
            Err(error) => return Err(error.wording()),
        };
        let resting = Certainties::resting_on_part(view, &cut, &unsure, &safe, budget);
        let holds = |cell: Cell| {
            safe.contains(&cell) && !resting.contains(&cell) && !unsure.contains(&cell)
        };
        // Advice that needs none of the unsure cells spares the player every question.
        let is_sure = safe.iter().any(|&cell| holds(cell));
        if is_sure
            && !unsure.is_empty()
            && let Some(sure) = Certainties::despite(view, &cut, &unsure, budget)
        {
            remark = safe_cell(view, &sure, &holds, budget).unwrap_or(remark);
        }
        let is_near_advice = |cell: &Cell| {
            remark.lights().iter().any(|&(lit, _)| size.cell_at(lit).steps_to(*cell) <= 1)
        };
        let near: Vec<Cell> = unsure.iter().copied().filter(is_near_advice).collect();
        let to_check = match near.is_empty() || size.has_whole_edge_in(&unsure) {
            _ if is_sure || finished.is_some() => Vec::new(),
            true => indices(&unsure),
            false => indices(&near),
        };
        let caveat = Message::sentences([
            doubt::caveat(&safe, &resting),
            doubt::edge(size, &unsure).unwrap_or_default(),
        ]);
        let remark = if finished.is_some() { Remark::new(Vec::new(), Vec::new()) } else { remark };
        Ok(Analysed {
            remark,
            risks: Some(risks),
            caveat: match is_complete {
                true => (!unsure.is_empty()).then_some(caveat),
                false if unsure.is_empty() => Some(doubt::too_wide(&safe)),
                false => Some(Message::sentences([doubt::too_wide(&safe), caveat])),
            },
            to_check,
        })
    }
}

fn with_count(view: &View, budget: &mut Budget) -> Result<Advice, AnalysisError> {
    let analysis = match Known::counted(view, budget)? {
        Known::Whole(analysis) => analysis,
        Known::Partly(parts) => return Ok(in_parts(view, &parts)),
    };
    let odds = analysis.odds();
    let remark = if odds.risks().flatten().all(|risk| risk == 1.0) {
        Remark::new(vec![message!("every-cell-left-mine")], Vec::new())
    } else {
        advise(analysis, true, budget).pop().unwrap_or_default()
    };
    Ok(Advice {
        remark,
        risks: Risks::of(view, &odds),
        safe: odds.safe().collect(),
        is_complete: true,
    })
}

fn in_parts(view: &View, parts: &Parts) -> Advice {
    let remark = match MinesHint::of_parts(view, parts) {
        MinesHint::TooHard => None,
        hint => stages(&hint, view.size(), true).pop(),
    };
    let safe = parts.safe();
    let risks = Risks::certain(view.size(), &safe, &parts.mines());
    Advice { remark: remark.unwrap_or_default(), risks, safe, is_complete: false }
}

/// One of the wanted cells, with its proof if that can be told. As in a hint, a wrong flag comes first.
fn safe_cell(
    view: &View,
    certain: &Certainties,
    wanted: &dyn Fn(Cell) -> bool,
    budget: &mut Budget,
) -> Option<Remark> {
    let has_flag = |cell| view.square(cell) == Some(Square::Flag);
    let safe: Vec<Cell> = certain.safe().into_iter().filter(|&cell| wanted(cell)).collect();
    let (first, flagged) =
        (view.size().index(*safe.first()?).ok()?, safe.iter().any(|&cell| has_flag(cell)));
    match certain
        .easiest_proof(|cell| wanted(cell) && has_flag(cell) == flagged, budget)
        .ok()
        .flatten()
    {
        Some(proof) => stages(&MinesHint::Safe { proof, flagged }, view.size(), true).pop(),
        None => {
            Some(Remark::new(vec![message!("marked-cells-are-safe")], vec![(first, Light::Safe)]))
        }
    }
}

fn without_count(view: &View, cut: &[Edge], budget: &mut Budget) -> Result<Advice, AnalysisError> {
    let certain = match Known::uncounted(view, cut, budget)? {
        Known::Whole(certain) => certain,
        Known::Partly(parts) => return Ok(in_parts(view, &parts)),
    };
    let safe = certain.safe();
    let none = || Remark::new(vec![doubt::none_safe_without_count()], Vec::new());
    let remark = safe_cell(view, &certain, &|_| true, budget).unwrap_or_else(none);
    let risks = Risks::certain(view.size(), &safe, &certain.mines());
    Ok(Advice { remark, risks, safe, is_complete: true })
}
