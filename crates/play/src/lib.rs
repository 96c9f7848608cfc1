//! A game in progress, and the words that every face of Binkan shares.
//! This crate is internal to Binkan, and may change in any release.
//!
//! One timestamped log is the game. A face turns keys, clicks and lines into moves and draws the result.
//!
//! ```
//! use binkan_play::{Millis, Outcome, SlideGame};
//! use binkan_slide::Move;
//!
//! let mut game = SlideGame::new("1 2 3/4 5 6/0 7 8".parse()?);
//! game.make(Move::Left, Millis(5_000))?;
//! game.make(Move::Left, Millis(6_500))?;
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! assert_eq!(game.elapsed(Millis(60_000)), Millis(1_500));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]

extern crate alloc;
#[cfg(feature = "typescript")]
#[macro_use]
extern crate std;

mod any_game;
mod clock;
mod daily;
mod exchange;
mod game;
mod game_name;
pub mod keeping;
mod mines;
mod mines_hint;
mod mines_moves;
mod mode;
mod phases;
mod practice;
mod ranking;
mod replay;
mod replay_text;
mod review;
mod share;
mod slide;
mod slide_hint;
mod stats;
mod summary;
pub mod words;

pub use any_game::AnyGame;
pub use clock::{Millis, TIME_LIMIT};
pub use daily::Day;
pub use game::{Action, Entry, Game, Outcome, Rules};
pub use game_name::{GameName, PerGame};
pub use mines::{Deal, MinesError, MinesGame, MinesMove, Minesweeper, Shown};
pub use mines_hint::{Highlight, MinesHint};
pub use mines_moves::Benefit;
pub use mode::{Mode, Style, set_name};
pub use phases::{Method, Phases};
pub use practice::{Answer, Exercise, technique_key, technique_of_key};
pub use ranking::Ranking;
pub use replay::{Origin, Replay, Stamp};
pub use review::{Finish, Judged, MinesReview, Pause, Review, RowSplit, SlideReview, Stretch};
pub use slide::{SlideError, SlideGame, colour_band, colour_half};
pub use slide_hint::SlideHint;
pub use stats::{Group, Stats};
pub use summary::{BoardKind, Summary, Tally, per_second};
