//! What is wrong with a file, in a player's words.

use alloc::{format, string::String};

use binkan_formats::{Fault, Format, FormatError, MOST_MOVES};

use super::{Lang, Wording};
use crate::say;

impl Wording for FormatError {
    fn wording(&self, lang: Lang) -> String {
        let cause = match &self.fault {
            Fault::Unrecognised => {
                return say!(
                    lang,
                    "읽을 수 있는 형식의 리플레이나 판이 아닙니다.",
                    "It is not a replay or a board in any format that Binkan reads."
                );
            }
            Fault::Empty => say!(lang, "내용이 비어 있습니다.", "It is empty."),
            Fault::CutShort => say!(lang, "내용이 중간에 끊겼습니다.", "It ends too soon."),
            Fault::Miscounted => say!(
                lang,
                "적힌 길이나 개수가 내용과 맞지 않습니다.",
                "Its lengths and counts do not match what it holds."
            ),
            Fault::Version(version) => say!(
                lang,
                "읽을 수 없는 버전입니다({version}). 더 새 버전에서 만든 파일일 수 있습니다.",
                "Version {version} is not known. A newer program may have written it."
            ),
            Fault::Missing(part) => {
                say!(lang, "꼭 있어야 할 부분이 없습니다({part}).", "A part is missing: {part}.")
            }
            Fault::Line(line) => {
                say!(lang, "{line}번째 줄을 읽을 수 없습니다.", "Line {line} cannot be read.")
            }
            Fault::Event(code) => say!(
                lang,
                "알 수 없는 이벤트 코드가 있습니다({code}).",
                "It has an unknown event, code {code}."
            ),
            Fault::UnknownMode => say!(
                lang,
                "모드를 알 수 없거나 모드와 판이 맞지 않습니다. 끝이 잘렸을 수 있습니다.",
                "Its mode is not known, or does not suit its boards. Its end may have been cut off."
            ),
            Fault::CellSize => say!(lang, "칸의 크기가 0입니다.", "Its cells have no size."),
            Fault::NotUtf8 => say!(
                lang,
                "UTF-8이라고 적힌 글자가 UTF-8이 아닙니다.",
                "Its text claims to be UTF-8, and is not."
            ),
            Fault::OtherRules => {
                say!(
                    lang,
                    "치트를 쓰거나 다른 규칙으로 한 게임이라 읽지 않습니다.",
                    "It was played with cheats or by other rules."
                )
            }
            Fault::OnlyASeed => say!(
                lang,
                "판 대신 시드만 들어 있습니다. 그 프로그램에서 게임 ID를 복사해 오세요.",
                "It holds a seed and not a board. Copy the specific game ID from that program."
            ),
            Fault::OnlyAPosition => say!(
                lang,
                "지뢰의 자리가 없는 국면 파일입니다. 분석 기능으로 여세요.",
                "It holds a position, and not where the mines are. Analyse it instead."
            ),
            Fault::TooLong => say!(
                lang,
                "게임이 너무 깁니다. {MOST_MOVES}수까지 읽을 수 있고, 아주 큰 판을 거듭 되돌린 게임은 읽지 않습니다.",
                "The game is too long: it has more than {MOST_MOVES} moves, or undoes a huge opening too often."
            ),
            Fault::CannotHold => say!(
                lang,
                "이 형식에는 지뢰가 놓인 255x255 이하의 지뢰찾기만 담을 수 있습니다.",
                "This format holds only Minesweeper boards that have been dealt, and the binary ones up to 255x255."
            ),
            Fault::Size(error) => error.wording(lang),
            Fault::Layout(error) => error.wording(lang),
            Fault::Notation(error) => error.wording(lang),
            Fault::Board(error) => error.wording(lang),
        };
        match self.format {
            None | Some(Format::Text) => cause,
            Some(Format::Tatham) => format!("Tatham: {cause}"),
            Some(format) => format!("{}: {cause}", format!("{format:?}").to_ascii_uppercase()),
        }
    }
}
