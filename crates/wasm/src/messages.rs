//! What the page and the engines say to each other. A cell is its index in reading order.

use serde::{Deserialize, Serialize};

/// Declares the types, and lists them for TypeScript.
macro_rules! messages {
    ($($(#[$meta:meta])* $kind:ident $name:ident $body:tt)*) => {
        $(
            #[derive(Clone, Serialize, Deserialize)]
            #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            $(#[$meta])*
            pub(crate) $kind $name $body
        )*

        /// The declarations of every message.
        #[cfg(feature = "typescript")]
        pub fn typescript() -> String {
            [$(<$name as ts_rs::TS>::decl()),*].map(|declaration| format!("export {declaration}\n")).concat()
        }
    };
}

messages! {
    #[derive(Copy)]
    enum GameName { Mines, Slide }

    /// Sizes are as the player typed them, so that the engine is the one to judge them.
    #[serde(tag = "type", rename_all_fields = "camelCase")]
    enum Setup {
        Mines { size: String, mines: String, no_guess: bool, seed: String },
        Slide { size: String, seed: String },
        Daily { game: GameName },
        Code { code: String },
        Retry { replay: String },
        Reopen { replay: String },
        PlayOn { replay: String, ply: usize },
    }

    /// Buttons are numbered as in a mouse event. A cell of `None` is outside the board.
    #[serde(tag = "type", rename_all_fields = "camelCase")]
    enum Command {
        Press { button: u8, cell: Option<usize> },
        Release { button: u8, cell: Option<usize> },
        Open { cell: usize },
        Flag { cell: usize },
        /// A flag, or on an open cell a chord.
        Mark { cell: usize },
        Deal { code: String },
        Push { cell: usize },
        Slide { letter: char },
        Undo,
        Redo,
        Hinted,
        Pause,
        Resume,
        Seek { ply: usize },
    }

    #[serde(tag = "game")]
    enum Picture {
        /// A character for each cell: a digit, `.` covered, `S` start, `F` flag, `X` wrong flag, `*` mine, `@` hit.
        Mines { width: usize, height: usize, cells: String },
        /// `fringes` and `rows` give each tile's colour, by its number less one.
        Slide { width: usize, height: usize, tiles: Vec<u16>, fringes: Vec<usize>, rows: Vec<usize> },
    }

    struct Frame {
        pub(crate) id: String,
        pub(crate) picture: Picture,
        pub(crate) title: String,
        pub(crate) is_daily: bool,
        pub(crate) mines: usize,
        /// The mines left, or the moves made.
        pub(crate) counter: f64,
        pub(crate) millis: f64,
        pub(crate) has_begun: bool,
        pub(crate) outcome: Option<Ending>,
        pub(crate) plies: usize,
        pub(crate) log_length: usize,
    }

    enum Ending { Won, Lost }

    #[derive(Copy)]
    enum Light { Clue, Mine, Safe, Guess, Played }

    /// Words, and the cells that they speak of.
    #[derive(Default)]
    struct Remark {
        pub(crate) sentences: Vec<String>,
        pub(crate) lights: Vec<(usize, Light)>,
    }

    struct Risks {
        /// The cell, its risk, and the risk in words, for the cells that touch a number or are certain.
        pub(crate) cells: Vec<(usize, f64, String)>,
        pub(crate) elsewhere: Option<String>,
    }

    struct Way {
        pub(crate) letters: String,
        pub(crate) is_shortest: bool,
    }

    struct Reviewed {
        pub(crate) verdict: Remark,
        pub(crate) facts: Vec<(String, String)>,
        pub(crate) notes: Vec<String>,
        /// These three have an entry for each move.
        pub(crate) moves: Vec<Remark>,
        pub(crate) graph: Vec<f64>,
        pub(crate) waits: Vec<f64>,
        pub(crate) mistakes: Vec<usize>,
        /// Exercises, each with the key of the technique that was missed.
        pub(crate) missed: Vec<(String, Option<String>)>,
    }

    struct Analysed {
        pub(crate) picture: Picture,
        /// The number of mines, if the text itself gives it.
        pub(crate) stated_mines: Option<usize>,
        pub(crate) remark: Remark,
        pub(crate) risks: Option<Risks>,
    }

    struct Posed {
        pub(crate) exercise: String,
        pub(crate) picture: Picture,
        pub(crate) task: String,
    }

    struct Judgement {
        pub(crate) is_right: bool,
        pub(crate) remark: Remark,
        pub(crate) technique: Option<String>,
    }

    /// A game's row in the browser's database. Its fields are stored, so they are never renamed.
    struct Brief {
        /// Its key, which is the game's id unless another game had that first.
        pub(crate) id: String,
        pub(crate) started: f64,
        pub(crate) width: usize,
        pub(crate) height: usize,
        pub(crate) mines: Option<usize>,
        pub(crate) no_guess: bool,
        pub(crate) origin: String,
        pub(crate) won: Option<bool>,
        pub(crate) millis: f64,
        pub(crate) assisted: bool,
        pub(crate) moves: usize,
        pub(crate) solved_bbbv: usize,
    }

    struct Filed {
        pub(crate) brief: Brief,
        pub(crate) replay: String,
    }

    /// An exercise's row in the browser's database. Its fields are stored, so they are never renamed.
    struct Practised {
        pub(crate) text: String,
        pub(crate) technique: Option<String>,
        pub(crate) misses: u32,
        pub(crate) is_solved: bool,
    }

    /// What to do with a game whose place in the database is taken.
    #[serde(tag = "type", rename_all_fields = "camelCase")]
    enum Placement {
        Known,
        Replace { game: Filed, is_news: bool },
        TryAt { key: String },
    }

    #[derive(Default)]
    struct FileContents {
        pub(crate) games: Vec<Filed>,
        /// The games that were played in Binkan and came in as someone else's, as they are if claimed.
        pub(crate) claimable: Vec<Filed>,
        pub(crate) practice: Vec<Practised>,
        pub(crate) errors: Vec<String>,
    }

    struct Overview {
        pub(crate) headings: Vec<String>,
        /// A row under the headings, and the seconds of each win.
        pub(crate) stats: Vec<(Vec<String>, Vec<f64>)>,
        /// The games as they were played, each with its board, result, time and remark.
        pub(crate) games: Vec<(Brief, [String; 4])>,
        pub(crate) most_missed: Option<String>,
    }

    struct Standing {
        pub(crate) headline: String,
        pub(crate) facts: Vec<(String, String)>,
    }

    struct Catalogue {
        /// The name, size and mines of each.
        pub(crate) levels: Vec<(String, String, usize)>,
        /// The key and name of each.
        pub(crate) techniques: Vec<(String, String)>,
    }

    #[serde(tag = "type", rename_all_fields = "camelCase")]
    enum Question {
        Deal { replay: String, cell: usize },
        Hint { replay: String },
        Odds { replay: String, ply: usize },
        Solve { replay: String },
        Review { replay: String },
        Analyse { game: GameName, text: String, mines: String },
        Fresh { technique: Option<String>, level: usize, seed: String },
        Pose { exercise: String },
        Judge { exercise: String, command: Command },
        Standing { replay: String, games: Vec<Brief> },
        Overview { games: Vec<Brief>, misses: Vec<(String, u32)> },
        Backup { games: Vec<Filed>, practice: Vec<Practised> },
    }

    /// Each has its question's name as its only key.
    enum Answer {
        Deal(String),
        Hint(Vec<Remark>),
        Odds(Risks),
        Solve(Way),
        Review(Reviewed),
        Analyse(Analysed),
        Fresh(Posed),
        Pose(Posed),
        Judge(Option<Judgement>),
        Standing(Standing),
        Overview(Overview),
        Backup(String),
    }
}
