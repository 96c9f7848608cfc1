//! Cutting a file or a stream into the boards of a batch, which are not yet read.

use std::{iter, path::Path};

use binkan_grid::text;
use binkan_slide::{Arrangement, Notation};
use binkan_typed as typed;
use serde_json::value::RawValue;

use crate::{
    args::Batch,
    batch,
    failure::{Failure, Refusal},
    input,
    input::{Name, Source, Stream},
};

/// The text of one board. Reading it is left to the thread that works on it.
pub(crate) struct Entry {
    text: Result<String, Refusal>,
    name: Name,
    /// Where it begins, unless it is the whole input.
    line: Option<usize>,
    /// It is a line of a stream, which is a board and never a title or one row.
    pub(crate) is_one_line: bool,
    /// A screenshot's file, in place of the text.
    pub(crate) picture: Option<Vec<u8>>,
}

pub(crate) type Entries = Box<dyn Iterator<Item = Entry> + Send>;

impl Entry {
    fn new(name: &Name, line: Option<usize>, text: Result<String, Refusal>) -> Self {
        Self { text, name: name.clone(), line, is_one_line: false, picture: None }
    }

    fn alone(name: &Name, text: Result<String, Refusal>) -> Entries {
        Box::new(iter::once(Self::new(name, None, text)))
    }
}

/// A stream that ends without a board is refused, as an empty file is.
fn at_least_one(entries: impl Iterator<Item = Entry> + Send + 'static, name: &Name) -> Entries {
    let mut entries = entries.peekable();
    match entries.peek() {
        Some(_) => Box::new(entries),
        None => Entry::alone(name, Ok(String::new())),
    }
}

/// Prints `answer` for each entry, or the refusal with its place. JSON gets the entry's `id` back.
pub(crate) fn run(
    args: &Batch,
    entries: impl Iterator<Item = Entry> + Send,
    answer: impl Fn(&str, &Entry) -> Result<String, Refusal> + Sync,
) -> Result<(), Failure> {
    batch::run_tagged(args, entries, |entry| {
        let text = entry.text.as_deref().map_err(Refusal::clone);
        let id = text.as_ref().ok().and_then(|text| typed::id_of(text));
        let answer = text.and_then(|text| answer(text, &entry));
        (id, answer.map_err(|refusal| entry.name.blame(refusal, entry.line)))
    })
}

/// The objects of a text that is one, a list of them, or JSON Lines under any title.
fn objects(written: &str, name: &Name) -> Option<Entries> {
    let lines: Vec<(usize, String)> = match serde_json::from_str::<Vec<&RawValue>>(written) {
        Ok(items) if items.iter().any(|item| typed::is_object(item.get())) => {
            (1..).zip(items.iter().map(|item| item.get().into())).collect()
        }
        _ if typed::is_object(written) && serde_json::from_str::<&RawValue>(written).is_ok() => {
            [(1, written.into())].into()
        }
        _ if text::content_lines(written).any(|(_, line)| typed::is_object(line)) => {
            let mut lines = text::content_lines(written).peekable();
            lines.next_if(|(_, title)| !title.contains(['{', '}', '[', '/']));
            lines.map(|(number, line)| (number, line.into())).collect()
        }
        _ => return None,
    };
    let name = name.clone();
    Some(Box::new(
        lines.into_iter().map(move |(line, text)| Entry::new(&name, Some(line), Ok(text))),
    ))
}

fn each_line(
    lines: impl Iterator<Item = (usize, Result<String, Refusal>)>,
    name: Name,
) -> impl Iterator<Item = Entry> {
    // A packed board may begin with `#` for its blank.
    let is_filler = |line: &String| {
        text::is_filler(&text::fold(line)) && Arrangement::read_line(line, None).is_err()
    };
    lines
        .filter(move |(_, line)| !line.as_ref().is_ok_and(is_filler))
        .map(move |(line, text)| Entry { is_one_line: true, ..Entry::new(&name, Some(line), text) })
}

/// Minesweeper positions: one as rows or in a screenshot, or any number as JSON. `None` is standard input.
pub(crate) fn positions(path: Option<&Path>) -> Entries {
    let name = Name::new(path);
    if let Some(rows) = path.and_then(input::typed_rows) {
        return Entry::alone(&Name::new(None), Ok(rows.into()));
    }
    match Source::open(path.filter(|path| *path != Path::new("-"))) {
        Ok(Source::Text(text)) => {
            objects(&text, &name).unwrap_or_else(|| Entry::alone(&name, Ok(text)))
        }
        Ok(Source::Stream(stream)) => {
            at_least_one(positions_in_stream(stream, name.clone()), &name)
        }
        Ok(Source::Picture(file)) => Box::new(iter::once(Entry {
            picture: Some(file),
            ..Entry::new(&name, None, Ok(String::new()))
        })),
        Err(refusal) => Entry::alone(&Name::new(None), Err(refusal)),
    }
}

/// Lines of JSON come out one by one. Lines before any JSON are the rows of one position.
fn positions_in_stream(stream: Stream, name: Name) -> impl Iterator<Item = Entry> {
    let mut lines = stream.numbered().peekable();
    let mut rows = Ok(String::new());
    while rows.is_ok()
        && let Some((_, Ok(line))) =
            lines.next_if(|(_, line)| line.as_ref().is_ok_and(|line| !typed::is_object(line)))
    {
        rows = rows.and_then(|rows| input::within_file_limit(rows + &line + "\n"));
    }
    let is_nothing = |rows: &String| match lines.peek() {
        Some(_) => text::content_lines(rows).next().is_none(),
        None => rows.trim().is_empty(),
    };
    let whole = (!rows.as_ref().is_ok_and(is_nothing)).then(|| Entry::new(&name, None, rows));
    whole.into_iter().chain(each_line(lines, name))
}

/// Sliding boards. `None` is standard input, a board a line, and `-` is the same read as a file.
pub(crate) fn slide_boards(path: Option<&Path>) -> Entries {
    let name = Name::new(path);
    match Source::open(path) {
        Ok(Source::Text(text)) => slide_boards_in(text, name, true),
        Ok(Source::Stream(stream)) => {
            at_least_one(slide_boards_in_stream(stream, name.clone()), &name)
        }
        Ok(Source::Picture(_)) => Entry::alone(&name, Err(input::not_text())),
        Err(refusal) => Entry::alone(&Name::new(None), Err(refusal)),
    }
}

/// The boards are cut out as they are needed, so the text is kept until the program ends.
pub(crate) fn slide_boards_in(written: String, name: Name, has_lines: bool) -> Entries {
    /// Bytes. The boards of a smaller file are cut out at once, so that the progress bar has a total.
    const FEW_ENOUGH_TO_COUNT: usize = 1 << 20;
    if let Some(objects) = objects(&written, &name) {
        return objects;
    }
    let written: &str = written.leak();
    let mut pieces = Notation::split(written).peekable();
    if pieces.peek().is_none() {
        return Entry::alone(&name, Ok(written.into()));
    }
    let entries = pieces
        .map(move |(line, piece)| Entry::new(&name, has_lines.then_some(line), Ok(piece.into())));
    if written.len() < FEW_ENOUGH_TO_COUNT {
        Box::new(entries.collect::<Vec<_>>().into_iter())
    } else {
        Box::new(entries)
    }
}

/// Each line is answered before the next is waited for, so rows cannot be gathered. Rows that have
/// already arrived are refused together, lest the first be solved as a small board.
fn slide_boards_in_stream(stream: Stream, name: Name) -> Entries {
    let is_rows = |(_, piece): &(usize, &str)| {
        piece.contains(['\n', '\r']) && Arrangement::read(piece, None).is_ok()
    };
    let rows = Notation::split(stream.arrived()).next().filter(is_rows);
    let Some((first, piece)) = rows else { return Box::new(each_line(stream.numbered(), name)) };
    let taken = first..first + text::lines(piece).count();
    let refusal = Refusal::invalid(use_file_flag(text!("board-takes-several-lines")));
    let lines = stream.numbered().filter_map(move |(number, line)| match taken.contains(&number) {
        true => (number == first).then(|| (number, Err(refusal.clone()))),
        false => Some((number, line)),
    });
    Box::new(each_line(lines, name))
}

pub(crate) fn use_file_flag(cause: String) -> String {
    text!("standard-input-read-board", cause)
}
