//! Replays and boards of other Minesweeper and sliding-puzzle programs.
//! This crate is internal to Binkan, and may change in any release.
//!
//! The files come from strangers, so every length and coordinate is checked before it is used.
//!
//! ```
//! use binkan_formats::{Contents, Format, read, write};
//!
//! let Contents::Mines(game) = read(b"9x9:0,0,me0691ca8a278f3c371688", None)? else { panic!() };
//! assert_eq!(game.layout.mine_count(), 35);
//! assert_eq!(write(&game, Format::Mbf)?.len(), 4 + 2 * 35);
//! # Ok::<(), binkan_formats::FormatError>(())
//! ```
#![no_std]

extern crate alloc;

mod avf;
mod bitmap;
mod bytes;
mod date;
mod encoding;
mod error;
mod evf;
mod evfs;
mod format;
mod mbf;
mod mvf;
mod playback;
mod pttacg;
mod rawvf;
mod recording;
mod rmv;
mod slidysim;
mod tatham;

pub use self::{
    encoding::{decode_text, utf16_of},
    error::{ChallengeFault, Fault, FormatError, MOST_MOVES},
    format::{Contents, Format, read, read_all, read_code, read_id, write},
    recording::{Recording, Solve},
    slidysim::{has_slidysim_link, slidysim_link},
    tatham::{fifteen_id, mines_id},
};
