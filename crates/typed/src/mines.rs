//! Typed Minesweeper positions and layouts.

use alloc::{format, string::String, vec::Vec};

use binkan_formats::read_code;
use binkan_grid::text;
use binkan_mines::{Layout, NotationError, View};
use binkan_play::{Minesweeper, Scan};

use crate::{
    TypedError,
    json::{Object, Text, is_object},
};

/// What a player sees, and how sure that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Unless it is counted, its number of mines is 0.
    pub view: View,
    pub is_counted: bool,
    pub scan: Scan,
}

/// `mines` is for a text that does not give their number.
pub fn position(written: &str, mines: Option<usize>) -> Result<Position, TypedError> {
    let (read, is_counted) = match counted_view(written, mines) {
        Err(TypedError::Mines(NotationError::NoMineCount)) => {
            (counted_view(written, Some(0)), false)
        }
        read => (read, true),
    };
    let (view, notes) = read?;
    let scan = Scan::read(notes.as_deref().unwrap_or(written), view.size())
        .ok_or(TypedError::UnsureCell)?;
    Ok(Position { view, is_counted, scan })
}

/// With a JSON object's notes from a picture, as a text would have them.
fn counted_view(written: &str, mines: Option<usize>) -> Result<(View, Option<String>), TypedError> {
    if !is_object(written) {
        let is_code = || written.contains([':', '=']) && read_code(written).is_ok();
        return match View::read(written, mines) {
            Ok(view) => Ok((view, None)),
            Err(error) => Err(if is_code() { TypedError::OnlyACode } else { error.into() }),
        };
    }
    let written = text::fold(written);
    let object = Object::read(&written)?;
    // What `mines read` gives as `mines` is from a counter, and waits to be confirmed.
    let is_reading = object.unsure.is_some() && written.contains("\"cut\"");
    let (cells, mines) = (object.cells("rows")?, object.mines.filter(|_| !is_reading).or(mines));
    let view = match serde_json::from_str::<Vec<Text>>(cells) {
        Ok(rows) => View::from_rows(&rows, mines.ok_or(NotationError::NoMineCount)?)?,
        Err(_) => View::read(&object.typed("rows")?, mines)?,
    };
    let unsure =
        object.unsure.iter().flatten().map(|[row, column]| format!("# unsure: {row},{column}\n"));
    let cut = object.cut.iter().map(|edge| format!("# cut: {edge}\n"));
    let finished = object.finished.iter().map(|outcome| format!("# finished: {outcome}\n"));
    let counter = object.mines.filter(|_| is_reading).map(|mines| format!("# counter: {mines}\n"));
    Ok((view, Some(unsure.chain(cut).chain(finished).chain(counter).collect())))
}

/// Where the mines are, with the start marked if it is given as `mines generate` gives it.
pub fn layout(written: &str) -> Result<Minesweeper, TypedError> {
    let written = text::fold(written);
    let (layout, start): (Layout, _) = if is_object(&written) {
        let object = Object::read(&written)?;
        (object.typed("rows")?.parse()?, object.start)
    } else {
        (written.parse()?, written.lines().find_map(noted_start))
    };
    let start = start.and_then(|[row, column]| layout.size().cell_from_one(row, column).ok());
    Ok(Minesweeper::marked(layout, start))
}

fn noted_start(line: &str) -> Option<[i64; 2]> {
    let cell = ["# start:", "# 시작 칸:"].iter().find_map(|label| line.strip_prefix(label))?;
    text::fields(cell).map(text::integer).collect::<Option<Vec<_>>>()?.try_into().ok()
}
