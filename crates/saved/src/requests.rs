//! What the controller asks of a face's storage, and what that answers.

use core::fmt;

use binkan_play::{
    Replay,
    history::{ImportReport, Mark},
};

use crate::{ExerciseRow, GameRow, prelude::*};

/// The key of a game in progress: its game's name, a dot and its id.
pub fn journal_key(replay: &Replay) -> String {
    format!("{}.{:016x}", replay.kind().game(), replay.stamp.id)
}

json_types! {
    /// A change to a game in progress. A face holds a game, against other windows, from when it
    /// is taken or first written until it is released or discarded.
    #[serde(rename_all_fields = "camelCase")]
    pub enum Change {
        /// A whole replay, or more lines of its log.
        Write { text: String, is_whole: bool, has_moves: bool },
        Clock(Clock),
        Release,
        Discard,
    }

    /// How a saved game was left.
    #[derive(Copy, Default)]
    pub enum Clock {
        #[default]
        Stopped,
        /// By the player.
        Paused,
        /// With the game's milliseconds, which are saved each second. A game found like this was interrupted.
        Running(f64),
    }

    /// Why games in progress are not being written.
    pub struct Trouble {
        pub cause: Message,
        /// A move is among what is unwritten.
        pub loses_game: bool,
    }

    /// What is on its way to the history.
    #[derive(Default)]
    pub struct Unsaved {
        /// As the history stores them.
        pub games: Vec<String>,
        pub practice: Vec<ExerciseRow>,
        pub events: Vec<String>,
    }

    #[serde(rename_all_fields = "camelCase")]
    pub enum StorageRequest {
        /// All the saved games.
        Waiting,
        /// Holds a saved game. If it is this tab's own, the page before a reload may not have let go yet.
        Take { key: String, is_own: bool },
        Games,
        Practice,
        /// The texts of games of the history, by their keys.
        Texts(Vec<String>),
        /// Merges this into the history. Doing so twice changes nothing.
        Keep(Unsaved),
        /// Keeps the studies of games whose time and moves are still these.
        Note { games: Vec<GameRow>, practice: Vec<ExerciseRow> },
        Mark { keys: Vec<String>, mark: Mark },
        /// Brings in a file or a folder, by the name that the player typed.
        Import(String),
        /// Reads the position in a picture, likewise.
        Screenshot(String),
    }

    pub struct SavedGame {
        pub text: String,
        /// Milliseconds since 1970, or 0 if that is not known.
        pub written_at: f64,
        pub clock: Clock,
        /// A window is playing it, so it can be looked at but not taken.
        pub is_held: bool,
    }

    pub enum StorageReply {
        Waiting(Vec<SavedGame>),
        Taken(Option<SavedGame>),
        Games(Vec<GameRow>),
        Practice { missed: Vec<ExerciseRow>, events: Vec<String> },
        Texts(Vec<Option<String>>),
        Kept,
        Imported(ImportReport),
        /// The rows and the notes, or why there are none.
        Scanned(#[cfg_attr(feature = "typescript", ts(type = "never"))] Result<String, Message>),
    }
}

impl StorageRequest {
    pub fn reads(&self) -> bool {
        !matches!(self, Self::Keep(_) | Self::Mark { .. } | Self::Note { .. } | Self::Import(_))
    }

    /// Whether it holds something that the player did, which must not be lost.
    pub fn writes(&self) -> bool {
        matches!(self, Self::Keep(_) | Self::Mark { .. })
    }
}

impl Clock {
    /// The reverse of its text. Earlier releases wrote `running` with no time.
    pub fn read(written: &str) -> Self {
        match written.split_whitespace().collect::<Vec<_>>()[..] {
            ["paused"] => Self::Paused,
            ["running", ref time @ ..] => {
                Self::Running(time.first().and_then(|it| it.parse::<u64>().ok()).unwrap_or(0) as f64)
            }
            _ => Self::Stopped,
        }
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Stopped => formatter.write_str("stopped"),
            Self::Paused => formatter.write_str("paused"),
            Self::Running(time) => write!(formatter, "running {}", time as u64),
        }
    }
}
