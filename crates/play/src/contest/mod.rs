//! Playing together. A contest is a board, its mode and entries, and an entry is a name and a replay.
//! A link carries an entry later, and a room carries entries now.
//!
//! ```
//! use binkan_play::{AnyGame, Millis, Origin, Replay, SlideGame, Stamp, contest};
//!
//! let mut game = SlideGame::new("1 2/0 3".parse()?);
//! game.make(binkan_slide::Move::Left, Millis(0))?;
//! let replay = Replay::new(AnyGame::Slide(game), Origin::Random, Stamp { id: 1, started: 0 });
//! let code = contest::Entry::new("Mina", &replay)?.code();
//! let read = contest::links_in(&format!("Beat this! {code}")).remove(0)?;
//! assert!(read.name == "Mina" && read.summary.won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod course;
mod entry;
mod kept;
mod link;
mod packing;
mod rule_check;
mod table;

pub(crate) use self::link::has_checksum;
pub use self::{
    course::{Course, Lead, Point, Share, Stretch},
    entry::{Entry, Key, LONGEST_NAME},
    kept::{Contests, Kept},
    link::{ADDRESS, framed, has_link, link_to, links_in, links_in_file},
    table::{Row, csv, table},
};
