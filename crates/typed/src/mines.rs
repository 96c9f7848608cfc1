//! Typed Minesweeper positions and layouts.

use alloc::vec::Vec;

use binkan_formats::read_code;
use binkan_grid::text;
use binkan_mines::{Layout, NotationError, View};
use binkan_play::Minesweeper;

use crate::{
    TypedError,
    json::{Object, Text, is_object},
};

/// What a player sees. `mines` is for a text that does not give their number.
pub fn position(written: &str, mines: Option<usize>) -> Result<View, TypedError> {
    if !is_object(written) {
        let is_code = || written.contains([':', '=']) && read_code(written).is_ok();
        return View::read(written, mines)
            .map_err(|error| if is_code() { TypedError::OnlyACode } else { error.into() });
    }
    let written = text::fold(written);
    let object = Object::read(&written)?;
    let (cells, mines) = (object.cells("rows")?, object.mines.or(mines));
    Ok(match serde_json::from_str::<Vec<Text>>(cells) {
        Ok(rows) => View::from_rows(&rows, mines.ok_or(NotationError::NoMineCount)?)?,
        Err(_) => View::read(&object.typed("rows")?, mines)?,
    })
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
