use binkan_locales::{Message, message};
use binkan_play::words::Wording;

use crate::{Pixels, ReadError, Reading};

impl Wording for ReadError {
    fn wording(&self) -> Message {
        match self {
            Self::NotAPicture => message!("not-png-jpeg-webp"),
            Self::OtherKind(kind) => message!("pictures-cannot-read-save", kind),
            Self::Damaged => message!("picture-damaged-cannot-opened"),
            Self::TooLarge { width, height } => {
                let (megapixels, ten_thousands) = (Pixels::MOST / 1_000_000, Pixels::MOST / 10_000);
                message!("picture-x-most-megapixels", width, height, ten_thousands, megapixels)
            }
            Self::NoBoard => message!("no-minesweeper-board-found"),
            Self::NoNumber => message!("grid-picture-no-open"),
            Self::TooManyCells => {
                let most = Reading::MOST_SIDE;
                message!("board-picture-can-most", most)
            }
        }
    }
}
