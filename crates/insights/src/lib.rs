//! What a player's games add up to: where the time and the clicks go, and what to work on.
//!
//! Each game is gone through once, into a [study](Studied) that a history keeps beside it. [`Insights`] only
//! add those up, so they are quick however many games there are. This crate is
//! internal to Binkan.
//!
//! ```
//! use binkan_insights::{Game, Insights};
//! use binkan_play::Replay;
//!
//! let text = "binkan-replay 1\nid 1\norigin random\nboard 2x2:1,2,0,3\n900 L\n";
//! let games = [Game::of(&Replay::read(text.as_bytes(), None)?)];
//! let insights = Insights::of_each_kind(&games);
//! assert!(insights[0].stats.wins == 1 && insights[0].advice().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]

extern crate alloc;

mod advice;
mod averages;
mod game;
mod listing;
mod study;
mod sums;
mod timing;
mod trend;

pub use self::{
    advice::{Advice, FEWEST_GAMES, Lead},
    averages::Average,
    game::Game,
    listing::{Filter, Order},
    study::{Loss, PRACTISED_GAMES, Spent, Studied},
    sums::Insights,
    timing::{Example, Timing},
    trend::Stretch,
};
