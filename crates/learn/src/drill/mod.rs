//! A board on which the player makes the moves, and a wrong one is refused with its reason.
//!
//! Its boards are small or near home, so each move is judged at once.

mod mines;
mod slide;

pub use self::{
    mines::{MinesDrill, MinesFault},
    slide::{SlideDrill, SlideFault},
};
