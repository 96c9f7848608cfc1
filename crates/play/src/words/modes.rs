//! The ways to play, in words.

use alloc::{format, string::String, vec::Vec};

use binkan_mines::{Difficulty, Guesses};

use super::{Lang, Wording, counted};
use crate::{Benefit, Group, Millis, Mode, SlideGame, Style, say, set_name};

/// A choice of a mode that has a name and a sentence which says what it is.
pub trait Explained: Wording {
    fn explanation(&self, lang: Lang) -> &'static str;
}

impl Wording for Guesses {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Fair => say!(lang, "공정", "Fair"),
            Self::Strict => say!(lang, "엄격", "Strict"),
            _ => say!(lang, "운", "Luck"),
        }
    }
}

impl Explained for Guesses {
    fn explanation(&self, lang: Lang) -> &'static str {
        match self {
            Self::Fair => lang.pick(
                "확실히 안전한 칸이 없을 때는, 안전할 수도 있는 칸이면 어디를 열어도 안전합니다.",
                "When no cell is certainly safe, you can open any cell that could be safe.",
            ),
            Self::Strict => lang.pick(
                "피할 수 없는 추측은 항상 맞고, 안전한 칸을 두고 한 추측은 항상 틀립니다.",
                "A guess that you must make is always right. A guess while a cell is safe always loses.",
            ),
            _ => lang.pick("추측은 운에 맡깁니다.", "A guess is left to luck."),
        }
    }
}

impl Wording for Difficulty {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Easy => say!(lang, "쉬움", "Easy"),
            Self::Medium => say!(lang, "보통", "Medium"),
            Self::Hard => say!(lang, "어려움", "Hard"),
            _ => say!(lang, "극악", "Evil"),
        }
    }
}

impl Explained for Difficulty {
    fn explanation(&self, lang: Lang) -> &'static str {
        match self {
            Self::Easy => {
                lang.pick("숫자를 하나씩만 보아도 풀립니다.", "One number at a time clears it.")
            }
            Self::Medium => lang.pick(
                "두 숫자를 함께 보아야 하는 곳이 있습니다.",
                "Somewhere you must read two numbers together.",
            ),
            Self::Hard => lang.pick(
                "두 숫자만으로는 풀리지 않는 곳이 있습니다.",
                "Somewhere two numbers are not enough.",
            ),
            _ => lang.pick(
                "두 숫자만으로는 풀리지 않는 곳이 '어려움'의 두 배입니다.",
                "Two numbers fall short twice as often as on Hard.",
            ),
        }
    }
}

impl Wording for Style {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Single => say!(lang, "한 판", "Single"),
            Self::Relay => say!(lang, "릴레이", "Relay"),
            Self::Marathon(count) => say!(lang, "마라톤 {count}판", "Marathon of {count}"),
            Self::Blind => say!(lang, "눈 가리기", "Blindfold"),
            Self::Fewest => say!(lang, "최소 이동", "Fewest moves"),
        }
    }
}

impl Explained for Style {
    fn explanation(&self, lang: Lang) -> &'static str {
        match self {
            Self::Single => lang.pick("한 판을 되도록 빨리 맞춥니다.", "Solve one board as fast as you can."),
            Self::Relay => lang.pick(
                "고른 크기부터 2x2까지 한 판씩 이어서 맞춥니다.",
                "Solve each size from this one down to 2x2, on one clock.",
            ),
            Self::Marathon(_) => lang.pick(
                "같은 크기의 판을 쉬지 않고 이어서 맞춥니다.",
                "Solve boards of one size in a row, on one clock.",
            ),
            Self::Blind => lang.pick(
                "판을 외워서 맞춥니다. 첫 수를 두면 숫자가 가려지고, 외우는 시간도 잽니다.",
                "Learn the board by heart: your first move hides the numbers. Learning it is timed too.",
            ),
            Self::Fewest => lang.pick(
                "시간이 아니라 이동 수를 겨룹니다. 얼마든지 되돌려도 됩니다.",
                "The moves count, and the time does not. Undo as much as you like.",
            ),
        }
    }
}

/// What sets a game apart from the plain one.
pub fn parts(
    Mode { guesses, difficulty, style }: Mode,
    set: Option<&str>,
    lang: Lang,
) -> Vec<String> {
    let parts = [
        difficulty.map(|it| it.wording(lang)),
        (guesses != Guesses::Luck).then(|| guesses.wording(lang)),
        (style != Style::Single).then(|| style.wording(lang)),
        set.map(|name| format!("'{name}'")),
    ];
    parts.into_iter().flatten().collect()
}

impl Wording for Group {
    fn wording(&self, lang: Lang) -> String {
        let parts = parts(self.mode, self.set.as_deref(), lang).into_iter();
        parts.fold(self.kind.wording(lang), |so_far, part| so_far + " · " + &part)
    }
}

impl Wording for Benefit {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Opened => say!(
                lang,
                "너무 복잡해 계산할 수 없는 국면이라, 이 수는 안전한 것으로 쳤습니다.",
                "The position is too hard to count, so you get the benefit: that move is safe."
            ),
            Self::Spared => say!(
                lang,
                "너무 복잡해 계산할 수 없는 국면입니다. 지뢰를 밟을 수였으므로 두지 않은 것으로 쳤습니다.",
                "The position is too hard to count, so you get the benefit: that move would hit a mine, and was not made."
            ),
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
pub fn splits(game: &SlideGame, lang: Lang) -> Vec<(String, String)> {
    let mut last = Millis(0);
    let split = |(index, (at, moves)): (usize, (Millis, usize))| {
        let label = match (game.style, index + 1) {
            (Style::Relay, _) => format!("{}", game.boards()[index].shape()),
            (Style::Blind, _) => say!(lang, "맞추기", "Solving"),
            (_, number) => say!(lang, "{number}판", "Board {number}"),
        };
        let time = at.since(core::mem::replace(&mut last, at)).wording(lang);
        (label, format!("{time} · {}", counted(lang, moves, "수", "move")))
    };
    match game.style {
        Style::Relay | Style::Marathon(_) => game.splits().enumerate().map(split).collect(),
        Style::Blind => {
            let Some((first, _)) = game.moves().next() else { return Vec::new() };
            let learning = (say!(lang, "외우기", "Learning"), first.wording(lang));
            let solving = game.splits().map(|(at, moves)| (at.since(first), moves));
            [learning].into_iter().chain(solving.enumerate().map(split)).collect()
        }
        Style::Single | Style::Fewest => Vec::new(),
    }
}

/// The name that a player typed for a set, or why it will not do.
pub fn read_set_name(typed: &str, lang: Lang) -> Result<String, String> {
    /// It must fit a row of a table.
    const LONGEST: usize = 30;
    set_name(typed).filter(|name| name.chars().count() <= LONGEST).ok_or_else(|| {
        say!(lang, "이름은 1자부터 {LONGEST}자까지입니다.", "A name has 1 to {LONGEST} characters.")
    })
}
