use alloc::string::String;

use binkan_play::{
    say,
    words::{Lang, Wording},
};

use crate::{Pixels, ReadError, Reading};

impl Wording for ReadError {
    fn wording(&self, lang: Lang) -> String {
        match self {
            Self::NotAPicture => say!(
                lang,
                "PNG, JPEG, WebP 이미지가 아닙니다.",
                "It is not a PNG, JPEG or WebP picture."
            ),
            Self::OtherKind(kind) => say!(
                lang,
                "{kind} 형식의 이미지는 읽을 수 없습니다. PNG나 JPEG으로 저장해 주세요.",
                "{kind} pictures cannot be read. Save it as a PNG or a JPEG."
            ),
            Self::Damaged => say!(
                lang,
                "이미지가 손상되어 열 수 없습니다.",
                "The picture is damaged, and cannot be opened."
            ),
            Self::TooLarge { width, height } => {
                let (megapixels, ten_thousands) = (Pixels::MOST / 1_000_000, Pixels::MOST / 10_000);
                say!(
                    lang,
                    "이미지가 너무 큽니다({width}x{height}). {ten_thousands}만 화소까지 읽을 수 있습니다.",
                    "The picture is {width}x{height}. At most {megapixels} megapixels are read."
                )
            }
            Self::NoBoard => say!(
                lang,
                "이미지에서 지뢰찾기 판을 찾지 못했습니다. 한 칸이 12픽셀 이상인 스크린샷이어야 합니다.",
                "No Minesweeper board was found in the picture. It must be a screenshot, with cells of at least 12 pixels."
            ),
            Self::NoNumber => say!(
                lang,
                "이미지의 격자에 열린 숫자가 없습니다. 한 칸을 연 뒤에 다시 찍어 주세요.",
                "The grid in the picture has no open number. Open a cell, and take the screenshot again."
            ),
            Self::CutOff => say!(
                lang,
                "판의 일부가 잘렸거나 가려져 있습니다. 판 전체가 보이게 다시 찍어 주세요.",
                "Part of the board is cut off or hidden. Take the screenshot again, with all of it in view."
            ),
            Self::TooManyCells => {
                let most = Reading::MOST_SIDE;
                say!(
                    lang,
                    "이미지에서는 한 변이 {most}칸 이하인 판만 읽을 수 있습니다.",
                    "A board in a picture can have at most {most} cells along a side."
                )
            }
        }
    }
}
