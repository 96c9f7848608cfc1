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
// The declarations of the page's types are made with `std`.
#![cfg_attr(not(feature = "typescript"), no_std)]

extern crate alloc;

mod as_text;
mod coach;
pub mod contest;
pub mod history;
mod log;
mod replay;
mod review;
mod stats;
pub mod words;

pub use self::{
    coach::{
        exercise::{Exercise, technique_key, technique_of_key},
        mines_hint::{Highlight, MinesHint},
        scan::{Scan, outcome_key},
        slide_hint::SlideHint,
        verdict::Verdict,
    },
    log::{
        Now,
        any_game::AnyGame,
        clock::{Millis, TIME_LIMIT},
        game::{Action, Entry, Game, Outcome, Rules},
        game_name::{GameName, PerGame},
        mines::{Deal, MinesError, MinesGame, MinesMove, Minesweeper, Shown},
        mines_moves::Benefit,
        mode::{Mode, Style, set_name},
        slide::{SlideError, SlideGame, colour_band},
    },
    replay::{Origin, Replay, Stamp, daily::Day},
    review::{
        Finish, Judged, MinesReview, Pause, Review, RowSplit, SlideReview, Stretch,
        grids::GridColours,
        phases::{Method, Phases},
        ranking::Ranking,
        time::{Habit, Moment, Part, TimeSpent},
    },
    stats::{
        Group, Stats,
        summary::{BoardKind, Summary, Tally, per_second},
    },
};
