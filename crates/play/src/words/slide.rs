//! The sliding puzzle's hints and solutions.

use alloc::{string::ToString, vec::Vec};

use binkan_locales::{Message, message};
use binkan_slide::{Aim, Line, Metric, Move, Solution};

use super::Wording;
use crate::{SlideHint, words::moves};

impl Wording for Line {
    fn wording(&self) -> Message {
        let (Self::Row(index) | Self::Column(index)) = *self;
        let number = index + 1;
        match self {
            Self::Row(0) => message!("the-top-row"),
            Self::Row(_) => message!("row-number", number),
            Self::Column(0) => message!("the-left-column"),
            Self::Column(_) => message!("column-number", number),
        }
    }
}

impl Wording for Aim {
    fn wording(&self) -> Message {
        match *self {
            Self::Place(tile, line) => {
                let line = line.wording();
                message!("bring-place", tile = tile.to_string(), line)
            }
            Self::PlacePair(first, second, line) => {
                let line = line.wording();
                message!(
                    "bring-into-together",
                    first = first.to_string(),
                    second = second.to_string(),
                    line
                )
            }
            Self::Rotate => message!("turn-last-three-tiles"),
        }
    }
}

/// The way that the tile goes.
impl Wording for Move {
    fn wording(&self) -> Message {
        match self {
            Self::Up => message!("up"),
            Self::Down => message!("down"),
            Self::Left => message!("left"),
            Self::Right => message!("right"),
        }
    }
}

impl Wording for SlideHint {
    fn wording(&self) -> Message {
        self.wording_inside(None)
    }
}

impl SlideHint {
    /// `corner` is the size of the cells that a shortest way keeps to, if it is shortest only there.
    pub fn wording_inside(&self, corner: Option<&str>) -> Message {
        const MOST_LISTED: usize = 40;
        match self {
            Self::Shortest { tile, step, moves_left } => {
                let (way, left) = (step.wording(), moves(*moves_left));
                match corner {
                    None => message!("slide-shortest-way-home", tile = tile.to_string(), way, left),
                    Some(corner) => message!(
                        "slide-inside-last-shortest",
                        tile = tile.to_string(),
                        way,
                        corner,
                        left
                    ),
                }
            }
            Self::Method { aim, tiles } => {
                let listed = tiles.iter().take(MOST_LISTED).map(|tile| tile.to_string());
                let tiles =
                    Vec::from_iter(listed.chain((tiles.len() > MOST_LISTED).then(|| "...".into())))
                        .join(" ");
                Message::sentences([aim.wording(), message!("slide-these-turn", tiles)])
            }
        }
    }
}

impl Wording for Solution {
    fn wording(&self) -> Message {
        let (moves, least) = (&self.moves, self.lower_bound);
        let length = match self.metric {
            Metric::SingleTile => super::moves(self.length()),
            Metric::MultiTile => message!("count-pushes", count = self.length()),
        };
        match self.is_optimal() {
            _ if moves.is_empty() => {
                message!("board-already-solved")
            }
            true => message!("the-shortest", length, moves = moves.to_string()),
            false => {
                message!("not-proved-shortest-least", length, least, moves = moves.to_string())
            }
        }
    }
}

/// One move for a person to make, by the number on its tile.
pub fn step(tile: usize, way: binkan_slide::Move) -> Message {
    let arrow =
        ["↑", "↓", "←", "→"][binkan_slide::Move::ALL.iter().position(|&it| it == way).unwrap_or(0)];
    message!("slide-tile-way", tile, way = way.wording(), arrow)
}
