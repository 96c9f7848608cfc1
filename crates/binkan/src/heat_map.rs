//! A position's odds, drawn for a person.

use std::{
    env,
    fmt::Write,
    io::{self, IsTerminal},
};

use binkan_grid::Cell;
use binkan_mines::{Square, View};
use binkan_play::words::short_percent;

/// From safe to certain, in the terminal's 256 colours. Blue to red suits colour-blind eyes too.
const HEAT: [u8; 8] = [117, 153, 195, 230, 223, 216, 209, 203];

pub(crate) fn draw(view: &View, risk: impl Fn(Cell) -> Option<f64>) -> String {
    let coloured =
        io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let (size, digits) = (view.size(), view.size().height().to_string().len());
    let columns: String = (1..=size.width()).map(|column| format!("{column:>4}")).collect();
    let mut drawn = format!("{:digits$} |{columns}", "");
    for (cell, square) in size.cells().zip(view.squares()) {
        if cell.column() == 0 {
            let _ = write!(drawn, "\n{:digits$} |", cell.row() + 1);
        }
        let (label, heat) = match (square, risk(cell)) {
            (Square::Open(number), _) => (number.digit().to_string(), None),
            (_, Some(0.0)) => ("ok".into(), Some(0)),
            (_, Some(1.0)) => ("*".into(), Some(7)),
            (_, None) => (".".into(), None),
            (_, Some(risk)) => (
                format!("{}%", short_percent(risk).trim_start()),
                Some(1 + (risk.sqrt() * 6.0) as usize),
            ),
        };
        let _ = match heat.filter(|_| coloured) {
            Some(heat) => write!(drawn, "\x1b[38;5;16;48;5;{}m{label:>4}\x1b[0m", HEAT[heat]),
            None => write!(drawn, "{label:>4}"),
        };
    }
    drawn
}
