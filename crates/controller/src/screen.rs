//! What a face draws. A cell is its index in reading order.

use binkan_play::{Millis, words::Fact};

use crate::{Action, Command, Route, board::remark::Remark, prelude::*};

json_types! {
    #[derive(Default)]
    pub struct Screen {
        pub route: Route,
        /// Which of the five places it belongs to.
        pub place: Route,
        pub layout: Layout,
        pub title: Message,
        /// A game's title without what its tab says already, for where there is little room.
        pub short_title: Message,
        pub menus: Vec<Menu>,
        pub stage: Option<Stage>,
        /// Another game on the stage's board, to show beside it.
        pub beside: Option<Stage>,
        /// The coach's, the most important first.
        pub words: Vec<Words>,
        /// What can be done now, and which of those are switched on.
        pub actions: Vec<Action>,
        pub switched_on: Vec<Action>,
        /// Those of the actions that are worth a button now.
        pub tools: Vec<Action>,
        /// What the player most likely wants next.
        pub primary: Option<Action>,
        /// The actions that are called something other than their usual label here.
        pub labels: Vec<(Action, Message)>,
        /// What help says that the keys cannot. A line is a paragraph.
        pub help: Message,
        /// What the page's address should have after its `#`, where the route's name is not enough.
        pub address: Option<String>,
        /// A link that brings others here, to show with its QR code.
        pub invitation: Option<String>,
        pub editor: Option<Editor>,
        pub records: Option<Records>,
        /// A form or a panel covers everything else, until it is answered or the player goes back.
        pub form: Option<Form>,
        pub panel: Option<Panel>,
        /// The arrows move tiles, or a cursor among them, so the keys are those of a sliding board.
        pub is_sliding: bool,
        /// The warning that something is not being saved. It belongs on every screen.
        pub not_saving: Option<Message>,
    }

    #[derive(Copy, Eq, Default)]
    pub enum Layout {
        /// Words and menus alone.
        #[default]
        Menus,
        /// A board, or the room for one that is on its way.
        Board,
        Records,
    }

    #[derive(Default)]
    pub struct Panel {
        pub title: Message,
        /// It goes above the menus, and the note below them.
        pub lead: Message,
        pub menus: Vec<Menu>,
        pub note: Message,
        /// Details, which a face may fold away under their heading.
        pub list: Vec<Message>,
        pub list_heading: Message,
        /// An address on the page, after its `#`, to show as a link and as a QR code.
        pub link: Option<String>,
    }

    pub struct Menu {
        pub kind: MenuKind,
        pub heading: Message,
        pub choices: Vec<Choice>,
    }

    #[derive(Copy, Eq)]
    pub enum MenuKind {
        /// One of its choices is the current one.
        Picker,
        /// Each leads somewhere.
        Links,
        Brushes,
        /// Numbers to enter. The chosen ones are used up.
        Keypad,
        /// What the first unsure cell may show. Its chosen one is what was read, and its last accepts all.
        Corrections,
        /// Likely numbers of mines.
        Counts,
        /// A picker that shows only its current choice until it is opened.
        Select,
        /// A row of a calendar. Its chosen day is today.
        Week,
        /// The one thing to do next in Learn.
        Next,
        /// A course's lessons in order, each with its card.
        Path,
        /// Links that go before the coach's words, such as those for a first visit.
        Welcome,
        /// Each choice is a row, with its result as the detail. The chosen rows are the player's own.
        Table,
    }

    pub struct Choice {
        pub label: Message,
        pub detail: Message,
        /// Milliseconds since 1970, for the face to write in the player's time zone.
        pub date: Option<f64>,
        pub is_chosen: bool,
        pub command: Command,
        pub card: Option<Box<Card>>,
        /// How far a row's player has come, from 0 to 1.
        pub progress: Option<f64>,
    }

    /// What a choice on Learn's path shows of its lesson.
    pub struct Card {
        /// Its first board, and the cells there that it is about.
        pub picture: Picture,
        pub marked: Vec<usize>,
        pub is_done: bool,
        /// How well its puzzles have gone, once some were tried.
        pub mastery: Option<Bar>,
        /// The way to those puzzles, if the lesson teaches a technique.
        pub puzzles: Option<Choice>,
    }

    #[derive(Copy, Eq)]
    pub enum Finish { Won, Record, Lost }

    pub struct Stage {
        /// It changes when the board is another, and not when a move is made on it.
        pub name: String,
        pub picture: Picture,
        pub lights: Vec<(usize, Light)>,
        /// The cells that the coach's sentence speaks of.
        pub shaded: Vec<usize>,
        /// The cells that may have been misread from a screenshot, the one in hand first.
        pub unsure: Vec<usize>,
        /// What the coach calls some cells.
        pub letters: Vec<(usize, char)>,
        /// A cell, and the number of the tile that must go there. 0 asks which tile is there.
        pub targets: Vec<(usize, usize)>,
        /// A cell, its chance of a mine, and that in words.
        pub risks: Vec<(usize, f64, String)>,
        /// Cells in order, each with how much of the game's time went on it, from 0 to 1.
        pub heat: Vec<(usize, f64)>,
        pub cursor: Option<usize>,
        /// The cell that must be in view.
        pub focus: Option<usize>,
        /// The cells that a held button presses in.
        pub pressed: Vec<usize>,
        /// A face marks the moment at which this comes.
        pub finish: Option<Finish>,
        pub is_paused: bool,
        /// The clock has stopped for something that covers the board, so none of it may show.
        pub is_hidden: bool,
        /// The tiles all look alike.
        pub is_blind: bool,
        pub gauges: Vec<Gauge>,
        /// How far the player has come on this board, and then those whom they race.
        pub rivals: Vec<Bar>,
        pub graph: Option<Graph>,
        /// Where the pointer has just been, in cells from the top left corner. It is at the last.
        pub trail: Vec<(f64, f64)>,
    }

    #[serde(tag = "game")]
    pub enum Picture {
        /// A character for each cell: a digit, `.` covered, `S` start, `F` flag, `X` wrong flag,
        /// `*` mine, `@` hit, `?` question mark.
        Mines { width: usize, height: usize, cells: String },
        /// `fringes`, `rows` and `halves` give each tile's colour, by its number less one.
        Slide { width: usize, height: usize, tiles: Vec<usize>, fringes: Vec<usize>, rows: Vec<usize>, halves: Vec<Option<usize>> },
    }

    #[derive(Copy, Eq)]
    pub enum Light {
        Clue, Mine, Safe, Guess, Played,
        /// What would follow from something that a proof only supposes.
        SupposedMine, SupposedSafe,
    }

    pub struct Gauge {
        pub kind: GaugeKind,
        pub value: Message,
        /// The value with what it counts, for where there is no icon.
        pub phrase: Message,
    }

    #[derive(Copy, Eq)]
    pub enum GaugeKind {
        Assisted, Flags, Moves, Rate, Clock, Count, Speed,
        /// Live 3BV/s, which the player has asked for.
        Pace,
        /// The face that starts a new game. Its value is `calm`, `wary`, `won` or `lost`.
        Face,
    }

    /// A game's course. Where it is long, a bar stands for several moves.
    pub struct Graph {
        /// A height from 0 to 1, and whether there is a mistake.
        pub bars: Vec<(f64, bool)>,
        /// For each bar, the pace from 0 to 1 and whether a click was wasted. It may be empty.
        pub pace: Vec<(f64, bool)>,
        /// What the pace's 1 stands for.
        pub legend: Message,
        pub ply: usize,
        pub plies: usize,
    }

    pub enum Words {
        Won(Message),
        Lost(Message),
        /// What to do next, large enough to follow at arm's length.
        Step(Message),
        Lead(Message),
        Plain(Message),
        Quiet(Message),
        Problem(Message),
        /// News of the last command, which the next one clears.
        Notice(Message),
        /// For a player who cannot see the board.
        Spoken(Message),
        Thinking,
        /// The place for a face to say how its pointer plays.
        Controls,
        Facts(Vec<Fact>),
        /// Rows under a row of headings. It is for a face with room beside the board, until the game ends.
        Table(Vec<Vec<Message>>),
        /// Something to do next, under this label.
        Offer(Action, Message),
    }

    /// The analysis board as text.
    #[derive(Default)]
    pub struct Editor {
        pub text: String,
        /// `None` for the sliding puzzle, and where the text itself gives their number.
        pub mines: Option<String>,
        /// What is wrong with that number.
        pub problem: Option<Message>,
        /// The number is what the player is asked for next.
        pub is_asking_count: bool,
        /// The board is the one that was last read from a screenshot.
        pub is_scanned: bool,
    }

    #[derive(Default)]
    pub struct Records {
        /// They have no values.
        pub headings: Vec<Fact>,
        /// Progress has a row for each kind of board, and the history a row for each game.
        pub boards: Vec<Vec<Message>>,
        pub games: Vec<Listed>,
        /// The board that the advice and the charts are of.
        pub focus: usize,
        pub advice: Vec<Choice>,
        pub charts: Vec<Chart>,
    }

    pub struct Listed {
        pub command: Command,
        /// `None` for a game that is removed, whose command brings it back.
        pub removal: Option<Command>,
        /// It is there for a game that the player has claimed.
        pub unclaiming: Option<Command>,
        /// The ID that the command line knows it by.
        pub number: Option<u32>,
        pub date: Option<f64>,
        pub cells: Vec<Message>,
        pub is_won: bool,
    }

    pub struct Chart {
        pub title: Message,
        /// What it shows.
        pub note: Message,
        pub plot: Plot,
    }

    pub enum Plot {
        /// Points and records go from 0 to 1 both ways. The range names the bottom and the top.
        Line { points: Vec<(f64, f64)>, records: Vec<(f64, f64)>, range: (Message, Message), dates: (Option<f64>, Option<f64>) },
        /// Likewise, with the newest point first. `across` names the left and the right, and `fit` has a line's two ends.
        Dots { points: Vec<(f64, f64)>, fit: Vec<(f64, f64)>, range: (Message, Message), across: (Message, Message) },
        Bars(Vec<Bar>),
    }

    pub struct Bar {
        pub label: Message,
        /// From 0 to 1.
        pub length: f64,
        pub figures: Message,
    }

    pub struct Form {
        pub title: Message,
        pub notes: Vec<Message>,
        pub fields: Vec<Field>,
        /// What submits it.
        pub button: Message,
    }

    pub struct Field {
        pub label: Message,
        pub value: String,
        pub problem: Option<Message>,
        pub is_number: bool,
    }
}

impl Screen {
    /// Gives buttons to those of these that can be done now.
    pub(crate) fn offer_tools(&mut self, wanted: &[Action]) {
        let can = |tool: &Action| {
            self.actions.contains(if *tool == Action::FlagMode { &Action::Flag } else { tool })
        };
        self.tools = wanted.iter().copied().filter(can).collect();
    }

    pub fn label(&self, action: Action) -> Message {
        let own = self.labels.iter().find(|(renamed, _)| *renamed == action);
        own.map_or_else(|| action.label(), |(_, label)| label.clone())
    }
}

impl Words {
    /// Paragraphs, of which the first stands out.
    pub(crate) fn paragraphs(all: impl IntoIterator<Item = Message>) -> Vec<Self> {
        let styled = |(index, said)| if index == 0 { Self::Lead(said) } else { Self::Plain(said) };
        all.into_iter().enumerate().map(styled).collect()
    }

    /// The sentence, if it is one that is shown.
    pub(crate) fn shown_mut(&mut self) -> Option<&mut Message> {
        match self {
            Self::Won(said)
            | Self::Lost(said)
            | Self::Lead(said)
            | Self::Step(said)
            | Self::Notice(said) => Some(said),
            Self::Plain(said) | Self::Quiet(said) | Self::Problem(said) => Some(said),
            _ => None,
        }
    }

    pub fn sentence(&self) -> Option<&Message> {
        match self {
            Self::Won(said) | Self::Lost(said) | Self::Lead(said) | Self::Step(said) => Some(said),
            Self::Plain(said) | Self::Quiet(said) | Self::Problem(said) => Some(said),
            _ => None,
        }
    }
}

impl Menu {
    pub(crate) fn new(
        kind: MenuKind,
        heading: impl Into<Message>,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        Self { kind, heading: heading.into(), choices: choices.into_iter().collect() }
    }
}

impl Choice {
    pub(crate) fn new(label: impl Into<Message>, command: impl Into<Command>) -> Self {
        let command = command.into();
        Self {
            label: label.into(),
            detail: Message::default(),
            date: None,
            is_chosen: false,
            card: None,
            progress: None,
            command,
        }
    }

    pub(crate) fn detailed(self, detail: impl Into<Message>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub(crate) fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }
}

impl Stage {
    pub(crate) fn new(name: impl Into<String>, picture: Picture) -> Self {
        Self {
            name: name.into(),
            focus: picture.blank(),
            picture,
            lights: Vec::new(),
            shaded: Vec::new(),
            unsure: Vec::new(),
            letters: Vec::new(),
            targets: Vec::new(),
            risks: Vec::new(),
            heat: Vec::new(),
            cursor: None,
            pressed: Vec::new(),
            finish: None,
            is_paused: false,
            is_hidden: false,
            is_blind: false,
            gauges: Vec::new(),
            rivals: Vec::new(),
            graph: None,
            trail: Vec::new(),
        }
    }

    /// The last light is the one that matters most, so the view goes to it.
    pub(crate) fn light(&mut self, lights: Vec<(usize, Light)>) {
        self.focus = lights.last().map(|&(cell, _)| cell).or(self.focus);
        self.lights = lights;
    }

    pub(crate) fn point_at(&mut self, cursor: usize) {
        (self.cursor, self.focus) = (Some(cursor), Some(cursor));
    }

    /// The view follows the cursor, unless a proof is being stepped through.
    pub(crate) fn show(&mut self, cursor: usize, remark: Option<&Remark>) -> Option<Vec<Words>> {
        self.point_at(cursor);
        let words = remark?.draw(self);
        if !remark?.is_turned() {
            self.point_at(cursor);
        }
        Some(words)
    }
}

impl Bar {
    pub(crate) fn of_share(label: Message, share: binkan_play::contest::Share) -> Self {
        Self { label, length: share.fraction(), figures: format!("{}%", share.percent()).into() }
    }
}

impl Gauge {
    pub(crate) fn new(
        kind: GaugeKind,
        value: impl Into<Message>,
        phrase: impl Into<Message>,
    ) -> Self {
        Self { kind, value: value.into(), phrase: phrase.into() }
    }

    pub(crate) fn of_mines(left: i64) -> Self {
        Self::new(GaugeKind::Flags, left.to_string(), message!("mines-left-left", left))
    }

    pub(crate) fn of_time(time: Millis) -> Self {
        Self::of_clock(format!("{}:{:02}", time.0 / 60_000, time.0 / 1000 % 60))
    }

    pub(crate) fn of_hundredths(time: Millis) -> Self {
        Self::of_clock(format!(
            "{}:{:02}.{:02}",
            time.0 / 60_000,
            time.0 / 1000 % 60,
            time.0 / 10 % 100
        ))
    }

    fn of_clock(clock: String) -> Self {
        Self::new(GaugeKind::Clock, clock.clone(), clock)
    }
}
