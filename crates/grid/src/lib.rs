//! What both of Binkan's games stand on: sizes, cells, seeds and typed text.
//!
//! ```
//! use binkan_grid::{Direction, Size};
//!
//! let size: Size = "30x16".parse()?;
//! let corner = size.cell_from_one(1, 1)?;
//! assert_eq!(size.neighbours(corner).count(), 3);
//! assert_eq!(size.step(corner, Direction::Up), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod budget;
mod cell;
mod random;
mod size;
#[allow(missing_docs, reason = "only Binkan's own readers use it")]
pub mod text;
#[allow(missing_docs, reason = "only Binkan's own readers use it")]
pub mod tokens;

pub use budget::{Budget, Exhausted, OneThread, Workers};
pub use cell::{Cell, Direction, Edge};
pub use random::{Random, Seed};
pub use size::{OffBoard, Size, SizeError};
