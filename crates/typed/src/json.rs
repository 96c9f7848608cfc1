//! A board as a JSON object.

use alloc::{
    borrow::Cow,
    format,
    string::{String, ToString},
};

use binkan_grid::text;
use serde::{Deserialize, Deserializer, de::Error};
use serde_json::value::RawValue;

use crate::TypedError;

#[derive(Deserialize)]
pub(super) struct Object<'a> {
    #[serde(default, deserialize_with = "whole_number")]
    pub(super) mines: Option<usize>,
    pub(super) start: Option<[i64; 2]>,
    pub(super) unsure: Option<alloc::vec::Vec<[i64; 2]>>,
    #[serde(default)]
    pub(super) cut: alloc::vec::Vec<String>,
    pub(super) finished: Option<String>,
    #[serde(borrow)]
    rows: Option<&'a RawValue>,
    #[serde(borrow)]
    board: Option<&'a RawValue>,
    #[serde(borrow)]
    tiles: Option<&'a RawValue>,
}

/// A string that is copied only if it has escapes.
#[derive(Deserialize)]
pub(super) struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl AsRef<str> for Text<'_> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

/// Spreadsheets and data frames write 10 as `10.0` or as `"10"`.
fn whole_number<'a, D: Deserializer<'a>>(source: D) -> Result<Option<usize>, D::Error> {
    let Some(value) = Option::<&RawValue>::deserialize(source)? else { return Ok(None) };
    let whole = text::whole(value.get().trim_matches('"').trim());
    let error = || D::Error::custom(format!("mines: {}", text::excerpt(value.get())));
    whole.map(Some).ok_or_else(error)
}

/// Whether a text is meant as a JSON object, and not as a list in braces.
pub fn is_object(written: &str) -> bool {
    let start =
        written.trim_start_matches(|start: char| start.is_whitespace() || start == '\u{feff}');
    start.starts_with('{') && start.contains(':')
}

/// The `id` of a JSON object, as it was written.
pub fn id_of(written: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Tagged<'a> {
        #[serde(borrow)]
        id: &'a RawValue,
    }
    let object =
        Some(written.trim_start_matches('\u{feff}')).filter(|text| text.contains("\"id\""))?;
    Some(serde_json::from_str::<Tagged>(object).ok()?.id.get().replace(['\n', '\r'], " "))
}

impl<'a> Object<'a> {
    pub(super) fn read(written: &'a str) -> Result<Self, TypedError> {
        serde_json::from_str(written)
            .map_err(|error| TypedError::NotJson(text::printable(&error.to_string())))
    }

    /// The board, under any of its keys. `key` is the one that the docs name for this game.
    pub(super) fn cells(&self, key: &'static str) -> Result<&'a str, TypedError> {
        let mut given =
            [self.board, self.rows, self.tiles].into_iter().flatten().map(RawValue::get);
        given.find(|value| value.starts_with(['[', '"'])).ok_or(TypedError::NoKey(key))
    }

    /// The board as it would have been typed.
    pub(super) fn typed(&self, key: &'static str) -> Result<Cow<'a, str>, TypedError> {
        let cells = self.cells(key)?;
        Ok(serde_json::from_str(cells).map_or(cells.into(), |Text(text)| text))
    }
}
