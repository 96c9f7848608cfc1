//! One game of a bot's. The bot is shown only the view.

use binkan_grid::{Cell, text};
use binkan_mines::{Board, Move, Status};
use serde::{Deserialize, Serialize};

use crate::{
    commands::{json::PositionJson, series::Series},
    language::Said,
    output,
};

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Fault {
    Crash,
    Timeout,
    Nonsense,
}

/// Why a bot lost a game without opening a mine.
#[derive(Serialize)]
pub(super) struct Forfeit {
    pub(super) kind: Fault,
    pub(super) message: String,
}

#[derive(Deserialize)]
struct Answer {
    safe: Option<Vec<[i64; 2]>>,
    best: Option<[i64; 2]>,
}

/// Whether the bot wins.
pub(super) fn play(
    series: &Series,
    game: usize,
    mut ask: impl FnMut(String) -> Result<Vec<u8>, Forfeit>,
) -> Result<bool, Forfeit> {
    let mut board = Board::undealt(series.field);
    while !board.has_ended() {
        let answer = ask(output::json(&PositionJson::from(board.view())))?;
        let cells = chosen(&answer, &board).map_err(|cause| {
            let line = text::excerpt(String::from_utf8_lossy(&answer).trim());
            let message = text!("the-answer-was", cause, line);
            Forfeit { kind: Fault::Nonsense, message }
        })?;
        if !board.has_begun() {
            let layout = series.field.deal(series.seed(game), series.rule, cells[0]);
            board
                .lay(layout.expect("the cell is on the board"))
                .expect("the layout is of this field");
        }
        // An earlier cell of the answer may have opened a later one, or ended the game.
        cells.into_iter().for_each(|cell| drop(board.apply(Move::Open(cell))));
    }
    Ok(board.status() == Status::Won)
}

/// At least one of them is covered, so every answer brings the game nearer its end.
fn chosen(answer: &[u8], board: &Board) -> Result<Vec<Cell>, String> {
    let is_object = answer.trim_ascii_start().starts_with(b"{");
    let read = serde_json::from_slice(answer).ok().filter(|_| is_object);
    let pairs = read.and_then(|Answer { safe, best }| {
        safe.filter(|safe| !safe.is_empty()).or(best.map(|best| vec![best]))
    });
    let pairs = pairs.ok_or_else(|| text!("answer-one-line-json"))?;
    let view = board.view();
    let cells = pairs.into_iter().map(|[row, column]| view.size().cell_from_one(row, column));
    let cells = cells.collect::<Result<Vec<_>, _>>().map_err(|error| error.said())?;
    match cells.iter().all(|&cell| view.square(cell).is_some_and(|square| square.is_open())) {
        true => Err(text!("chose-only-cells-already")),
        false => Ok(cells),
    }
}
