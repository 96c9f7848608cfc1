//! Typed Minesweeper positions and layouts.

use alloc::vec::Vec;

use binkan_formats::read_code;
use binkan_grid::{Cell, text};
use binkan_mines::{Layout, NotationError, View};
use binkan_play::Minesweeper;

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
    /// The cells that may have been misread from a picture.
    pub unsure: Vec<Cell>,
}

/// What `mines read` writes before the cells that it is unsure of. It is the same in every language.
pub const UNSURE_LABEL: &str = "# unsure:";

/// `mines` is for a text that does not give their number.
pub fn position(written: &str, mines: Option<usize>) -> Result<Position, TypedError> {
    let (read, is_counted) = match counted_view(written, mines) {
        Err(TypedError::Mines(NotationError::NoMineCount)) => {
            (counted_view(written, Some(0)), false)
        }
        read => (read, true),
    };
    let (view, unsure) = read?;
    let cell = |[row, column]: [i64; 2]| view.size().cell_from_one(row, column);
    let unsure = unsure
        .into_iter()
        .map(cell)
        .collect::<Result<_, _>>()
        .map_err(|_| TypedError::UnsureCell)?;
    Ok(Position { view, is_counted, unsure })
}

fn counted_view(written: &str, mines: Option<usize>) -> Result<(View, Vec<[i64; 2]>), TypedError> {
    if !is_object(written) {
        let is_code = || written.contains([':', '=']) && read_code(written).is_ok();
        let noted = text::lines(written)
            .filter_map(|(_, line)| line.trim_start().strip_prefix(UNSURE_LABEL));
        let numbers: Option<Vec<i64>> = noted.flat_map(text::fields).map(text::integer).collect();
        let (unsure, []) = numbers.as_ref().ok_or(TypedError::UnsureCell)?.as_chunks::<2>() else {
            return Err(TypedError::UnsureCell);
        };
        return match View::read(written, mines) {
            Ok(view) => Ok((view, unsure.into())),
            Err(error) => Err(if is_code() { TypedError::OnlyACode } else { error.into() }),
        };
    }
    let written = text::fold(written);
    let object = Object::read(&written)?;
    let (cells, mines) = (object.cells("rows")?, object.mines.or(mines));
    let view = match serde_json::from_str::<Vec<Text>>(cells) {
        Ok(rows) => View::from_rows(&rows, mines.ok_or(NotationError::NoMineCount)?)?,
        Err(_) => View::read(&object.typed("rows")?, mines)?,
    };
    Ok((view, object.unsure.unwrap_or_default()))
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
