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
#[doc(hidden)]
pub mod order;
mod random;
mod size;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod tokens;

pub use budget::{Budget, Exhausted, OneThread, Workers};
pub use cell::{Cell, Direction};
pub use random::{Random, Seed};
pub use size::{OffBoard, Size, SizeError};
