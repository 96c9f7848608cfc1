//! The sliding puzzle's hints and solutions.

use alloc::{string::String, vec::Vec};

use binkan_slide::{Aim, Line, Metric, Move, Solution};

use super::{Lang, Wording, counted, korean};
use crate::{SlideHint, say};

impl Wording for Line {
    fn wording(&self, lang: Lang) -> String {
        let (Self::Row(index) | Self::Column(index)) = *self;
        let number = index + 1;
        match self {
            Self::Row(0) => say!(lang, "맨 윗줄", "the top row"),
            Self::Row(_) => say!(lang, "{number}행", "row {number}"),
            Self::Column(0) => say!(lang, "맨 왼쪽 열", "the left column"),
            Self::Column(_) => say!(lang, "{number}열", "column {number}"),
        }
    }
}

impl Wording for Aim {
    fn wording(&self, lang: Lang) -> String {
        match *self {
            Self::Place(tile, line) => {
                let (it, line) = (korean::object(tile.number()), line.wording(lang));
                say!(
                    lang,
                    "{it} {line}의 제자리로 옮기세요.",
                    "Bring {tile} to its place in {line}."
                )
            }
            Self::PlacePair(first, second, line) => {
                let (one, other, line) = (
                    korean::and(first.number()),
                    korean::object(second.number()),
                    line.wording(lang),
                );
                say!(
                    lang,
                    "{one} {other} {line}에 함께 넣으세요.",
                    "Bring {first} and {second} into {line} together."
                )
            }
            Self::Rotate => say!(
                lang,
                "마지막 세 타일을 제자리에 올 때까지 돌리세요.",
                "Turn the last three tiles round until they are home."
            ),
        }
    }
}

/// The way that the tile goes.
impl Wording for Move {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Up => say!(lang, "위로", "up"),
            Self::Down => say!(lang, "아래로", "down"),
            Self::Left => say!(lang, "왼쪽으로", "left"),
            Self::Right => say!(lang, "오른쪽으로", "right"),
        }
    }
}

impl Wording for SlideHint {
    fn wording(&self, lang: Lang) -> String {
        self.wording_inside(None, lang)
    }
}

impl SlideHint {
    /// `corner` is the size of the cells that a shortest way keeps to, if it is shortest only there.
    pub fn wording_inside(&self, corner: Option<&str>, lang: Lang) -> String {
        const MOST_LISTED: usize = 40;
        match self {
            Self::Shortest { tile, step, moves_left } => {
                let (it, way, left) = (
                    korean::object(tile.number()),
                    step.wording(lang),
                    counted(lang, *moves_left, "수", "move"),
                );
                match corner {
                    None => say!(
                        lang,
                        "{it} {way} 미세요. 완성까지 최소 {left} 남았습니다.",
                        "Slide {tile} {way}. The shortest way home takes {left}."
                    ),
                    Some(corner) => say!(
                        lang,
                        "{it} {way} 미세요. 남은 {corner} 안에서는 최소 {left} 남았습니다.",
                        "Slide {tile} {way}. Inside the last {corner}, the shortest way takes {left}."
                    ),
                }
            }
            Self::Method { aim, tiles } => {
                let listed: Vec<_> =
                    tiles.iter().take(MOST_LISTED).map(|tile| alloc::format!("{tile}")).collect();
                let (aim, listed, more) = (
                    aim.wording(lang),
                    listed.join(" "),
                    if tiles.len() > MOST_LISTED { " ..." } else { "" },
                );
                say!(
                    lang,
                    "{aim} 미는 순서: {listed}{more}",
                    "{aim} Slide these in turn: {listed}{more}"
                )
            }
        }
    }
}

impl Wording for Solution {
    fn wording(&self, lang: Lang) -> String {
        let (moves, least) = (&self.moves, self.lower_bound);
        let length = match self.metric {
            Metric::SingleTile => counted(lang, self.length(), "수", "move"),
            Metric::MultiTile => counted(lang, self.length(), "번 밀기", "multi-tile move"),
        };
        match self.is_optimal() {
            _ if moves.is_empty() => {
                say!(lang, "이미 완성된 판입니다.", "The board is already solved.")
            }
            true => say!(lang, "{length} (최단): {moves}", "{length}, the shortest: {moves}"),
            false => say!(
                lang,
                "{length} (최단인지는 증명하지 못함, 하한 {least}): {moves}",
                "{length}, not proved shortest (at least {least} are needed): {moves}"
            ),
        }
    }
}
