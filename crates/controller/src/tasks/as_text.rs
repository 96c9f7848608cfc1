//! For `#[serde(with)]` on the engines' types, which cross to a worker as text.

macro_rules! as_text {
    ($module:ident: $name:ty, $write:expr, $read:expr) => {
        pub(super) mod $module {
            use serde::{Deserialize, Deserializer, Serializer, de::Error};

            use super::*;

            pub(crate) fn serialize<S: Serializer>(
                value: &$name,
                to: S,
            ) -> Result<S::Ok, S::Error> {
                to.serialize_str(&$write(value))
            }

            pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
                from: D,
            ) -> Result<$name, D::Error> {
                $read(String::deserialize(from)?.as_str())
                    .ok_or_else(|| Error::custom(concat!("no ", stringify!($name))))
            }
        }
    };
}

use binkan_mines::View;
use binkan_play::Exercise;
use binkan_slide::{Board, Moves};

use crate::prelude::*;

as_text!(moves: Moves, Moves::to_string, |text: &str| text.parse().ok());
as_text!(view: View, |view: &View| Exercise::Mines(view.clone()).to_text(), |text| {
    if let Exercise::Mines(view) = Exercise::from_text(text)? { Some(view) } else { None }
});
as_text!(board: Board, |board: &Board| Exercise::Slide(board.clone()).to_text(), |text| {
    if let Exercise::Slide(board) = Exercise::from_text(text)? { Some(board) } else { None }
});
