//! The messages, each one JSON object in a WebSocket's text frame. Times are in milliseconds.

use alloc::{string::String, vec::Vec};

use binkan_locales::{Message, message};
use binkan_play::words::Wording;
use serde::{Deserialize, Serialize};

use crate::{Setup, limits};

pub const VERSION: u32 = 1;

/// It is never given to another player of the room.
pub type SeatNumber = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Join {
    pub version: u32,
    /// With none, a new room is made.
    pub room: Option<String>,
    #[serde(default)]
    pub name: String,
    /// From an earlier welcome, to have that seat again.
    pub token: Option<String>,
    #[serde(default)]
    pub watch: bool,
}

impl Join {
    pub fn new(room: Option<String>, name: String, watch: bool) -> Self {
        Self { version: VERSION, room, name, token: None, watch }
    }
}

/// What a client says. Each has the same effect however often it arrives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Join(Join),
    /// Lines of a replay's log. `from` is the number of lines before them.
    Moves {
        round: u32,
        from: usize,
        lines: Vec<String>,
    },
    /// What the client has of the room, a board and the results. It is sent whatever it lacks.
    Sync {
        room: u64,
        board: u32,
        results: u64,
    },
    Leave,
    // The rest are the host's.
    Setup(Setup),
    Start {
        round: u32,
    },
    End {
        round: u32,
    },
    Remove {
        seat: SeatNumber,
    },
}

/// What the server says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum News {
    /// `address` is where others reach the page, if the client has come by one that they cannot use.
    Welcome {
        room: String,
        seat: SeatNumber,
        token: String,
        address: Option<String>,
    },
    Room(RoomView),
    /// The player's own game so far. `elapsed` is the round's clock, until the round is over.
    Board {
        round: u32,
        replay: String,
        elapsed: Option<u64>,
        is_first: bool,
    },
    /// So many of the player's lines are accepted. `progress` has each racer's seat and percentage.
    Ack {
        round: u32,
        count: usize,
        elapsed: Option<u64>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        progress: Vec<(SeatNumber, usize)>,
    },
    /// The games of the round that ended last, each as a challenge's code with its seat.
    Results {
        serial: u64,
        round: u32,
        entries: Vec<(SeatNumber, String)>,
    },
    Closed {
        cause: Cause,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    /// It grows with each change, so a view that comes late can be told from a new one.
    pub serial: u64,
    pub phase: Phase,
    /// It counts every round of the room, and `number` only those since the points were last cleared.
    pub round: u32,
    pub number: u32,
    pub setup: Setup,
    pub host: SeatNumber,
    /// What is left of the countdown.
    pub countdown: u64,
    /// The one with most points first.
    pub players: Vec<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Countdown,
    Racing,
    Ended,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub seat: SeatNumber,
    pub name: String,
    pub online: bool,
    pub watching: bool,
    pub points: usize,
    /// How this round ended for them, once it has.
    pub finish: Option<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    pub won: bool,
    pub lost: bool,
    pub time: u64,
    pub percent: usize,
    pub unconfirmed: bool,
}

/// Why the server ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Version,
    NoRoom,
    RoomFull,
    TooManyRooms,
    BadName,
    BadSetup,
    Nonsense,
    TooLarge,
    TooFast,
    TooSlow,
    Silent,
    IllegalMove,
    ImpossibleTime,
    TooManyMoves,
    Removed,
    Elsewhere,
    Idle,
    Shutdown,
}

impl Cause {
    /// Whether a client that comes back by itself would be welcome.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::TooSlow | Self::Silent | Self::TooFast)
    }
}

impl Wording for Cause {
    fn wording(&self) -> Message {
        match self {
            Self::Version => message!("race-other-version"),
            Self::NoRoom => message!("race-no-room"),
            Self::RoomFull => {
                message!("race-room-full", players = limits::PLAYERS, watchers = limits::WATCHERS)
            }
            Self::TooManyRooms => message!("race-too-many-rooms"),
            Self::BadName => message!("name-length", most = binkan_play::contest::LONGEST_NAME),
            Self::BadSetup | Self::Nonsense | Self::TooLarge | Self::TooFast => {
                message!("race-not-understood")
            }
            Self::TooSlow | Self::Silent => message!("race-connection-slow"),
            Self::IllegalMove | Self::ImpossibleTime => message!("race-move-refused"),
            Self::TooManyMoves => message!("race-too-many-moves", most = limits::MOVES_IN_A_GAME),
            Self::Removed => message!("race-removed"),
            Self::Elsewhere => message!("race-elsewhere"),
            Self::Idle => message!("race-idle"),
            Self::Shutdown => message!("race-shutdown"),
        }
    }
}

fn to_text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message holds only strings, numbers and lists")
}

impl Request {
    /// Another version's `join` may have any other fields, and is still told apart from nonsense.
    pub fn read(text: &str) -> Result<Self, Cause> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        match serde_json::from_str(text) {
            _ if text.len() > limits::MESSAGE_BYTES => Err(Cause::TooLarge),
            Ok(Self::Join(join)) if join.version != VERSION => Err(Cause::Version),
            Ok(request) => Ok(request),
            Err(_)
                if serde_json::from_str(text).is_ok_and(|it: Versioned| it.version != VERSION) =>
            {
                Err(Cause::Version)
            }
            Err(_) => Err(Cause::Nonsense),
        }
    }

    pub fn to_text(&self) -> String {
        to_text(self)
    }
}

impl News {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn to_text(&self) -> String {
        to_text(self)
    }
}
