//! What a face can say. A cell is its index in reading order.

use binkan_saved::{Setting, Settings, StorageReply, Trouble};

use crate::{Action, Answer, PlaceCommand, Route, prelude::*};

json_types! {
    pub enum Command {
        Go(Route),
        /// What follows the `#` of the page's address.
        Visit(String),
        Paste(String),
        /// The values of the form's fields.
        Submit(Vec<String>),
        /// A setting, and the name of one of its choices.
        Set(Setting, String),
        ResetKeys,
        /// An action by its key, with the cell that the mouse is over.
        Key(Action, Option<usize>),
        /// It goes to the place that is in view.
        Input(Input),
        /// It goes to the place that it names, wherever the player is.
        Place(PlaceCommand),
        System(System),
    }

    /// What the player does with keys, buttons and a board.
    #[derive(Copy)]
    pub enum Input {
        Act(Action),
        /// A key that is no action's.
        Type(char),
        /// Buttons are numbered as in a browser. A cell of `None` is outside the board.
        Press { button: u8, cell: Option<usize> },
        Release { button: u8, cell: Option<usize> },
        /// The pointer has moved with a button held.
        Drag(Option<usize>),
        /// The pointer has moved over a sliding board with no button held.
        Hover(Option<usize>),
        /// Opens, chords, slides, answers or paints.
        Choose(usize),
        Flag(usize),
        /// A flag, or on an open cell a chord.
        Mark(usize),
        /// A place on the stage's graph.
        Seek(usize),
        /// A move by its name, as the console takes it. One that cannot be made gets a notice.
        #[serde(skip)]
        Make(binkan_mines::Move),
    }

    /// News that does not come from the player.
    pub enum System {
        /// Whether the player can see the screen. The clock runs only while they can.
        Seen(bool),
        /// The time that [`Effect::Wake`](crate::Effect::Wake) asked for has come.
        Tick,
        Answer {
            ticket: u32,
            #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
            answer: Answer,
        },
        Stored { ticket: u32, reply: StorageReply },
        /// The face could not do a task or a storage request. It may be asked again.
        Failed { ticket: u32, cause: Message },
        /// Another window has changed a setting, or something else that was remembered.
        Remembered { key: String, value: String },
        /// The settings have been read again, after an import that restored some.
        #[serde(skip)]
        Settings(Box<Settings>),
        /// Games in progress cannot be written, or now can again.
        Saving(Option<Trouble>),
        /// The page has come from a server that has race rooms, at this address.
        Served(String),
        Socket(SocketNews),
        /// The program is ending.
        Leave,
    }

    pub enum SocketNews {
        Opened,
        Received(String),
        /// With the cause, if the face knows one.
        Closed(Message),
    }
}

impl System {
    pub fn of_storage(ticket: u32, reply: Result<StorageReply, Message>) -> Self {
        match reply {
            Ok(reply) => Self::Stored { ticket, reply },
            Err(cause) => Self::Failed { ticket, cause },
        }
    }
}

impl From<Route> for Command {
    fn from(route: Route) -> Self {
        Self::Go(route)
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Input(Input::Act(action))
    }
}

impl From<Input> for Command {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<System> for Command {
    fn from(news: System) -> Self {
        Self::System(news)
    }
}
