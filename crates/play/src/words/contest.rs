//! What to say of entries, and of two games side by side.

use alloc::{format, string::String, vec::Vec};

use binkan_formats::ChallengeFault;
use binkan_locales::{Message, message};

use super::{Wording, moves};
use crate::{
    Millis, Origin, Outcome, Replay,
    contest::{Course, Entry, LONGEST_NAME, Stretch},
    set_name,
};

impl Wording for ChallengeFault {
    fn wording(&self) -> Message {
        match self {
            Self::CutShort => message!("challenge-cut-short"),
            Self::Damaged => message!("challenge-damaged"),
            Self::Version => message!("challenge-of-later-version"),
            Self::TooLong => message!("challenge-too-long"),
            Self::TooMany => message!("challenge-too-many"),
            Self::IllegalMove => message!("challenge-illegal-move"),
            Self::AgainstTheRule => message!("challenge-against-rule"),
            Self::TooLargeToRule => message!("challenge-too-large-to-rule"),
            Self::NoFirstMove => message!("challenge-no-first-move"),
            Self::BadName => message!("name-length", most = LONGEST_NAME),
        }
    }
}

/// A player's name as it is kept, or the sentence that says what one is.
pub fn read_name(typed: &str) -> Result<String, Message> {
    let name = set_name(typed).filter(|name| name.chars().count() <= LONGEST_NAME);
    name.ok_or_else(|| ChallengeFault::BadName.wording())
}

impl Entry {
    /// The board and the mode, or the daily's date.
    pub fn title(&self) -> Message {
        match self.replay.daily_of() {
            Some(day) => Replay {
                day: Some(day),
                ..Replay::new(self.replay.game.retried(), Origin::Chosen, self.replay.stamp)
            }
            .title(),
            None => self.replay.group().wording(),
        }
    }

    fn amount(&self, score: u64) -> Message {
        if self.summary.mode.is_timed() { Millis(score).wording() } else { moves(score as usize) }
    }

    /// A win's time or moves, or else how far it came, and then its marks.
    pub fn result(&self) -> Message {
        let percent = self.share.percent();
        let result = match self.summary.outcome {
            Some(Outcome::Won) => self.amount(self.score()),
            Some(Outcome::Lost) => message!("entry-lost-at", percent),
            None => message!("entry-stopped-at", percent),
        };
        Message::parts([result].into_iter().chain(self.marks()))
    }

    pub fn marks(&self) -> Vec<Message> {
        let marks = [
            self.summary.assisted.then(|| message!("assisted")),
            self.is_second_try().then(|| message!("entry-second-try")),
            self.summary.interrupted.then(|| message!("interrupted")),
            self.is_unconfirmed.then(|| message!("entry-unconfirmed")),
        ];
        marks.into_iter().flatten().collect()
    }

    /// What a friend reads before playing. It gives nothing of the board away.
    pub fn invitation(&self) -> Message {
        let name = &self.name;
        let said = match self.summary.won() {
            true => message!("rival-won", name, score = self.amount(self.score())),
            false => message!("rival-did-not-win", name, percent = self.share.percent()),
        };
        let marks = Message::parts(self.marks());
        if marks.is_empty() { said } else { message!("with-marks", said, name, marks) }
    }

    /// Who won, said to the player whose entry this is.
    pub fn against(&self, rival: &Self) -> Message {
        let (name, order) = (&rival.name, self.standing().cmp(&rival.standing()));
        let (ahead, own, theirs) =
            (u8::from(order.is_lt()), self.share.percent(), rival.share.percent());
        match (self.summary.won(), rival.summary.won()) {
            _ if order.is_eq() => message!("versus-tie", name),
            _ if self.is_clean() != rival.is_clean() => message!("versus-marked", ahead, name),
            (true, true) => message!(
                "versus-margin",
                ahead,
                name,
                margin = self.amount(self.score().abs_diff(rival.score()))
            ),
            (false, false) => message!("versus-further", ahead, name, own, theirs),
            _ => message!("versus-one-cleared", ahead, name, percent = own.min(theirs)),
        }
    }
}

/// One of two games that are compared. With no name it is the player's own.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub name: Option<&'a str>,
    pub course: &'a Course,
}

impl Side<'_> {
    pub fn label(self) -> Message {
        self.name.map_or(message!("you"), Message::text)
    }

    /// A time, or moves in the mode that counts those.
    pub fn length(self, length: u64) -> Message {
        self.course.as_moves(length).map_or_else(|| Millis(length).wording(), moves)
    }
}

/// Where the lead changed for the last time.
pub fn lead(sides: [Side; 2]) -> Option<Message> {
    let lead = sides[0].course.lead_over(sides[1].course)?;
    let leader = sides[usize::from(!lead.is_first)];
    let (own, name) = (u8::from(leader.name.is_none()), leader.label());
    Some(match lead.taken_at {
        None => message!("never-behind", own, name),
        // Passing a game that was already lost or left is no turning point.
        Some(at) if at > sides[usize::from(lead.is_first)].course.end().at => return None,
        Some(at) => message!(
            "took-the-lead",
            own,
            name,
            time = leader.length(at),
            percent = leader.course.share_at(at).percent()
        ),
    })
}

impl Stretch {
    pub fn wording(&self, sides: [Side; 2]) -> Message {
        let (quicker, gain) = self.gain();
        let (side, part) =
            (sides[quicker], format!("{}–{}%", self.from.percent(), self.to.percent()));
        message!(
            "stretch-gain",
            part,
            own = u8::from(side.name.is_none()),
            name = side.label(),
            gain = side.length(gain)
        )
    }

    /// What the slower game did there: a wait that explains half of the loss, or else its moves.
    pub fn cause(&self, sides: [Side; 2]) -> Message {
        let (quicker, gain) = self.gain();
        let (slower, side) = (1 - quicker, sides[1 - quicker]);
        let (own, name) = (u8::from(side.name.is_none()), side.label());
        match self.longest_wait[slower].saturating_sub(self.longest_wait[quicker]) * 2 >= gain {
            true => {
                message!("stretch-wait", own, name, wait = side.length(self.longest_wait[slower]))
            }
            false => message!(
                "stretch-moves",
                own,
                name,
                moves = moves(self.moves[slower]),
                others = self.moves[quicker]
            ),
        }
    }
}
