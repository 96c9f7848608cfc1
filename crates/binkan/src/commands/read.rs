//! `mines read`.

use binkan_grid::Cell;
use binkan_mines::View;
use binkan_play::{
    Scan, outcome_key,
    words::{doubt, proof},
};
use binkan_screenshot::{Pixels, Reading};
use serde::Serialize;

use crate::{
    args::mines::Read,
    batch,
    failure::{Failure, Refusal},
    input,
    input::Name,
    language::say,
    output,
};

#[derive(Serialize)]
pub(super) struct ReadingJson {
    rows: Vec<String>,
    unsure: Vec<[usize; 2]>,
    cut: Vec<&'static str>,
    mines: Option<usize>,
    finished: Option<&'static str>,
    chosen: Option<&'static str>,
}

impl ReadingJson {
    pub(super) fn new(view: &View, scan: &Scan) -> Self {
        Self {
            rows: view.to_string().lines().map(String::from).collect(),
            unsure: scan.unsure.iter().copied().map(Cell::counted_from_one).collect(),
            cut: scan.cut.iter().map(|edge| edge.key()).collect(),
            mines: scan.counter,
            finished: scan.finished.map(outcome_key),
            chosen: scan.chosen.map(|edge| edge.key()),
        }
    }
}

/// What a person must know of a picture before any advice.
pub(super) fn notes(scan: &Scan, is_counted: bool) -> Vec<String> {
    let counter = scan.counter.filter(|_| !is_counted && scan.finished.is_none());
    scan.sentences()
        .iter()
        .map(say)
        .chain(counter.map(|count| text!("counter-suggests", count)))
        .collect()
}

/// For the full screen.
pub(super) fn typed(path: &str) -> Result<String, String> {
    let read = input::read_bytes(&input::typed_path(path)).and_then(|file| reading(&file));
    read.map(|reading| reading.to_text()).map_err(|refusal| refusal.message)
}

pub(super) fn reading(file: &[u8]) -> Result<Reading, Refusal> {
    Ok(binkan_screenshot::read(&Pixels::decode(file)?)?)
}

/// All of them, since each must be checked.
pub(super) fn doubts(view: &View, unsure: &[Cell]) -> Option<String> {
    let named: Vec<String> = unsure.iter().map(|cell| say(&proof::cells(&[*cell]))).collect();
    let named = named.join(", ");
    let edge = doubt::edge(view.size(), unsure);
    let edge = edge.map(|edge| format!(" {}", say(&edge))).unwrap_or_default();
    (!named.is_empty()).then(|| text!("unsure-check-these-against", named, edge))
}

pub(super) fn run(args: &Read) -> Result<(), Failure> {
    let pictures: Vec<_> = args.pictures.iter().flat_map(|name| input::matching(name)).collect();
    batch::run(&args.batch, pictures.iter(), |path| {
        let file = input::read_bytes(path)?;
        let reading =
            reading(&file).map_err(|refusal| Name::new(Some(path)).blame(refusal, None))?;
        let (view, unsure) = (reading.view(0), reading.unsure());
        if args.batch.json {
            return Ok(output::json(&ReadingJson::new(&view, reading.scan())));
        }
        // What is not a row is a comment, so that this can be saved, corrected and analysed.
        let name = binkan_grid::text::printable(&path.display().to_string());
        let comment = |text: String| format!("# {text}");
        let title = (pictures.len() > 1).then(|| comment(name));
        let lines = title.into_iter().chain(reading.rows().iter().cloned());
        let said =
            notes(reading.scan(), false).into_iter().chain(doubts(&view, unsure)).map(comment);
        Ok(lines.chain(said).chain(reading.scan().lines()).collect::<Vec<_>>().join("\n"))
    })
}
