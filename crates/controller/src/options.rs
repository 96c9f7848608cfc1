//! The options that change what a click does or what the screen tells. Each face keeps them among its
//! own settings, and gives them to the controller as things remembered.

use crate::{desk::Desk, prelude::*};

/// An option that is off unless it is remembered as `true`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    pub name: &'static str,
    korean: &'static str,
    english: &'static str,
}

pub struct Options;

impl Options {
    pub const QUESTION_MARKS: Switch =
        Switch { name: "question_marks", korean: "물음표 표시", english: "Question marks" };
    pub const NO_FLAGS: Switch =
        Switch { name: "no_flags", korean: "깃발 안 쓰기", english: "No flags" };
    pub const CHORD_BY_BOTH: Switch = Switch {
        name: "chord_by_both",
        korean: "양쪽 버튼으로만 주변 열기",
        english: "Chord by both buttons only",
    };
    pub const LIVE_RATE: Switch =
        Switch { name: "live_rate", korean: "실시간 3BV/s", english: "Live 3BV/s" };
    pub const ALL: [Switch; 4] =
        [Self::QUESTION_MARKS, Self::NO_FLAGS, Self::CHORD_BY_BOTH, Self::LIVE_RATE];
}

impl Switch {
    pub fn label(self, lang: Lang) -> &'static str {
        lang.pick(self.korean, self.english)
    }

    pub(crate) fn is_on(self, desk: &Desk) -> bool {
        desk.recall(self.name) == Some("true")
    }
}
