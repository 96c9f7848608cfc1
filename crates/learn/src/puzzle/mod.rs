//! Puzzles without end. Each is found by playing, and rated by its proof and not by how players fare.

mod mines;
mod slide;

pub use self::{
    mines::{MinesPuzzle, full_number, safe_cells},
    slide::SlidePuzzle,
};
