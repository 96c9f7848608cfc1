//! A race room as plain state, and the messages between it and its players.
//! This crate is internal to Binkan. The protocol is public, and `docs/races.md` describes it.
//!
//! ```
//! use binkan_play::Millis;
//! use binkan_race::{Join, Output, Room};
//!
//! let mut room = Room::new("a-room".into(), Millis(0));
//! room.join(1, Join::new(None, "Mina".into(), false), "a-token".into(), None, Millis(0));
//! assert!(matches!(&room.take_outputs()[0], Output::Send(1, text) if text.contains("welcome")));
//! ```
#![no_std]

extern crate alloc;

mod address;
pub mod limits;
mod protocol;
mod room;
mod round;
mod seats;
mod setup;

pub use self::{
    address::Address,
    protocol::{Cause, Finish, Join, News, Phase, Player, Request, RoomView, SeatNumber, VERSION},
    room::{Connection, Output, Room},
    round::is_move,
    setup::Setup,
};
