//! Reading Minesweeper positions from JSON Lines, from rows of text and from a pasted console game.

use std::{borrow::Cow, io, iter, path::Path};

use binkan_grid::text;
use binkan_mines::View;
use binkan_play::say;
use serde::{
    Deserialize, Deserializer,
    de::{Error, IgnoredAny},
};
use serde_json::{Value, value::RawValue};

use crate::{
    console,
    failure::Refusal,
    input::{self, Name, Source},
    language::lang,
    lines::Lines,
};

/// One position, not yet read, so that reading it can be shared among threads.
pub(crate) struct Written {
    text: Result<String, Refusal>,
    name: Name,
    /// Its line, if it is a line of JSON.
    line: Option<usize>,
}

#[derive(Deserialize)]
struct Json<'a> {
    #[serde(default, deserialize_with = "whole_number")]
    mines: Option<usize>,
    #[serde(borrow)]
    rows: Vec<Row<'a>>,
}

/// Spreadsheets and data frames write 10 as `10.0` or as `"10"`.
fn whole_number<'a, D: Deserializer<'a>>(source: D) -> Result<Option<usize>, D::Error> {
    let value = Value::deserialize(source)?;
    let number = value
        .as_f64()
        .filter(|number| *number >= 0.0 && number.fract() == 0.0)
        .map(|number| number as usize);
    match number.or_else(|| text::natural(value.as_str()?.trim())) {
        None if !value.is_null() => {
            Err(D::Error::custom(format!("mines: {}", text::excerpt(&value.to_string()))))
        }
        number => Ok(number),
    }
}

#[derive(Deserialize)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

impl AsRef<str> for Row<'_> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl Written {
    /// `mines` is for a position that does not give its own number.
    pub(crate) fn read(&self, mines: Option<usize>) -> Result<View, Refusal> {
        let text = self.text.as_ref().map_err(Refusal::clone)?;
        if self.line.is_none() {
            return Ok(View::read(&console::printout::last_board(text), mines)?);
        }
        let text = text::fold(text);
        let json: Json = serde_json::from_str(&text).map_err(|error| {
            let cause = text::printable(&error.to_string());
            Refusal::invalid(say!(
                lang(),
                "mines와 rows가 든 JSON이 아닙니다 ({cause}).",
                "It is not JSON with \"mines\" and \"rows\" ({cause})."
            ))
        })?;
        let mines = json.mines.or(mines).ok_or(binkan_mines::NotationError::NoMineCount)?;
        Ok(View::from_rows(&json.rows, mines)?)
    }

    pub(crate) fn blame(&self, refusal: Refusal) -> Refusal {
        match self.line {
            Some(line) => self.name.blame(refusal, line),
            None => self.name.blame_whole(refusal),
        }
    }
}

fn is_json(line: &str) -> bool {
    line.trim_start_matches(|start: char| start.is_whitespace() || start == '\u{feff}')
        .starts_with('{')
}

pub(crate) fn in_source(path: Option<&Path>) -> Box<dyn Iterator<Item = Written> + Send> {
    let name = Name::new(path);
    let whole = |text, line| Box::new(iter::once(Written { text, name: name.clone(), line }));
    match Source::open(path) {
        Ok(Source::Stream(lines)) => Box::new(in_lines(lines.numbered(), name)),
        Ok(Source::Text(text))
            if let Ok(items) = serde_json::from_str::<Vec<Box<RawValue>>>(&text) =>
        {
            Box::new(in_lines(
                (1..).zip(items.into_iter().map(|item| Ok(item.get().to_owned()))),
                name,
            ))
        }
        Ok(Source::Text(text)) if !text::content_lines(&text).any(|(_, line)| is_json(line)) => {
            whole(Ok(text), None)
        }
        Ok(Source::Text(text)) if serde_json::from_str::<IgnoredAny>(&text).is_ok() => {
            whole(Ok(text), Some(1))
        }
        Ok(Source::Text(text)) => {
            let title = text::content_lines(&text)
                .next()
                .filter(|(_, line)| !line.contains(['{', '}', '[']))
                .map_or(0, |(number, _)| number);
            Box::new(in_lines(Lines::new(io::Cursor::new(text)).numbered().skip(title), name))
        }
        Err(refusal) => {
            Box::new(iter::once(Written { text: Err(refusal), name: Name::new(None), line: None }))
        }
    }
}

/// Lines of JSON come out one by one. Lines before any JSON are the rows of one position.
fn in_lines(
    lines: impl Iterator<Item = (usize, Result<String, Refusal>)>,
    name: Name,
) -> impl Iterator<Item = Written> {
    let mut lines = lines.peekable();
    let mut has_begun = false;
    iter::from_fn(move || {
        if !std::mem::replace(&mut has_begun, true) {
            let mut rows = Ok(String::new());
            while let Some((_, Ok(line))) =
                lines.next_if(|(_, line)| line.as_ref().is_ok_and(|line| !is_json(line)))
            {
                rows = rows.and_then(|rows| input::within_file_limit(rows + &line + "\n"));
                if rows.is_err() {
                    break;
                }
            }
            if !rows.as_ref().is_ok_and(|rows| text::content_lines(rows).next().is_none()) {
                return Some(Written { text: rows, name: name.clone(), line: None });
            }
        }
        let (number, text) =
            lines.find(|(_, line)| !line.as_ref().is_ok_and(|line| text::is_filler(line)))?;
        Some(Written { text, name: name.clone(), line: Some(number) })
    })
}
