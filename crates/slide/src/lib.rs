//! The sliding puzzle, from 2x2 to 100x100.
//!
//! A [`Board`] is always solvable: impossible ones are refused when they are read.
//!
//! ```
//! use binkan_slide::{Board, Move};
//!
//! let mut board: Board = "1 2 3/4 5 6/7 0 8".parse()?;
//! board.slide(Move::Left)?;
//! assert!(board.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]

extern crate alloc;

mod board;
mod moves;
mod notation;
mod shape;

pub use board::{Board, BoardError, IllegalMove, Tile};
pub use moves::{Metric, Move, Moves, MovesError};
pub use notation::{Goal, Notation};
pub use shape::Shape;
