//! What a face can say. A cell is its index in reading order.

use binkan_play::{
    GameName, Millis,
    keeping::{ImportReport, Mark},
};

use crate::{Action, Answer, Trouble, prelude::*};

/// When a command was given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// On a clock that never runs backwards.
    pub clock: Millis,
    /// Milliseconds since 1970, in UTC.
    pub date: u64,
    /// The minutes by which the player's clock is ahead of UTC.
    pub utc_offset: i32,
}

messages! {


    /// A screen. `Home` is the full screen's list of the five places, which the page has as tabs.
    #[derive(Copy, Eq, Default)]
    pub enum Route { #[default] Home, Mines, Slide, Learn, Lesson, Practice, Daily, Analysis, Progress, History, Claim, Review }

    /// A size of board. With no mines it is the sliding puzzle's.
    #[derive(Copy, Eq)]
    pub struct Kind {
        pub width: usize,
        pub height: usize,
        pub mines: Option<usize>,
    }

    #[serde(rename_all_fields = "camelCase")]
    pub enum Command {
        Go(Route),
        /// What follows the `#` of the page's address.
        Visit(String),
        Act(Action),
        /// A key that is no action's.
        Type(char),
        Paste(String),

        /// Buttons are numbered as in a browser. A cell of `None` is outside the board.
        Press { button: u8, cell: Option<usize> },
        Release { button: u8, cell: Option<usize> },
        /// The pointer has moved with a button held.
        Drag(Option<usize>),
        /// The pointer has moved over a sliding board, where the player has chosen to play so.
        Hover(Option<usize>),
        /// Opens, chords, slides, answers or paints.
        Choose(usize),
        Flag(usize),
        /// A flag, or on an open cell a chord.
        Mark(usize),
        /// A move by its name, as the console takes it. One that cannot be made gets a notice.
        #[serde(skip)]
        Make(binkan_mines::Move),

        Start(Kind),
        /// Switches no-guess boards on, and starts one.
        StartNoGuess(Kind),
        Daily(GameName),
        /// The board of a past day, counted from 1970.
        DailyOf(GameName, u32),
        Custom(GameName),
        /// The values of the form's fields.
        Submit(Vec<String>),
        NoGuess(bool),
        /// Opens the panel for size and mode.
        Modes(GameName),
        Mode { game: GameName, mode: String, no_guess: bool },
        /// The set that sliding solves go into, or with no name none.
        Set(String),
        NameSet,
        /// A waiting game, by its journal's key.
        Continue(String),
        /// A game that the command line has set up, as replay text.
        Play(String),

        /// A game of the history, by its key.
        Recall(String),
        /// Replay text. A game that is being watched plays from its start.
        Review { replay: String, is_watched: bool },
        Seek(usize),

        /// The kind of board whose insights are shown, by its place among the records.
        Focus(usize),
        /// A piece of advice, by its place.
        Follow(usize),
        /// One of the history's filters, and a choice of it, by their places.
        Narrow(usize, usize),
        /// The games that have a player's name, or have none, become the player's own or stop being so.
        Claim { player: Option<String>, is_own: bool },
        ClaimAll,
        /// Says something of games of the history, by their keys.
        MarkGames { keys: Vec<String>, mark: Mark },

        /// The game that Learn and the calendar are of.
        Learn(GameName),
        /// By its key.
        Lesson(String),
        /// `mistakes`, a game's name, a technique's key, or `run.` and a game's name.
        Practise(String),
        /// A page of the calendar, counted back from today's.
        Calendar(u32),

        Analyse(GameName),
        Edit { text: String, mines: String },
        Empty(Kind),
        Brush(char),
        /// What was read from a screenshot, and the cells that the player should check.
        Scan { rows: String, unsure: Vec<usize> },
        /// What the unsure cell in hand shows. With nothing, all of them were read right.
        Correct(Option<char>),

        /// Whether the player can see the screen. The clock runs only while they can.
        Seen(bool),
        /// The time that [`Effect::Wake`](crate::Effect::Wake) asked for has come.
        Tick,
        Answer { ticket: u32, answer: Answer },
        /// Another window has changed something that was remembered.
        Remembered { key: String, value: String },
        /// The face has imported files that the player chose in its own way.
        Imported(ImportReport),
        /// Games in progress cannot be written, or now can again.
        Saving(Option<Trouble>),
        /// The program is ending.
        Leave,
    }
}

impl From<GameName> for Route {
    fn from(game: GameName) -> Self {
        match game {
            GameName::Mines => Self::Mines,
            GameName::Slide => Self::Slide,
        }
    }
}

impl Route {
    const ADDRESSES: [(Self, &str); 11] = [
        (Self::Mines, "mines"),
        (Self::Slide, "slide"),
        (Self::Learn, "learn"),
        (Self::Lesson, "lesson"),
        (Self::Practice, "practice"),
        (Self::Daily, "daily"),
        (Self::Analysis, "analysis"),
        (Self::Progress, "progress"),
        (Self::History, "history"),
        (Self::Claim, "claim"),
        (Self::Review, "review"),
    ];

    /// The five places.
    pub const PLACES: [Self; 5] =
        [Self::Mines, Self::Slide, Self::Learn, Self::Analysis, Self::Progress];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ADDRESSES.iter().find(|(_, known)| *known == name).map(|(route, _)| *route)
    }

    /// Whether it has only words and menus, and no board or table.
    pub fn is_menus(self) -> bool {
        matches!(self, Self::Home | Self::Learn | Self::Daily | Self::Claim)
    }

    pub(crate) fn is_of_progress(self) -> bool {
        matches!(self, Self::Progress | Self::History | Self::Claim)
    }

    pub(crate) fn game(self) -> Option<GameName> {
        GameName::ALL.into_iter().find(|&game| Route::from(game) == self)
    }

    pub fn label(self, lang: Lang) -> &'static str {
        match self {
            Self::Home => lang.pick("빈칸", "Binkan"),
            Self::Mines => lang.pick("지뢰찾기", "Mines"),
            Self::Slide => lang.pick("숫자퍼즐", "Slide"),
            Self::Learn => lang.pick("배우기", "Learn"),
            Self::Lesson => lang.pick("수업", "Lesson"),
            Self::Practice => lang.pick("연습", "Practice"),
            Self::Daily => lang.pick("오늘의 판", "Daily"),
            Self::Analysis => lang.pick("분석", "Analysis"),
            Self::Progress => lang.pick("내 실력", "Progress"),
            Self::History => lang.pick("전적", "History"),
            Self::Claim => lang.pick("내가 한 게임 고르기", "Which games are yours?"),
            Self::Review => lang.pick("복기", "Review"),
        }
    }
}
