//! What is kept between runs, in the form that every face stores: the rows of a history, the requests
//! for them, the settings and the keys. This crate is internal to Binkan.
//!
//! ```
//! let mut settings = binkan_saved::Settings::default();
//! assert!(settings.take_in("hover", "true") && settings.hover);
//! ```

// The declarations of the page's types are made with `std`.
#![cfg_attr(not(feature = "typescript"), no_std)]

extern crate alloc;

mod keys;
mod requests;
mod rows;
mod settings;

/// What `std` would have brought into every file.
mod prelude {
    pub(crate) use alloc::{
        format,
        string::{String, ToString},
        vec::Vec,
    };

    pub(crate) use binkan_locales::{Message, message};
    pub(crate) use binkan_play::json_types;
}

pub use self::{
    keys::{Action, Keys},
    requests::{
        Change, Clock, SavedGame, StorageReply, StorageRequest, Trouble, Unsaved, journal_key,
    },
    rows::{ExerciseRow, GameRow, StoredGame},
    settings::{CellSize, Face, Setting, Settings, Theme, TileColours},
};
