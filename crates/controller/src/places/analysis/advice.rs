//! The answer to a Minesweeper position. It is slow work, so a task runs it.

use binkan_grid::{Budget, Cell};
use binkan_mines::{Analysis, AnalysisError, Certainties, Square, View};
use binkan_play::{
    Highlight, MinesHint,
    words::{doubt, percent},
};

use crate::{
    Answer, Text,
    picture::lights,
    prelude::*,
    remark::Remark,
    tasks::{Risks, advise, stages},
};

struct Advice {
    remark: Remark,
    risks: Risks,
    safe: Vec<Cell>,
}

pub(crate) fn analyse(
    view: &View,
    is_counted: bool,
    unsure: &[usize],
    budget: &mut Budget,
) -> Answer {
    let advice = if is_counted { with_count(view, budget) } else { without_count(view, budget) };
    match advice {
        Ok(Advice { remark, risks, safe }) => {
            let unsure: Vec<Cell> = unsure.iter().map(|&cell| view.size().cell_at(cell)).collect();
            let resting = Certainties::resting_on(view, &unsure, &safe, budget);
            let caveat = Text::new(|lang| {
                let edge = doubt::edge(lang, view.size(), &unsure).unwrap_or_default();
                format!("{} {edge}", doubt::caveat(lang, &safe, &resting))
            });
            Answer::Analysis(remark, Some(risks), (!unsure.is_empty()).then_some(caveat))
        }
        Err(ref error @ AnalysisError::Contradiction { ref clues, .. }) => {
            let clues = clues.iter().map(|&clue| (clue, Highlight::Clue)).collect();
            let remark = Remark::new(|lang| vec![error.wording(lang)], lights(view.size(), clues));
            Answer::Analysis(remark, None, None)
        }
        Err(error) => Answer::Refused(Text::wording(error)),
    }
}

fn with_count(view: &View, budget: &mut Budget) -> Result<Advice, AnalysisError> {
    let analysis = Analysis::of(view, budget)?;
    let odds = analysis.odds();
    let remark = if odds.risks().flatten().all(|risk| risk == 1.0) {
        let said =
            |lang| say!(lang, "남은 칸은 모두 지뢰입니다.", "Every cell that is left is a mine.");
        Remark::new(|lang| vec![said(lang)], Vec::new())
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
        None => Remark::new(|lang| vec![doubt::none_safe_without_count(lang)], Vec::new()),
    };
    let mut risks = Risks { cells: Vec::new(), elsewhere: None };
    for (cells, risk) in [(&safe, 0.0), (&certain.mines(), 1.0)] {
        let indices = cells.iter().filter_map(|&cell| size.index(cell).ok());
        risks.cells.extend(indices.map(|cell| (cell, risk, percent(risk))));
    }
    Ok(Advice { remark, risks, safe })
}
