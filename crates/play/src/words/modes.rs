//! The ways to play, in words.

use alloc::{format, string::String, vec::Vec};

use binkan_locales::{Message, message};
use binkan_mines::{Difficulty, Guesses};

use super::Wording;
use crate::{Benefit, Group, Millis, Mode, SlideGame, Style, set_name, words::Fact};

/// A choice of a mode that has a name and a sentence which says what it is.
pub trait Explained: Wording {
    fn explanation(&self) -> Message;
}

impl Wording for Guesses {
    fn wording(&self) -> Message {
        match self {
            Self::Fair => message!("fair"),
            Self::Strict => message!("strict"),
            Self::Luck => message!("figure-luck"),
        }
    }
}

impl Explained for Guesses {
    fn explanation(&self) -> Message {
        match self {
            Self::Fair => message!("when-no-cell-certainly"),
            Self::Strict => message!("guess-must-make-always"),
            Self::Luck => message!("guess-left-luck"),
        }
    }
}

impl Wording for Difficulty {
    fn wording(&self) -> Message {
        match self {
            Self::Easy => message!("easy"),
            Self::Medium => message!("medium"),
            Self::Hard => message!("hard"),
            Self::Evil => message!("evil"),
        }
    }
}

impl Explained for Difficulty {
    fn explanation(&self) -> Message {
        match self {
            Self::Easy => {
                message!("one-number-time-clears")
            }
            Self::Medium => message!("somewhere-must-read-two"),
            Self::Hard => message!("somewhere-two-numbers-not"),
            Self::Evil => message!("two-numbers-fall-short"),
        }
    }
}

impl Wording for Style {
    fn wording(&self) -> Message {
        match self {
            Self::Single => message!("single"),
            Self::Relay => message!("relay"),
            Self::Marathon(count) => message!("marathon-of-count", count),
            Self::Blind => message!("blindfold"),
            Self::Fewest => message!("fewest-moves"),
        }
    }
}

impl Explained for Style {
    fn explanation(&self) -> Message {
        match self {
            Self::Single => message!("solve-one-board-fast"),
            Self::Relay => message!("solve-each-size-one"),
            Self::Marathon(_) => message!("solve-boards-one-size"),
            Self::Blind => message!("learn-board-heart-first"),
            Self::Fewest => message!("moves-count-time-does"),
        }
    }
}

/// What sets a game apart from the plain one.
pub fn parts(Mode { guesses, difficulty, style }: Mode, set: Option<&str>) -> Vec<Message> {
    let parts = [
        difficulty.map(|it| it.wording()),
        (guesses != Guesses::Luck).then(|| guesses.wording()),
        (style != Style::Single).then(|| style.wording()),
        set.map(|name| format!("'{name}'").into()),
    ];
    parts.into_iter().flatten().collect()
}

impl Wording for Group {
    fn wording(&self) -> Message {
        let parts = parts(self.mode, self.set.as_deref()).into_iter();
        Message::parts([self.kind.wording()].into_iter().chain(parts))
    }
}

impl Wording for Benefit {
    fn wording(&self) -> Message {
        match self {
            Self::Opened => message!("position-too-hard-count"),
            Self::Spared => message!("position-too-hard-count-get"),
        }
    }
}

/// Which board of a relay or a marathon is in hand, such as `2/5`.
pub fn board_count(game: &SlideGame) -> Option<String> {
    let boards = game.boards().len();
    (boards > 1).then(|| format!("{}/{boards}", boards.min(game.splits().count() + 1)))
}

/// The time and the moves of each board of a relay or a marathon, or of the two parts of a blindfold
/// solve. Only those that are over are given.
pub fn splits(game: &SlideGame) -> Vec<Fact> {
    let mut last = Millis(0);
    let split = |(index, (at, moves)): (usize, (Millis, usize))| {
        let label = match (game.style, index + 1) {
            (Style::Relay, _) => Message::text(game.boards()[index].shape()),
            (Style::Blind, _) => message!("solving"),
            (_, number) => message!("board-number", number),
        };
        let time = at.since(core::mem::replace(&mut last, at)).wording();
        Fact::new(label, Message::parts([time, super::moves(moves)]))
    };
    match game.style {
        Style::Relay | Style::Marathon(_) => game.splits().enumerate().map(split).collect(),
        Style::Blind => {
            let Some((first, _)) = game.moves().next() else { return Vec::new() };
            let learning = Fact::new(message!("learning"), first.wording());
            let solving = game.splits().map(|(at, moves)| (at.since(first), moves));
            [learning].into_iter().chain(solving.enumerate().map(split)).collect()
        }
        Style::Single | Style::Fewest => Vec::new(),
    }
}

/// The name that a player typed for a set, or why it will not do.
pub fn read_set_name(typed: &str) -> Result<String, Message> {
    /// It must fit a row of a table.
    const LONGEST: usize = 30;
    set_name(typed)
        .filter(|name| name.chars().count() <= LONGEST)
        .ok_or_else(|| message!("name-1-characters", longest = LONGEST))
}

/// The seconds on each board, as in `12.30 + 4.10 + 0.52`.
pub fn splits_in_brief(splits: &[Millis]) -> Message {
    let seconds: Vec<String> = splits
        .iter()
        .map(|split| format!("{}.{:02}", split.0 / 1000, split.0 / 10 % 100))
        .collect();
    seconds.join(" + ").into()
}
