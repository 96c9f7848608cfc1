//! What is said of a picture: its board with the most numbers, and that board's counter.

use alloc::{string::String, vec::Vec};

use binkan_grid::{Budget, Cell};
use binkan_mines::{Analysis, AnalysisError, View};
use binkan_play::Scan;

use crate::{
    Pixels, ReadError,
    board::read_grid,
    counter,
    finding::{Eye, Grid, Side},
};

/// The position in a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub(crate) rows: Vec<String>,
    pub(crate) scan: Scan,
    pub(crate) grid: Grid,
}

impl Reading {
    /// The most cells that a board may have along a side.
    pub(crate) const MOST_SIDE: usize = 200;

    /// `0` to `8` for an open cell, `.` for a covered one and `F` for a flag.
    pub fn rows(&self) -> &[String] {
        &self.rows
    }

    /// The cells that a person should check, in reading order.
    pub fn unsure(&self) -> &[Cell] {
        &self.scan.unsure
    }

    /// All that is known beside the rows.
    pub fn scan(&self) -> &Scan {
        &self.scan
    }

    /// The rows, and then that as comments.
    pub fn to_text(&self) -> String {
        [self.rows.clone(), self.scan.lines()].concat().join("\n")
    }

    /// Out of view there may be more flags, so a cut board has none.
    fn counter(&self, eye: &Eye) -> Option<usize> {
        const WORK: u64 = 1_000_000;
        let flags = self.scan.cut.is_empty().then(|| self.rows.concat().matches('F').count())?;
        let fits = |&mines: &usize| {
            !matches!(
                Analysis::of(&self.view(mines), &mut Budget::new(WORK)),
                Err(AnalysisError::Contradiction { .. })
            )
        };
        counter::readings(eye, &self.grid, flags).into_iter().find(fits)
    }

    /// The position, on a board with so many mines.
    pub fn view(&self, mines: usize) -> View {
        View::from_rows(&self.rows, mines).expect("the rows are written from a grid")
    }

    /// The board's left, top, width and height in the picture, in pixels.
    pub fn bounds(&self) -> [f32; 4] {
        let (across, down) = (self.grid.span(0), self.grid.span(1));
        [across.start, down.start, across.end - across.start, down.end - down.start]
    }
}

/// Finds the board in a picture, and reads it. Of several, it takes the one with the most numbers.
///
/// Cells must be at least 12 pixels wide, and the board at least 5 cells each way and upright.
pub fn read(pixels: &Pixels) -> Result<Reading, ReadError> {
    let eye = Eye::new(pixels);
    let (mut best, mut boards) = ((0, Err(ReadError::NoBoard)), Vec::new());
    eye.find_grids(|grid| {
        let (numbers, outcome) = read_grid(&eye, grid);
        let is_board = outcome.is_ok() && numbers > 0;
        boards.extend(is_board.then_some(grid));
        let rank = 2 * numbers + usize::from(outcome.is_ok());
        if outcome != Err(ReadError::NoBoard) && rank >= best.0 {
            best = (rank, outcome);
        }
        is_board
    });
    let mut reading = best.1?;
    let own = reading.grid.centre();
    let other =
        boards.iter().find(|other| !other.contains(own) && !reading.grid.contains(other.centre()));
    reading.scan.chosen = other.map(Grid::centre).map(|other| {
        let axis = usize::from((own[1] - other[1]).abs() > (own[0] - other[0]).abs());
        Side { axis, is_far: own[axis] > other[axis] }.edge()
    });
    reading.scan.counter = reading.counter(&eye);
    Ok(reading)
}
