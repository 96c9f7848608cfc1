//! Where a Minesweeper game's time went, in words.

use alloc::{format, vec::Vec};

use binkan_locales::{Message, message};

use crate::{
    Habit, Millis, MinesReview, Moment, Part, TimeSpent,
    words::{Fact, Wording, modes::Explained},
};

impl Wording for Part {
    fn wording(&self) -> Message {
        match self {
            Self::Start => message!("part-start"),
            Self::Clicking => message!("part-clicking"),
            Self::Flagging => message!("part-flagging"),
            Self::WastedClicks => message!("part-wasted-clicks"),
            Self::Travel => message!("part-travel"),
            Self::Thinking => message!("part-thinking"),
        }
    }
}

impl Explained for Part {
    fn explanation(&self) -> Message {
        match self {
            Self::Start => message!("part-start-meaning"),
            Self::Clicking => message!("part-clicking-meaning"),
            Self::Flagging => message!("part-flagging-meaning"),
            Self::WastedClicks => message!("part-wasted-clicks-meaning"),
            Self::Travel => message!("part-travel-meaning"),
            Self::Thinking => message!("part-thinking-meaning"),
        }
    }
}

impl TimeSpent {
    /// The parts that took any time.
    pub fn facts(&self) -> Vec<Fact> {
        let parts = Part::ALL.into_iter().zip(self.parts).filter(|&(_, millis)| millis > 0);
        let fact = |(part, millis): (Part, u64)| Fact {
            label: part.wording(),
            value: Millis(millis).wording(),
            meaning: part.explanation(),
        };
        parts.map(fact).collect()
    }
}

/// What a move cost in time, if that is worth telling.
pub(super) fn comment(review: &MinesReview, ply: usize) -> Message {
    let said = |&Moment { habit, lost, .. }: &Moment| {
        let seconds = format!("{:.2}", Millis(lost).seconds());
        Some(match habit {
            Habit::Jumps => {
                let (cell, back) = review.moves[ply].left_behind?;
                message!("moment-jump", cell = cell.wording(), number = back + 1, seconds)
            }
            Habit::WastedClicks => message!("moment-wasted", seconds),
            Habit::Stalls => message!("moment-stall", seconds),
            Habit::SlowAt(technique) => {
                message!("moment-pattern", name = technique.wording(), seconds)
            }
        })
    };
    Message::sentences(review.time.worth_telling(ply).filter_map(said))
}
