//! `mines read`.

use binkan_grid::Cell;
use binkan_mines::View;
use binkan_play::words::{doubt, proof};
use binkan_screenshot::{Pixels, Reading};
use binkan_typed::UNSURE_LABEL;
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
}

impl ReadingJson {
    pub(super) fn new(view: &View, unsure: &[Cell]) -> Self {
        let rows = view.to_string().lines().map(String::from).collect();
        Self { rows, unsure: unsure.iter().copied().map(Cell::counted_from_one).collect() }
    }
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
            return Ok(output::json(&ReadingJson::new(&view, unsure)));
        }
        // What is not a row is a comment, so that this can be saved, corrected and analysed.
        let name = binkan_grid::text::printable(&path.display().to_string());
        let comment = |text: String| format!("# {text}");
        let title = (pictures.len() > 1).then(|| comment(name));
        let lines = title.into_iter().chain(reading.rows().iter().cloned());
        let listed = unsure.iter().map(|cell| cell.counted_from_one());
        let listed: String = listed.map(|[row, column]| format!(" {row},{column}")).collect();
        let notes =
            doubts(&view, unsure).map(|said| [comment(said), format!("{UNSURE_LABEL}{listed}")]);
        Ok(lines.chain(notes.into_iter().flatten()).collect::<Vec<_>>().join("\n"))
    })
}
