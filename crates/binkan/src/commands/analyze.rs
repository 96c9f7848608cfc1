//! `mines analyze`.

use std::time::Instant;

use binkan_grid::{Budget, Cell, Edge};
use binkan_mines::{AnalysisError, Certainties, Choice, Known, Odds, Parts, Proof, View};
use binkan_play::{
    Scan,
    words::{doubt, guess, proof},
};
use binkan_typed::{self as typed, Position};
use serde::Serialize;

use super::{
    json::{ProofJson, with_odds},
    read::{self, ReadingJson},
};
use crate::{
    args::mines::Analyze,
    entries,
    failure::{Failure, Kind, Refusal},
    heat_map, input,
    language::{Said, say, say_all},
    output,
};

const MOST_CHOICES: usize = 5;

/// An outer `None` was not asked for.
struct Findings {
    /// There are none without the number of mines.
    odds: Option<Odds>,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    /// Whether nothing more can be proved from what was given.
    is_complete: bool,
    best: Option<Vec<Choice>>,
    proof: Option<Option<Proof>>,
}

pub(super) fn run(args: &Analyze) -> Result<(), Failure> {
    let files = args.files.iter().flat_map(|name| match input::typed_rows(name) {
        Some(_) => vec![name.clone()],
        None => input::matching(name),
    });
    let files: Vec<_> = files.collect();
    let mut paths: Vec<_> = files.iter().map(|path| Some(path.as_path())).collect();
    paths.extend(args.files.is_empty().then_some(None));
    entries::run(&args.batch, paths.into_iter().flat_map(entries::positions), |written, entry| {
        // Reading the largest position takes long enough to count against a short limit.
        let start = Instant::now();
        match &entry.picture {
            Some(file) => {
                let reading = read::reading(file)?;
                let (view, scan) = (reading.view(args.mines.unwrap_or(0)), reading.scan().clone());
                answer(
                    &Position { view, is_counted: args.mines.is_some(), scan },
                    true,
                    args,
                    start,
                )
            }
            None => answer(&typed::position(written, args.mines)?, false, args, start),
        }
    })
}

#[derive(Serialize)]
struct DoubtsJson {
    #[serde(flatten)]
    reading: ReadingJson,
    safe_if_read_right: Vec<[usize; 2]>,
}

fn answer(
    position: &Position,
    is_picture: bool,
    args: &Analyze,
    start: Instant,
) -> Result<String, Refusal> {
    let Position { view, is_counted, scan: scan @ Scan { unsure, cut, finished, .. } } = position;
    let doubts = read::doubts(view, unsure);
    let analysed = in_time(args, start, |budget| {
        let mut findings = match *is_counted && cut.is_empty() {
            true => counted(view, args, budget),
            false => uncounted(view, cut, args, budget),
        }?;
        // A game that has ended has no next move.
        findings.best.iter_mut().filter(|_| finished.is_some()).for_each(Vec::clear);
        let resting = doubts
            .as_ref()
            .map(|_| Certainties::resting_on_part(view, cut, unsure, &findings.safe, budget));
        Ok((resting.unwrap_or_default(), findings))
    });
    let (resting, findings) = analysed.map_err(|mut refusal| {
        refusal.message.extend(doubts.iter().map(|cells| format!(" {cells}")));
        refusal
    })?;
    if !args.batch.json {
        let caveat = doubts
            .map(|cells| format!("{cells}\n{}\n", say(&doubt::caveat(&findings.safe, &resting))));
        let notes: String =
            read::notes(scan, *is_counted).into_iter().map(|note| note + "\n").collect();
        let can_count = cut.is_empty() && finished.is_none();
        return Ok(notes + &for_a_person(view, &findings, can_count) + &caveat.unwrap_or_default());
    }
    if !is_picture && *scan == Scan::default() {
        return Ok(as_json(view, &findings));
    }
    let safe_if_read_right = resting.into_iter().map(Cell::counted_from_one).collect();
    let own =
        output::json(&DoubtsJson { reading: ReadingJson::new(view, scan), safe_if_read_right });
    Ok(format!("{},{}", &own[..own.len() - 1], &as_json(view, &findings)[1..]))
}

fn counted(view: &View, args: &Analyze, budget: &mut Budget) -> Result<Findings, AnalysisError> {
    let analysis = match Known::counted(view, budget)? {
        Known::Whole(analysis) => analysis,
        Known::Partly(parts) => return Ok(in_parts(&parts, args)),
    };
    let odds = analysis.odds();
    let proof = args.explain.then(|| analysis.easiest_proof(|_| true, budget)).transpose()?;
    let best = args.best.then(|| analysis.best_moves(MOST_CHOICES, budget)).transpose()?;
    let (safe, mines) = (odds.safe().collect(), odds.certain_mines().collect());
    Ok(Findings { odds: Some(odds), safe, mines, is_complete: true, best, proof })
}

fn uncounted(
    view: &View,
    cut: &[Edge],
    args: &Analyze,
    budget: &mut Budget,
) -> Result<Findings, AnalysisError> {
    let certain = match Known::uncounted(view, cut, budget)? {
        Known::Whole(certain) => certain,
        Known::Partly(parts) => return Ok(in_parts(&parts, args)),
    };
    let proof = args.explain.then(|| certain.easiest_proof(|_| true, budget)).transpose()?;
    Ok(Findings { proof, ..without_odds(certain.safe(), certain.mines(), args) })
}

fn in_parts(parts: &Parts, args: &Analyze) -> Findings {
    let proof = args.explain.then(|| parts.proof(|_| true));
    Findings { proof, is_complete: false, ..without_odds(parts.safe(), parts.mines(), args) }
}

fn without_odds(safe: Vec<Cell>, mines: Vec<Cell>, args: &Analyze) -> Findings {
    let best =
        args.best.then(|| safe.iter().take(MOST_CHOICES).copied().map(Choice::safe).collect());
    Findings { odds: None, safe, mines, is_complete: true, best, proof: None }
}

fn in_time<T>(
    args: &Analyze,
    start: Instant,
    work: impl FnOnce(&mut Budget) -> Result<T, AnalysisError>,
) -> Result<T, Refusal> {
    let limit = args.limit.or_usual();
    let in_time = |_| start.elapsed() < limit;
    work(&mut Budget::unlimited().watched(&in_time)).map_err(|error| match error {
        AnalysisError::Contradiction { .. } => Refusal::new(Kind::Contradiction, &error),
        _ if in_time(0) => Refusal::new(Kind::Budget, &error),
        _ => Refusal::out_of_time(limit),
    })
}

#[derive(Serialize)]
struct FindingsJson {
    safe: Vec<[usize; 2]>,
    certain_mines: Vec<[usize; 2]>,
    /// It is there only in place of the odds, and says whether nothing more can be proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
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

fn as_json(
    view: &View,
    Findings { odds, safe, mines, is_complete, best, proof }: &Findings,
) -> String {
    let rest = output::json(&FindingsJson {
        safe: safe.iter().copied().map(Cell::counted_from_one).collect(),
        certain_mines: mines.iter().copied().map(Cell::counted_from_one).collect(),
        complete: odds.is_none().then_some(*is_complete),
        best: best.as_ref().map(|best| best.first().map(|choice| choice.cell.counted_from_one())),
        choices: best.as_ref().map(|best| best.iter().map(ChoiceJson::from).collect()),
        proof: proof.as_ref().map(|proof| proof.as_ref().map(ProofJson::from)),
    });
    with_odds(&rest, view, odds.as_ref())
}

fn for_a_person(
    view: &View,
    Findings { odds, safe, mines, is_complete, best, proof }: &Findings,
    can_count: bool,
) -> String {
    let names = proof::cells(safe);
    let is_among = |cells: &[Cell], cell| cells.binary_search(&cell).is_ok();
    let mut lines = vec![heat_map::draw(view, |cell| match odds {
        Some(odds) => odds.risk(cell),
        None if is_among(safe, cell) => Some(0.0),
        None => is_among(mines, cell).then_some(1.0),
    })];
    lines.push(match odds {
        Some(_) => text!("ok-safe-certain-mine"),
        None if !can_count || !is_complete => text!("ok-safe-certain-mine-only"),
        None => text!("ok-safe-certain-mine-odds"),
    });
    lines.extend(match safe[..] {
        [] if !is_complete => None,
        [] if odds.is_none() => Some(say(&doubt::none_safe_without_count())),
        [] => Some(text!("no-cell-safe")),
        _ => Some(text!("safe-names", names)),
    });
    lines.extend((!is_complete).then(|| say(&doubt::too_wide(safe))));
    lines.extend(proof.iter().flatten().flat_map(|found| say_all(proof::steps(found, &[]))));
    let choices = best.as_deref().unwrap_or_default();
    lines.extend(choices.first().map(|choice| choice.said()));
    lines.extend(say_all(guess::runners_up(choices, &[])));
    lines.join("\n") + "\n"
}
