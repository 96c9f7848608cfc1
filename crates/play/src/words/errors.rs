//! The libraries' errors in a player's words. The error types may grow, so each match ends by
//! falling back on the type's own message.

use alloc::string::String;

use binkan_grid::{OffBoard, SizeError};
use binkan_mines::{LayoutError, MoveError, NoGuessError};

use super::{Lang, Wording, capitalised, counted};
use crate::{MinesError, say};

impl Wording for SizeError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Malformed => say!(
                lang,
                "크기는 4x4처럼 너비x높이로 적습니다.",
                "A size is WIDTHxHEIGHT, such as 4x4."
            ),
            Self::TooSmall { least } => say!(
                lang,
                "한 변은 {least}칸 이상이어야 합니다.",
                "Each side must be at least {least}."
            ),
            Self::TooLarge { most } => say!(
                lang,
                "한 변은 {most}칸을 넘을 수 없습니다.",
                "Each side can be at most {most}."
            ),
        }
    }
}

impl Wording for OffBoard {
    fn wording(&self, lang: Lang) -> String {
        let (rows, columns) = (self.size.height(), self.size.width());
        say!(
            lang,
            "판을 벗어난 칸입니다. 행은 1부터 {rows}까지, 열은 1부터 {columns}까지입니다.",
            "That cell is off the board. Rows go from 1 to {rows} and columns from 1 to {columns}."
        )
    }
}

impl Wording for LayoutError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::NoMines { cells } => say!(
                lang,
                "지뢰가 하나는 있어야 합니다. 1개부터 {cells}개까지 놓을 수 있습니다.",
                "There must be a mine. The board takes from 1 to {cells} mines."
            ),
            Self::TooManyMines { cells } => say!(
                lang,
                "지뢰가 칸보다 많습니다. 1개부터 {cells}개까지 놓을 수 있습니다.",
                "That is more mines than cells. The board takes from 1 to {cells} mines."
            ),
            Self::OffBoard(_) => say!(lang, "판 밖에 지뢰가 있습니다.", "A mine is off the board."),
            Self::SameCellTwice(cell) => {
                let cell = cell.wording(lang);
                say!(lang, "{cell}에 지뢰가 두 개 있습니다.", "There are two mines on {cell}.")
            }
            Self::AlreadyLaid => {
                say!(lang, "이미 지뢰가 놓인 판입니다.", "The board has its mines already.")
            }
            Self::DoesNotFit => {
                say!(lang, "지뢰 배치가 판과 맞지 않습니다.", "The layout does not fit the board.")
            }
        }
    }
}

impl Wording for MoveError {
    fn wording(&self, lang: Lang) -> String {
        capitalised(match self {
            Self::OffBoard(error) => error.wording(lang),
            Self::GameOver => say!(lang, "게임이 이미 끝났습니다.", "The game has ended."),
            Self::NotDealt => {
                say!(lang, "아직 지뢰가 놓이지 않았습니다.", "The mines have not been laid yet.")
            }
            Self::AlreadyOpen(cell) => {
                let cell = cell.wording(lang);
                say!(lang, "{cell}은 이미 열린 칸입니다.", "{cell} is already open.")
            }
            Self::Flagged(cell) => {
                let cell = cell.wording(lang);
                say!(
                    lang,
                    "{cell}에는 깃발이 있습니다. 열려면 먼저 깃발을 뽑으세요.",
                    "{cell} has a flag. Take it off to open the cell."
                )
            }
            Self::NotOpen(cell) => {
                let cell = cell.wording(lang);
                say!(
                    lang,
                    "{cell}은 아직 닫혀 있어 주변을 열 수 없습니다.",
                    "{cell} is covered. Only an open number can be chorded."
                )
            }
            Self::FlagsDoNotMatch { cell, number, flags } => {
                let (cell, flags) = (cell.wording(lang), counted(lang, *flags, "개", "flag"));
                say!(
                    lang,
                    "{cell}의 숫자는 {number}인데 주변 깃발은 {flags}입니다.",
                    "{cell} shows {number} but has {flags} round it."
                )
            }
            Self::NothingToOpen(cell) => {
                let cell = cell.wording(lang);
                say!(
                    lang,
                    "{cell} 주변에는 더 열 칸이 없습니다.",
                    "Nothing is left to open round {cell}."
                )
            }
        })
    }
}

impl Wording for MinesError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Move(error) => error.wording(lang),
            Self::Layout(error) => error.wording(lang),
            Self::NoGuess(error) => error.wording(lang),
        }
    }
}

impl Wording for NoGuessError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::OffBoard(error) => error.wording(lang),
            Self::NotOfDifficulty(difficulty) => {
                let name = difficulty.wording(lang);
                say!(
                    lang,
                    "이 크기와 지뢰 수로는 난이도가 '{name}'인 판을 찾지 못했습니다. 판이 너무 작거나, 지뢰가 너무 적거나 많습니다. 다른 난이도나 크기를 골라 주세요.",
                    "No {name} board was found for this size and number of mines. The board is too small, or has too few mines or too many. Choose another difficulty or size."
                )
            }
            Self::Stopped => say!(
                lang,
                "판을 다 만들기 전에 멈췄습니다.",
                "The deal was stopped before it found a board."
            ),
            _ => say!(
                lang,
                "이 칸에서 시작해 추측 없이 풀리는 판을 찾지 못했습니다. 판이 너무 좁거나 지뢰가 너무 많습니다.",
                "No board was found that logic can clear from this cell. The board is too cramped or has too many mines."
            ),
        }
    }
}
