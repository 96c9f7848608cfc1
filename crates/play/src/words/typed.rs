//! Why a typed board was refused, in a player's words.

use alloc::string::{String, ToString};

use binkan_grid::text;
use binkan_mines::NotationError;
use binkan_slide::{BoardError, MovesError};

use super::{Lang, Wording, counted, korean};
use crate::say;

fn no_board(lang: Lang) -> String {
    say!(lang, "판이 들어 있지 않습니다.", "There is no board in it.")
}

impl Wording for BoardError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Empty => no_board(lang),
            Self::NotATile(token) if token.is_empty() => say!(
                lang,
                "빈칸이 이미 있는데 비어 있는 자리가 또 있습니다.",
                "A field is empty, and the board has its blank already."
            ),
            Self::SeveralBoards { line } => say!(
                lang,
                "{line}번째 줄에서 다른 판이 시작합니다. 판을 하나만 남기세요.",
                "A second board begins at line {line}. Keep only one."
            ),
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
                "타일을 순서대로 놓고 빈칸을 맨 끝에 두는 목표로는 풀 수 없는 판입니다. 순서의 홀짝이 맞지 않아, 어떻게 밀어도 타일 두 개가 뒤바뀐 채 남습니다.",
                "This board is impossible for the goal of the tiles in order and the blank last: its parity is wrong, so however you slide, two tiles stay swapped."
            ),
        }
    }
}

impl Wording for MovesError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::NotAMove(letter) => {
                let letter = text::excerpt(&letter.to_string());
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
        }
    }
}

impl Wording for NotationError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::Empty => no_board(lang),
            Self::NotInPosition { line, symbol: ' ' } => say!(
                lang,
                "{line}번째 줄에 비어 있는 자리가 있습니다. 숫자나 닫힌 칸을 적으세요.",
                "Line {line} has an empty field. Give it a number, or the mark of a covered cell."
            ),
            Self::WrongNumber { line, column, shown, mines } => say!(
                lang,
                "{line}번째 줄 {column}번째 칸의 숫자는 {shown}인데 주변 지뢰는 {mines}개입니다. 지뢰 배치에서 숫자는 주변 지뢰의 수이고, 지뢰는 *로 적습니다.",
                "Cell {column} of line {line} shows {shown}, but the mines round it come to {mines}. In a layout, * is a mine and a number counts the mines beside it."
            ),
            Self::ZeroOrCovered { line, symbol } => {
                let mark = match symbol {
                    ' ' => say!(lang, "비어 있는 자리", "An empty field"),
                    _ => say!(lang, "'{symbol}' 표시", "'{symbol}'"),
                };
                say!(
                    lang,
                    "{line}번째 줄의 {mark}는 열린 0으로도, 닫힌 칸으로도 읽힙니다. 열린 빈 칸은 0으로 적고, 닫힌 칸은 한 가지 표시로 적으세요.",
                    "{mark} on line {line} could be an open 0 or a covered cell. Write zeros as 0, and use one mark for covered cells."
                )
            }
            Self::ZeroOrSpace { line } => say!(
                lang,
                "{line}번째 줄의 공백은 열린 0으로도, 단순한 띄어쓰기로도 읽힙니다. 열린 빈 칸은 0으로 적고, 간격은 고르게 맞추세요.",
                "The spaces on line {line} could be open zeros or only spacing. Write zeros as 0, and space the cells evenly."
            ),
            Self::RowOrHeader { line } => say!(
                lang,
                "{line}번째 줄은 판의 첫 행으로도, 판의 크기로도 읽힙니다. 크기라면 9x9x10처럼 적고, 행이라면 그 위에 크기를 그렇게 적으세요.",
                "Line {line} could be the first row or the board's size. Give the size as in 9x9x10: in its place, or above it if it is a row."
            ),
            Self::RowOrRule { line } => say!(
                lang,
                "{line}번째 줄은 닫힌 칸의 행으로도, 구분선으로도 읽힙니다. 구분선이면 지우고, 행이면 다른 행과 같은 표시로 적으세요.",
                "Line {line} could be a row of covered cells or a drawn rule. Remove it, or write it with the marks of the other rows."
            ),
            Self::UnknownValue { line, value } => say!(
                lang,
                "{line}번째 줄에 알 수 없는 값이 있습니다: {value}. 목록에서 0부터 8은 열린 칸, -1과 10은 닫힌 칸, -2와 11은 깃발입니다.",
                "Line {line} has the value {value}. In a list, 0 to 8 is an open cell, -1 or 10 a covered one, and -2 or 11 a flag."
            ),
            Self::CellsOrRuler { line } => say!(
                lang,
                "{line}번째 줄부터 차례로 커지는 숫자는 열린 칸으로도, 행이나 열의 번호로도 읽힙니다. 번호라면 지우세요. 열린 칸이라면 그 숫자에 맞는 지뢰 배치가 없으니 다시 확인하세요.",
                "The numbers that count up from line {line} could be open cells or a ruler. If they are a ruler, remove them. If they are cells, check them, since no layout of mines fits them."
            ),
            Self::ZerosOrMargin { with, without } => say!(
                lang,
                "가장자리의 빈 자리를 0으로 읽으면 {with} 판이고, 여백으로 읽으면 {without} 판입니다. 0이라면 0을 적고, 여백이라면 지우세요.",
                "The empty fields along the edge could be zeros of a {with} board, or the margin of a {without} one. Write them as 0, or remove them."
            ),
            Self::CellOrBullet { line } => say!(
                lang,
                "{line}번째 줄부터 행마다 맨 앞에 있는 '-'는 칸으로도, 목록의 글머리표로도 읽힙니다. 글머리표면 지우고, 칸이면 다른 칸과 같은 표시로 적으세요.",
                "The '-' that begins each row from line {line} could be a cell or a list's bullet. Remove it, or write it with the mark of the other cells."
            ),
            Self::NotInLayout { line, symbol } => {
                let symbol = text::excerpt(&symbol.to_string());
                say!(
                    lang,
                    "{line}번째 줄의 '{symbol}' 문자를 읽을 수 없습니다. 지뢰는 *, 빈 칸은 마침표나 C, 숫자로 적습니다.",
                    "Line {line} has '{symbol}'. A layout has * for a mine, and a full stop, C or a digit for none."
                )
            }
            Self::NotInPosition { line, symbol } => {
                let symbol = text::excerpt(&symbol.to_string());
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
                "첫 행은 {expected}칸인데 {line}번째 줄은 {found}칸입니다. 모든 칸을 적어야 하고, 열린 빈 칸은 0으로 적습니다.",
                "Line {line} is {found} wide, but the first row is {expected}. Every cell needs a mark, and an open empty one is 0."
            ),
            Self::Size(error) => error.wording(lang),
        }
    }
}
