//! Teaching both games: the courses, the sliding method's sub-goals, rated puzzles, and what a
//! player's events add up to. This crate is internal to Binkan.
//!
//! ```
//! use binkan_grid::{Budget, Seed};
//! use binkan_learn::MinesPuzzle;
//! use binkan_mines::Technique;
//!
//! let puzzle = MinesPuzzle::find(Some(Technique::Chain), None, Seed(1), &mut Budget::unlimited());
//! assert!(puzzle.is_ok_and(|puzzle| puzzle.rating > 1000 && !puzzle.answers.is_empty()));
//! ```
#![no_std]

extern crate alloc;

mod course;
mod drill;
mod guide;
mod puzzle;
mod standing;
mod turned;

pub use self::{
    course::{Goal, Lesson, Page},
    drill::{MinesDrill, MinesFault, SlideDrill, SlideFault},
    guide::{Guide, Order},
    puzzle::{MinesPuzzle, SlidePuzzle, full_number, safe_cells},
    standing::{Mastery, Standing},
    turned::turned,
};
