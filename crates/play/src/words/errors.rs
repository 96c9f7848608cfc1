//! The libraries' errors in a player's words. The error types may grow, so each match ends by
//! falling back on the type's own message.

use alloc::string::{String, ToString};

use binkan_grid::{OffBoard, SizeError, text};
use binkan_mines::{LayoutError, MoveError, NoGuessError, NotationError};
use binkan_slide::{BoardError, MovesError};

use super::{Lang, Wording, capitalised, counted, korean};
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
            _ => self.to_string(),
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

fn no_board(lang: Lang) -> String {
    say!(lang, "판이 들어 있지 않습니다.", "There is no board in it.")
}

impl Wording for BoardError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Empty => no_board(lang),
            Self::NotATile(token) => {
                say!(lang, "타일 번호가 아닙니다: '{token}'", "'{token}' is not a tile's number.")
            }
            Self::Size(error) => error.wording(lang),
            Self::UnevenRow { row, found, expected } => say!(
                lang,
                "첫 행은 {expected}칸인데 {row}행은 {found}칸입니다.",
                "Row {row} is {found} wide, but the first row is {expected}."
            ),
            Self::NotSquare(count) => {
                let tiles = counted(lang, *count, "개", "number");
                say!(
                    lang,
                    "숫자 {tiles}로는 정사각형이 되지 않습니다. 행을 /로 나누거나 크기를 지정하세요.",
                    "A square cannot be made of {tiles}. Separate the rows with / or give the size."
                )
            }
            Self::WrongCount { shape, found } => {
                let cells = shape.area();
                say!(
                    lang,
                    "{shape} 판은 {cells}칸인데 숫자가 {found}개입니다.",
                    "A {shape} board needs {cells} numbers, not {found}."
                )
            }
            Self::WrongShape { expected, found } => {
                say!(
                    lang,
                    "지정한 크기는 {expected}인데 판은 {found}입니다.",
                    "The size given is {expected}, but the board is {found}."
                )
            }
            Self::TileTooHigh { tile, highest } => say!(
                lang,
                "이 판의 타일은 {highest}번까지인데 {tile}번이 있습니다.",
                "There is a tile {tile}, but this board's tiles end at {highest}."
            ),
            Self::Repeated { twice, missing } => {
                let (repeated, absent) = (korean::subject(*twice), korean::topic(*missing));
                say!(
                    lang,
                    "{repeated} 두 번 이상 나오고 {absent} 없습니다.",
                    "{twice} is there more than once, and {missing} is missing."
                )
            }
            Self::Unsolvable => say!(
                lang,
                "풀 수 없는 판입니다. 순서의 홀짝이 맞지 않아, 어떻게 밀어도 타일 두 개가 뒤바뀐 채 남습니다.",
                "This board is impossible: its parity is wrong, so however you slide, two tiles stay swapped."
            ),
            _ => self.to_string(),
        }
    }
}

impl Wording for MovesError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::NotAMove(letter) => {
                let letter = text::printable(&letter.to_string());
                say!(
                    lang,
                    "수는 U, D, L, R로 적습니다. 읽을 수 없는 글자: '{letter}'",
                    "'{letter}' is not a move. Moves are U, D, L and R."
                )
            }
            Self::BadCount => {
                say!(lang, "반복 횟수는 1부터 99까지입니다.", "A move's count is from 1 to 99.")
            }
            Self::TooMany { most } => say!(
                lang,
                "수는 {most}개까지 읽을 수 있습니다.",
                "At most {most} moves can be read."
            ),
            _ => self.to_string(),
        }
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
            _ => self.to_string(),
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
            _ => self.to_string(),
        })
    }
}

impl Wording for NotationError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Empty => no_board(lang),
            Self::NotInLayout { line, symbol } => {
                let symbol = text::printable(&symbol.to_string());
                say!(
                    lang,
                    "{line}번째 줄의 '{symbol}' 문자를 읽을 수 없습니다. 지뢰는 *, 빈 칸은 마침표나 C, 숫자로 적습니다.",
                    "Line {line} has '{symbol}'. A layout has * for a mine, and a full stop, C or a digit for none."
                )
            }
            Self::NotInPosition { line, symbol } => {
                let symbol = text::printable(&symbol.to_string());
                say!(
                    lang,
                    "{line}번째 줄의 '{symbol}' 문자를 읽을 수 없습니다. 열린 칸은 0부터 8, 닫힌 칸은 마침표나 C, H, 깃발은 F로 적습니다.",
                    "Line {line} has '{symbol}'. A position has 0 to 8 for an open cell, a full stop, C or H for a covered one, and F for a flag."
                )
            }
            Self::SeveralBoards { line } => say!(
                lang,
                "{line}번째 줄에서 다른 판이 시작하는 것 같습니다. 파일에 판을 하나만 두거나, 한 판이라면 사이의 빈 줄을 지우세요.",
                "A second board seems to begin at line {line}. Keep one board in the file, or if it is one, remove the gap."
            ),
            Self::MinesDisagree { stated, given } => say!(
                lang,
                "첫 줄에 적힌 지뢰는 {stated}개인데 따로 준 수는 {given}개입니다.",
                "The header gives {stated} as the number of mines, and not {given}."
            ),
            Self::NoMineCount => say!(
                lang,
                "지뢰 수가 적혀 있지 않습니다. --mines 옵션이나 9x9x10 같은 첫 줄로 알려 주세요.",
                "The number of mines is missing. Give --mines, or a first line such as 9x9x10."
            ),
            Self::HeaderDisagrees { stated, found } => say!(
                lang,
                "첫 줄에 적힌 크기는 {stated}인데 판은 {found}입니다.",
                "The header says {stated}, but the rows make {found}."
            ),
            Self::UnevenRow { line, found, expected } => say!(
                lang,
                "첫 행은 {expected}칸인데 {line}번째 줄은 {found}칸입니다.",
                "Line {line} is {found} wide, but the first row is {expected}."
            ),
            Self::Size(error) => error.wording(lang),
            _ => self.to_string(),
        }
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
