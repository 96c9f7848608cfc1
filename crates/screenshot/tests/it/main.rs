//! The reader, on screenshots that are painted from seeds.

mod files;
mod painted;
mod refusals;

use binkan_grid::Seed;
use binkan_mines::Level;
use binkan_painter::{Fonts, Options, Screenshot, paint, played};
use binkan_screenshot::{Pixels, ReadError, Reading};
use image::RgbImage;

const CLEAN: Options = Options {
    pitch: Some(24.0),
    margin: 3.0,
    mines: None,
    is_merged: false,
    is_cut: false,
    is_clean: true,
};

fn game(level: Level, seed: u64, options: Options) -> (Vec<String>, Screenshot) {
    let rows = played(level.field(), Seed(seed));
    let shot = paint(&rows, Seed(seed), options, &Fonts::default());
    (rows, shot)
}

fn read(image: &RgbImage) -> Result<Reading, ReadError> {
    binkan_screenshot::read(&Pixels::rgb(
        image.width() as usize,
        image.height() as usize,
        image.to_vec(),
    )?)
}

/// Whether every cell is right or is listed as unsure, or else the size is in doubt.
fn is_honest(reading: &Reading, rows: &[String]) -> bool {
    let (size, read, truth) = (reading.view(0).size(), reading.rows().concat(), rows.concat());
    let mut cells = size.cells().zip(read.chars().zip(truth.chars()));
    let doubts_size = size.has_whole_edge_in(reading.unsure()) || !reading.scan().cut.is_empty();
    doubts_size
        || (size.width(), size.height()) == (rows[0].len(), rows.len())
            && cells.all(|(cell, (read, truth))| read == truth || reading.unsure().contains(&cell))
}
