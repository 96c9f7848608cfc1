//! A game in progress, and the words that every face of Binkan shares.
//!
//! One timestamped log is the game. A face turns keys, clicks and lines into moves and draws the result.
//!
//! ```
//! use binkan_play::{Millis, Outcome, SlideGame};
//! use binkan_slide::Move;
//!
//! let mut game = SlideGame::new("1 2 3/4 5 6/0 7 8".parse()?);
//! game.play(Move::Left, Millis(5_000))?;
//! game.play(Move::Left, Millis(6_500))?;
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! assert_eq!(game.elapsed(Millis(60_000)), Millis(1_500));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]

extern crate alloc;

mod clock;
mod game;
mod mines;
mod mines_hint;
mod slide;
mod slide_hint;
pub mod words;

pub use clock::Millis;
pub use game::{Action, Entry, Game, Outcome, Rules};
pub use mines::{Click, Deal, MinesError, MinesGame, MinesMove, Minesweeper};
pub use mines_hint::{Highlight, MinesHint};
pub use slide::{SlideError, SlideGame};
pub use slide_hint::SlideHint;
