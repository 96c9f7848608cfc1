//! What a face is asked to do, and what it answers.

use core::fmt;

use binkan_play::keeping::{ImportReport, Mark};

use crate::{
    Brief, Practised, Task, Text,
    judging::{Judgement, Puzzle},
    prelude::*,
    remark::Remark,
    reviewed::Reviewed,
    tasks::Risks,
};

messages! {
    /// A face carries these out in order.
    #[serde(rename_all_fields = "camelCase")]
    pub enum Effect {
        /// Run the task away from the input, and answer.
        Think { ticket: u32, task: Task },
        /// That task's answer is no longer wanted.
        Cancel(u32),
        /// Do the errand, after all earlier ones, and answer.
        Store { ticket: u32, errand: Errand },
        /// A key is a game's name, a dot and its id.
        Journal { key: String, change: Change },
        /// Give it back at the next start. What is for a tab may be forgotten with the tab.
        Remember { key: String, value: String, is_for_tab: bool },
        /// Hand the player this code.
        Share(String),
        /// Hand the player this address of a position in Analysis.
        SharePosition(String),
        /// Hand the player this account of a daily game, which gives nothing of its board away.
        ShareResult { said: Text, code: String },
        /// Send a tick in so many milliseconds, unless a command comes first.
        Wake(u32),
    }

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
        pub cause: String,
        /// A move is among what is unwritten.
        pub loses_game: bool,
    }

    /// What is on its way to the history.
    #[derive(Default)]
    pub struct Unsaved {
        /// As the history stores them.
        pub games: Vec<String>,
        pub practice: Vec<Practised>,
        pub deeds: Vec<String>,
    }

    #[serde(rename_all_fields = "camelCase")]
    pub enum Errand {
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
        Note { games: Vec<Brief>, practice: Vec<Practised> },
        Mark { keys: Vec<String>, mark: Mark },
        /// Brings in a file or a folder, by the name that the player typed.
        Import(String),
    }

    pub struct SavedGame {
        pub text: String,
        /// Milliseconds since 1970, or 0 if that is not known.
        pub written_at: f64,
        pub clock: Clock,
        /// A window is playing it, so it can be looked at but not taken.
        pub is_held: bool,
    }

    #[serde(rename_all_fields = "camelCase")]
    pub enum Answer {
        /// The face could not do it, for this reason. It may be asked again.
        Failed(String),

        Waiting(Vec<SavedGame>),
        Taken(Option<SavedGame>),
        Games(Vec<Brief>),
        Practice { missed: Vec<Practised>, deeds: Vec<String> },
        Texts(Vec<Option<String>>),
        Kept,
        Imported(ImportReport),

        /// The task has no answer, for this reason.
        Refused(Text),
        /// The code of the layout and its first cell.
        Deal(String),
        /// Each stage gives more away.
        Hint(Vec<Remark>),
        Odds(Risks),
        /// No solution is shorter than `least`, and none that keeps to the corner `inside` than this.
        Way { letters: String, least: usize, inside: Option<String> },
        Review(Box<Reviewed>),
        /// The advice, the odds, and what to say of the cells that are unsure.
        Analysis(Remark, Option<Risks>, Option<Text>),
        Puzzle(Puzzle),
        Judgement(Judgement),
        /// Of the first so many of the games.
        Studies { studies: Vec<String>, missed: Vec<Practised> },
        /// A replay of the fewest clicks that were found.
        Fewest { replay: String, is_proved: bool },
    }
}

impl Errand {
    /// Whether it changes the history.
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
