//! Why a typed board was refused, in a player's words.

use alloc::string::ToString;

use binkan_grid::text;
use binkan_locales::{Message, message};
use binkan_mines::NotationError;
use binkan_slide::{BoardError, MovesError};

use super::Wording;

fn no_board() -> Message {
    message!("no-board")
}

impl Wording for BoardError {
    fn wording(&self) -> Message {
        match self {
            Self::Empty => no_board(),
            Self::NotATile(token) if token.is_empty() => message!("field-empty-board-blank"),
            Self::SeveralBoards { line } => message!("second-board-begins-line", line),
            Self::NotATile(token) => {
                message!("not-tiles-number", token)
            }
            Self::Size(error) => error.wording(),
            Self::UnevenRow { row, found, expected } => {
                message!("row-wide-but-first", expected, row, found)
            }
            Self::NotSquare(count) => {
                let tiles = message!("count-numbers", count = *count);
                message!("square-cannot-made-separate", tiles)
            }
            Self::WrongCount { shape, found } => {
                let cells = shape.area();
                message!(
                    "board-needs-numbers-not",
                    shape = shape.to_string(),
                    cells,
                    found = found.to_string()
                )
            }
            Self::WrongShape { expected, found } => {
                message!(
                    "size-given-but-board",
                    expected = expected.to_string(),
                    found = found.to_string()
                )
            }
            Self::TileTooHigh { tile, highest } => message!("tile-but-boards-tiles", highest, tile),
            Self::Repeated { twice, missing } => {
                message!("more-once-missing", twice, missing)
            }
            Self::Unsolvable => message!("board-impossible-goal-tiles"),
        }
    }
}

impl Wording for MovesError {
    fn wording(&self) -> Message {
        match self {
            Self::NotAMove(letter) => {
                let letter = text::excerpt(&letter.to_string());
                message!("not-move-moves-u", letter)
            }
            Self::BadCount => {
                message!("moves-count-1-99")
            }
            Self::TooMany { most } => message!("most-moves-can-read", most),
        }
    }
}

impl Wording for NotationError {
    fn wording(&self) -> Message {
        match self {
            Self::Empty => no_board(),
            Self::NotInPosition { line, symbol: ' ' } => message!("line-empty-field-give", line),
            Self::WrongNumber { line, column, shown, mines } => {
                message!("cell-line-shows-but", line, column, shown, mines)
            }
            Self::ZeroOrCovered { line, symbol } => {
                let mark = match symbol {
                    ' ' => message!("an-empty-field"),
                    _ => message!("symbol", symbol),
                };
                message!("line-could-open-0", line, mark)
            }
            Self::ZeroOrSpace { line } => message!("spaces-line-could-open", line),
            Self::RowOrHeader { line } => message!("line-could-first-row", line),
            Self::RowOrRule { line } => message!("line-could-row-covered", line),
            Self::UnknownValue { line, value } => message!("line-value-list-0", line, value),
            Self::CellsOrRuler { line } => message!("numbers-count-up-line", line),
            Self::ZerosOrMargin { with, without } => message!(
                "empty-fields-along-edge",
                with = with.to_string(),
                without = without.to_string()
            ),
            Self::CellOrBullet { line } => message!("begins-each-row-line", line),
            Self::NotInLayout { line, symbol } => {
                let symbol = text::excerpt(&symbol.to_string());
                message!("line-layout-mine-full", line, symbol)
            }
            Self::NotInPosition { line, symbol } => {
                let symbol = text::excerpt(&symbol.to_string());
                message!("line-position-0-8", line, symbol)
            }
            Self::SeveralBoards { line } => message!("second-board-seems-begin", line),
            Self::MinesDisagree { stated, given } => {
                message!("header-gives-number-mines", stated, given)
            }
            Self::NoMineCount => message!("number-mines-missing-give"),
            Self::HeaderDisagrees { stated, found } => message!(
                "header-says-but-rows",
                stated = stated.to_string(),
                found = found.to_string()
            ),
            Self::UnevenRow { line, found, expected } => {
                message!("line-wide-but-first", expected, line, found)
            }
            Self::Size(error) => error.wording(),
        }
    }
}
