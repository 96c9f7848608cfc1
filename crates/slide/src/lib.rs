//! The sliding puzzle, from 2x2 to 100x100.
//!
//! A [`Board`] is always solvable: impossible ones are refused when they are read. [`Tables`]
//! find shortest solutions up to 16 cells and for 6x3, 5x4 and 5x5, and
//! [`solve_fast`] finds short ones at any size.
//!
//! ```
//! use binkan_slide::{Board, Budget, Metric, Strength, TableKind, Tables};
//!
//! let board: Board = "13 0 4 11/2 5 1 3/6 15 8 14/9 10 12 7".parse()?;
//! let kind = TableKind::new(board.shape(), Metric::SingleTile, Strength::Small).ok_or("too large")?;
//! let moves = Tables::build(kind).solve(&board, &mut Budget::unlimited())?;
//! assert_eq!(moves.len(), 41);
//! assert!(board.after(&moves)?.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod board;
mod bound;
mod corner;
mod cpu;
mod fast;
mod goal;
mod method;
mod moves;
mod notation;
mod optimal;
mod progress;
mod shape;
mod shortcut;
mod solution;
mod solve;

pub use binkan_grid::{Budget, Cell, Seed, Size, SizeError, Workers};
pub use board::{Board, BoardError, IllegalMove, Tile};
pub use bound::search_without_tables;
pub use corner::Way;
pub use fast::{Effort, finish, solve_fast, solve_lines};
pub use goal::Target;
pub use method::{Aim, Line, MethodStep, method_step};
pub use moves::{Metric, Move, Moves, MovesError};
pub use notation::{Arrangement, Goal, Notation};
pub use optimal::{BadTables, PartStore, Strength, TableKind, Tables, farthest_distance};
pub use progress::Progress;
pub use shape::Shape;
pub use solution::{Solution, Unsolved};
pub use solve::{Shelf, solve, solve_exactly};
