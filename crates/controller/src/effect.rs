//! What a face is asked to do, and what it answers.

use crate::{
    Brief, Filed, Practised, Task, Text,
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
        ShareResult(Text),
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
    #[derive(Copy, Eq, Default)]
    pub enum Clock {
        #[default]
        Stopped,
        /// By the player.
        Paused,
        /// So if the game is found like this, time was lost.
        Running,
    }

    #[serde(rename_all_fields = "camelCase")]
    pub enum Errand {
        /// The saved games that no window holds.
        Waiting,
        /// Holds a saved game. If it is this tab's own, the page before a reload may not have let go yet.
        Take { key: String, is_own: bool },
        Games,
        Practice,
        /// The texts of games of the history, by their keys.
        Texts(Vec<String>),
        /// Merges all of this into the history, or none of it.
        Keep { games: Vec<Filed>, practice: Vec<Practised> },
        /// Keeps the studies of games whose time and moves are still these.
        Note { games: Vec<Brief>, practice: Vec<Practised> },
        /// Adds deeds, by their texts, and merges in the accounts of mistakes.
        Learn { deeds: Vec<String>, practice: Vec<Practised> },
        /// Makes games the player's own.
        Claim(Vec<String>),
        /// Takes a game out, and answers with its text.
        Remove(String),
        /// Brings in a file or a folder, by the name that the player typed.
        Import(String),
    }

    pub struct SavedGame {
        pub text: String,
        /// Milliseconds since 1970, or 0 if that is not known.
        pub written_at: f64,
        pub clock: Clock,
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
        /// How it went, in the player's language.
        Imported(String),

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
