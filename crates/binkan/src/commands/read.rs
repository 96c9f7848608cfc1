//! `mines read`.

use binkan_grid::Cell;
use binkan_play::{
    say,
    words::{doubt, proof},
};
use binkan_screenshot::{Pixels, Reading};
use serde::Serialize;

use crate::{
    args::mines::Read,
    batch,
    failure::{Failure, Refusal},
    input::{self, Name},
    language::lang,
    output,
};

#[derive(Serialize)]
pub(super) struct ReadingJson<'a> {
    rows: &'a [String],
    unsure: Vec<[usize; 2]>,
}

impl<'a> From<&'a Reading> for ReadingJson<'a> {
    fn from(reading: &'a Reading) -> Self {
        let unsure = reading.unsure().iter().copied().map(Cell::counted_from_one).collect();
        Self { rows: reading.rows(), unsure }
    }
}

pub(super) fn reading(file: &[u8]) -> Result<Reading, Refusal> {
    Ok(binkan_screenshot::read(&Pixels::decode(file)?)?)
}

/// All of them, since each must be checked.
pub(super) fn unsure_cells(reading: &Reading) -> Option<String> {
    let named: Vec<String> =
        reading.unsure().iter().map(|cell| proof::cells(lang(), &[*cell])).collect();
    let named = named.join(", ");
    let edge = doubt::edge(lang(), reading.view(0).size(), reading.unsure());
    let edge = edge.map(|edge| format!(" {edge}")).unwrap_or_default();
    (!named.is_empty()).then(|| {
        say!(
            lang(),
            "확실하지 않은 칸이니 이미지와 비교해 보세요: {named}.{edge}",
            "Unsure, so check these against the picture: {named}.{edge}"
        )
    })
}

pub(super) fn run(args: &Read) -> Result<(), Failure> {
    let pictures: Vec<_> = args.pictures.iter().flat_map(|name| input::matching(name)).collect();
    batch::run(&args.batch, pictures.iter(), |path| {
        let file = input::read_bytes(path)?;
        let reading =
            reading(&file).map_err(|refusal| Name::new(Some(path)).blame(refusal, None))?;
        if args.batch.json {
            return Ok(output::json(&ReadingJson::from(&reading)));
        }
        // What is not a row is a comment, so that this can be saved, corrected and analysed.
        let name = binkan_grid::text::printable(&path.display().to_string());
        let comment = |text: String| format!("# {text}");
        let title = (pictures.len() > 1).then(|| comment(name));
        let lines = title.into_iter().chain(reading.rows().iter().cloned());
        Ok(lines.chain(unsure_cells(&reading).map(comment)).collect::<Vec<_>>().join("\n"))
    })
}
