//! Minesweeper, from 1x1 to 1000x1000.
//!
//! A [`Board`] knows where the mines are. Its [`View`] holds only what the player can see.
//!
//! ```
//! use binkan_mines::{Analysis, Board, Budget, Cell, Level, Move, Seed, View};
//!
//! let view = View::read(".1...", Some(1))?;
//! let odds = Analysis::of(&view, &mut Budget::unlimited())?.odds();
//! assert_eq!((odds.risk(Cell::new(0, 0)), odds.safe().count()), (Some(0.5), 2));
//!
//! let start = Cell::new(3, 3);
//! let dealt = Level::Expert.field().deal_no_guess(Seed(7), start, &mut Budget::unlimited())?;
//! let mut board = Board::new(dealt.layout);
//! assert!(board.apply(Move::Open(start))?.opened().len() >= 9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod analysis;
mod autoplay;
mod board;
mod certainties;
mod clicks;
mod count;
mod fair;
mod field;
mod figures;
mod grade;
mod guess;
mod layout;
mod mouse;
mod no_guess;
mod notation;
mod odds;
mod overlap;
mod parts;
mod position;
mod premises;
mod proof;
mod shift;
mod technique;
pub mod tuning;
mod view;

pub use analysis::{Analysis, AnalysisError};
pub use autoplay::{Playthrough, autoplay};
pub use binkan_grid::{Budget, Cell, OffBoard, Seed, Size, SizeError};
pub use board::{Board, Change, Move, MoveError, Status};
pub use certainties::Certainties;
pub use clicks::ClickPath;
pub use fair::{Guesses, Ruling};
pub use field::{Field, FirstClick, Level};
pub use figures::Figures;
pub use grade::{Assessment, Grade, Grader};
pub use guess::{Choice, Merit};
pub use layout::{Layout, LayoutError};
pub use mouse::{Button, Click, Input, Mouse};
pub use no_guess::{Difficulty, NoGuess, NoGuessError};
pub use notation::NotationError;
pub use odds::Odds;
pub use parts::{Known, Parts};
pub use proof::{Clue, Pattern, Proof, Step};
pub use shift::Shift;
pub use technique::Technique;
pub use view::{BadNumber, Number, Square, View};
