mod analysis;
mod certainties;
mod clicks;
mod dealing;
mod difficulty;
mod fair;
mod grades;
mod guessing;
mod limits;
mod no_guess;
mod notation;
mod parts;
mod reference;
mod rules;

use binkan_grid::Cell;

/// A cell as players write it.
fn at(row: u16, column: u16) -> Cell {
    Cell::new(row - 1, column - 1)
}
