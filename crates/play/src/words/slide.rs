//! The sliding puzzle's hints.

use alloc::{string::String, vec::Vec};

use binkan_slide::{Aim, Line, Move};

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
        const MOST_LISTED: usize = 40;
        match self {
            Self::Shortest { tile, step, moves_left } => {
                let (it, way, left) = (
                    korean::object(tile.number()),
                    step.wording(lang),
                    counted(lang, *moves_left, "수", "move"),
                );
                say!(
                    lang,
                    "{it} {way} 미세요. 가장 짧은 길로 {left} 남았습니다.",
                    "Slide {tile} {way}. The shortest way home takes {left}."
                )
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
