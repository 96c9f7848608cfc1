//! Reads the position in a screenshot of any Minesweeper. It knows no skin.
//! This crate is internal to Binkan, and may change in any release.
//!
//! 1. `finding` looks for edges that repeat, and grows a grid from there to the board's outline.
//! 2. `network` says what each cell seems to show. It has only seen boards that we painted.
//! 3. `naming` groups the cells that look alike, and names the groups so that the rules hold.
//! 4. `board` refuses what is no Minesweeper, and finds the cut sides and the cells that a person should check.
//! 5. `counter` looks round the board for the number of mines.
//!
//! ```
//! use binkan_screenshot::{Pixels, ReadError, read};
//!
//! let grey = Pixels::rgb(200, 100, vec![128; 200 * 100 * 3])?;
//! assert_eq!(read(&grey), Err(ReadError::NoBoard));
//! # Ok::<(), ReadError>(())
//! ```
#![no_std]

extern crate alloc;
#[cfg(feature = "files")]
extern crate std;

mod board;
mod counter;
#[cfg(feature = "files")]
mod file;
mod finding;
mod kind;
mod naming;
pub mod network;
pub mod patch;
mod pixels;
mod reading;
mod words;

#[cfg(feature = "files")]
pub use file::is_picture;
pub use pixels::Pixels;
pub use reading::{Reading, read};

/// Why a picture gives no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The file is not of a kind that is read.
    #[error("it is not a PNG, JPEG or WebP picture")]
    NotAPicture,
    /// The file is a kind of picture that is not read.
    #[error("{0} pictures are not read")]
    OtherKind(&'static str),
    /// The file cannot be decoded, or the bytes do not fill the size.
    #[error("the picture is damaged")]
    Damaged,
    /// It has more than [`Pixels::MOST`].
    #[error("the picture is {width}x{height}, which is over 50 megapixels")]
    TooLarge {
        /// In pixels.
        width: usize,
        /// In pixels.
        height: usize,
    },
    /// Nothing in it is a grid whose numbers follow the rules.
    #[error("no Minesweeper board was found in the picture")]
    NoBoard,
    /// There is a grid with no number in it, which could be anything.
    #[error("the grid in the picture has no open number")]
    NoNumber,
    /// The grid has more than 200 cells along a side.
    #[error("the board in the picture has over 200 cells along a side")]
    TooManyCells,
}
