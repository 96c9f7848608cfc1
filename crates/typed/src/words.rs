//! Why a text was refused, in a player's words.

use alloc::string::{String, ToString};

use binkan_grid::text;
use binkan_play::{
    say,
    words::{Lang, Wording},
};

use crate::TypedError;

impl Wording for TypedError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::NotJson(cause) => say!(
                lang,
                "JSON으로 읽을 수 없습니다 ({cause}).",
                "It cannot be read as JSON ({cause})."
            ),
            Self::NoKey(key) => say!(
                lang,
                "JSON에 판이 든 \"{key}\" 항목이 없습니다.",
                "The JSON has no \"{key}\" that holds a board."
            ),
            Self::Mines(error) => error.wording(lang),
            Self::OnlyACode => say!(
                lang,
                "플레이할 판의 코드입니다. 분석하려면 열린 숫자와 닫힌 칸을 행마다 적은 국면이 필요합니다.",
                "That is the code of a board to play. An analysis needs a position: rows of open numbers and covered cells."
            ),
            Self::UnsureCell => say!(
                lang,
                "확실하지 않은 칸(unsure)의 목록에 판에 없는 칸이 있습니다. 칸은 행,열로 적습니다.",
                "The list of unsure cells has one that is not on the board. Each is ROW,COLUMN."
            ),
            Self::Tiles(error) => error.wording(lang),
            Self::Impossible(goal) => {
                let goal = text::excerpt(&goal.to_string());
                say!(
                    lang,
                    "목표가 {goal}일 때는 풀 수 없는 판입니다. 순서의 홀짝이 맞지 않아, 어떻게 밀어도 타일 두 개가 뒤바뀐 채 남습니다.",
                    "This board is impossible for the goal {goal}: its parity is wrong, so however you slide, two tiles stay swapped."
                )
            }
            Self::Moves(error) => error.wording(lang),
            Self::SolutionWithoutSize => say!(
                lang,
                "--board 옵션으로 시작 판을 주거나, 이 수로 풀리는 판을 복기하려면 --size 옵션으로 크기를 정하세요.",
                "Give the board with --board, or give --size to review the board that these moves solve."
            ),
            Self::ScrambleWithoutSize => say!(
                lang,
                "판이 아니라 수순입니다. 섞는 수순으로 읽으려면 --size 옵션으로 크기를 정하세요.",
                "These are moves, not a board. To read them as a scramble, give its size with --size."
            ),
            Self::NoSuchMove { number, letter, of_blank: false } => say!(
                lang,
                "{number}번 수({letter})는 둘 수 없습니다. 글자는 타일이 움직이는 방향입니다. 빈칸의 방향이라면 --blank-moves 옵션을 쓰세요.",
                "Move {number} ({letter}) cannot be made. A letter is the way that the tile goes. If yours give the way of the blank, add --blank-moves."
            ),
            Self::NoSuchMove { number, letter, of_blank: true } => say!(
                lang,
                "{number}번 수({letter})는 둘 수 없습니다. --blank-moves 옵션을 쓰면 글자는 빈칸이 움직이는 방향입니다.",
                "Move {number} ({letter}) cannot be made. With --blank-moves, a letter is the way that the blank goes."
            ),
        }
    }
}
