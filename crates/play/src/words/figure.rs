//! The figures that describe a game, each with its label and its meaning.

#[cfg(feature = "typescript")]
use alloc::string::{String, ToString};

use binkan_locales::{Message, message};

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fact {
    pub label: Message,
    pub value: Message,
    /// It is empty where the label explains itself.
    pub meaning: Message,
}

impl Fact {
    pub fn new(label: Message, value: Message) -> Self {
        Self { label, value, meaning: Message::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Board,
    Result,
    Player,
    Games,
    WinRate,
    Best,
    Mean,
    AverageOfFive,
    AverageOfTwelve,
    Streak,
    Time,
    Moves,
    MovesASecond,
    Bbbv,
    BbbvASecond,
    Clicks,
    Efficiency,
    Accuracy,
    Luck,
    EstimatedTime,
    Rqp,
    Stnb,
    Zini,
    FewestClicks,
    FewestClicksFound,
    WastedClicks,
    WrongFlags,
    FewestMoves,
    BestKnown,
    LowerBound,
    WastedMoves,
    KnownWaste,
}

impl Figure {
    pub fn is(self, value: impl Into<Message>) -> Fact {
        let (label, meaning) = self.label_and_meaning();
        Fact { label, value: value.into(), meaning }
    }

    pub fn label(self) -> Message {
        self.label_and_meaning().0
    }

    fn label_and_meaning(self) -> (Message, Message) {
        let plain = |label| (label, Message::default());
        match self {
            Self::Board => plain(message!("figure-board")),
            Self::Result => plain(message!("figure-result")),
            Self::Player => plain(message!("figure-player")),
            Self::Games => plain(message!("figure-games")),
            Self::WinRate => plain(message!("figure-win-rate")),
            Self::Best => plain(message!("figure-best")),
            Self::Mean => plain(message!("figure-mean")),
            Self::AverageOfFive => (message!("figure-ao5"), message!("meaning-ao5")),
            Self::AverageOfTwelve => (message!("figure-ao12"), message!("meaning-ao12")),
            Self::Streak => (message!("figure-streak"), message!("meaning-streak")),
            Self::Time => plain(message!("figure-time")),
            Self::Moves => plain(message!("figure-moves")),
            Self::MovesASecond => plain(message!("figure-move-rate")),
            Self::Bbbv => ("3BV".into(), message!("meaning-3bv")),
            Self::BbbvASecond => ("3BV/s".into(), message!("meaning-3bv-rate")),
            Self::Clicks => (message!("figure-clicks"), message!("meaning-clicks")),
            Self::Efficiency => (message!("figure-efficiency"), message!("meaning-efficiency")),
            Self::Accuracy => (message!("figure-accuracy"), message!("meaning-accuracy")),
            Self::Luck => plain(message!("figure-luck")),
            Self::EstimatedTime => (message!("figure-estimate"), message!("meaning-estimate")),
            Self::Rqp => ("RQP".into(), message!("meaning-rqp")),
            Self::Stnb => ("STNB".into(), message!("meaning-stnb")),
            Self::Zini => ("ZiNi".into(), message!("meaning-zini")),
            Self::FewestClicks => {
                (message!("figure-fewest-clicks"), message!("meaning-fewest-clicks"))
            }
            Self::FewestClicksFound => {
                (message!("figure-fewest-found"), message!("meaning-fewest-found"))
            }
            Self::WastedClicks => {
                (message!("figure-wasted-clicks"), message!("meaning-wasted-clicks"))
            }
            Self::WrongFlags => (message!("figure-wrong-flags"), message!("meaning-wrong-flags")),
            Self::FewestMoves => plain(message!("figure-fewest-moves")),
            Self::BestKnown => (message!("figure-best-known"), message!("meaning-best-known")),
            Self::LowerBound => (message!("figure-lower-bound"), message!("meaning-lower-bound")),
            Self::WastedMoves => {
                (message!("figure-wasted-moves"), message!("meaning-wasted-moves"))
            }
            Self::KnownWaste => (message!("figure-known-waste"), message!("meaning-known-waste")),
        }
    }
}
