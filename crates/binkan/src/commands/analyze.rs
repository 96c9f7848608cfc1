//! `mines analyze`.

use std::time::Instant;

use binkan_grid::{Budget, Cell};
use binkan_mines::{Analysis, AnalysisError, Choice, Odds, Proof, View};
use binkan_play::{
    say,
    words::{Wording, guess, proof},
};
use binkan_typed as typed;
use serde::Serialize;

use super::json::ProofJson;
use crate::{
    args::mines::Analyze,
    entries,
    failure::{Failure, Kind, Refusal},
    heat_map,
    language::lang,
    output,
};

const MOST_CHOICES: usize = 5;

/// An outer `None` was not asked for.
struct Findings {
    odds: Odds,
    best: Option<Vec<Choice>>,
    proof: Option<Option<Proof>>,
}

pub(super) fn run(args: &Analyze) -> Result<(), Failure> {
    let mut paths: Vec<_> = args.files.iter().map(|path| Some(path.as_path())).collect();
    paths.extend(args.files.is_empty().then_some(None));
    entries::run(&args.batch, paths.into_iter().flat_map(entries::positions), |written, _| {
        // Reading the largest position takes long enough to count against a short limit.
        let start = Instant::now();
        let view = typed::position(written, args.mines)?;
        let findings = analyse(&view, args, start)?;
        Ok(if args.batch.json { as_json(&view, &findings) } else { for_a_person(&view, &findings) })
    })
}

fn analyse(view: &View, args: &Analyze, start: Instant) -> Result<Findings, Refusal> {
    let limit = args.limit.or_usual();
    let in_time = |_| start.elapsed() < limit;
    let mut budget = Budget::unlimited().watched(&in_time);
    let mut work = || -> Result<_, AnalysisError> {
        let analysis = Analysis::of(view, &mut budget)?;
        let odds = analysis.odds();
        let proof =
            args.explain.then(|| analysis.easiest_proof(|_| true, &mut budget)).transpose()?;
        let best = args.best.then(|| analysis.best_moves(MOST_CHOICES, &mut budget)).transpose()?;
        Ok(Findings { odds, best, proof })
    };
    work().map_err(|error| match error {
        AnalysisError::Contradiction { .. } => Refusal::new(Kind::Contradiction, &error),
        _ if in_time(0) => Refusal::new(Kind::Budget, &error),
        _ => Refusal::out_of_time(limit),
    })
}

#[derive(Serialize)]
struct FindingsJson {
    safe: Vec<[usize; 2]>,
    certain_mines: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Option<[usize; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<Vec<ChoiceJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Option<ProofJson>>,
}

#[derive(Serialize)]
struct ChoiceJson {
    cell: [usize; 2],
    risk: f64,
    winning_chance: Option<f64>,
}

impl From<&Choice> for ChoiceJson {
    fn from(&Choice { cell, risk, winning_chance, .. }: &Choice) -> Self {
        Self { cell: cell.counted_from_one(), risk, winning_chance }
    }
}

/// Most cells share their risk with the one before, so each run of them is formatted once.
fn as_json(view: &View, Findings { odds, best, proof }: &Findings) -> String {
    let mut line = String::with_capacity(view.size().area() * 21 + 200);
    line += "{\"probabilities\":[";
    let (mut risks, mut last, mut digits) =
        (odds.risks(), (0.0, String::new()), zmij::Buffer::new());
    for _ in 0..view.size().height() {
        line.push('[');
        for risk in risks.by_ref().take(view.size().width()) {
            match risk {
                None => line += "null,",
                Some(0.0) => line += "0.0,",
                Some(1.0) => line += "1.0,",
                Some(risk) => {
                    if risk != last.0 {
                        last.0 = risk;
                        last.1.clear();
                        last.1.extend([digits.format(risk), ","]);
                    }
                    line += &last.1;
                }
            }
        }
        line.pop();
        line += "],";
    }
    line.pop();
    let rest = output::json(&FindingsJson {
        safe: odds.safe().map(Cell::counted_from_one).collect(),
        certain_mines: odds.certain_mines().map(Cell::counted_from_one).collect(),
        best: best.as_ref().map(|best| best.first().map(|choice| choice.cell.counted_from_one())),
        choices: best.as_ref().map(|best| best.iter().map(ChoiceJson::from).collect()),
        proof: proof.as_ref().map(|proof| proof.as_ref().map(ProofJson::from)),
    });
    line + "]," + &rest[1..]
}

fn for_a_person(view: &View, Findings { odds, best, proof }: &Findings) -> String {
    let safe: Vec<Cell> = odds.safe().collect();
    let names = proof::cells(lang(), &safe);
    let mut lines = vec![heat_map::draw(view, odds)];
    lines.push(match safe[..] {
        [] => say!(lang(), "안전한 칸이 없습니다.", "No cell is safe."),
        _ => say!(lang(), "안전한 칸: {names}", "Safe: {names}."),
    });
    lines.extend(proof.iter().flatten().flat_map(|found| proof::steps(lang(), found)));
    let choices = best.as_deref().unwrap_or_default();
    lines.extend(choices.first().map(|choice| choice.wording(lang())));
    lines.extend(guess::runners_up(lang(), choices, &[]));
    lines.join("\n") + "\n"
}
