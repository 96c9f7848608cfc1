//! The native half of the Python package. Every function takes a batch, which the Python half has made
//! contiguous and of the right type. Values are checked here.

mod batch;
mod environments;
mod fault;
mod files;
mod mines;
mod slide;
mod stream;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        environments::{MinesGames, SlideGames},
        files::{read_picture, read_pixels, read_replays},
        mines::{best_moves, deal, figures, level, numbers, odds, proofs, safe},
        slide::{distances, scrambles, solutions},
        stream::Stream,
    };
}
