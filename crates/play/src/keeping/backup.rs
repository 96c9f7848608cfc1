//! A whole history as text: a first line, the practice, the deeds, each game under a line that says whose it
//! is, and a last line. Any other kind of line goes before the games, since a replay has no end mark.

use alloc::{format, string::String, vec::Vec};

use binkan_formats::{Fault, FormatError};
use binkan_grid::text;

use super::{Deed, Item, Missed};
use crate::{Replay, exchange::start_of, replay_text};

const MAGIC: &str = "binkan-backup";
const VERSION: usize = 1;
const OWN: &str = "whose own";
const OTHER: &str = "whose other";

/// A game as a history stores it. [`Replay::read`] reads it back, with whose it is.
pub fn kept_text(replay: &Replay) -> String {
    let whose = if replay.is_own() { OWN } else { OTHER };
    format!("{whose}\n{}{}", pointer_line(&replay.pointer), replay.to_text())
}

/// Each point is written as its difference from the last, which takes fewer digits.
fn pointer_line(pointer: &[[i32; 3]]) -> String {
    let mut last = [0; 3];
    let step = |point: &[i32; 3]| {
        let [at, x, y] = [0, 1, 2].map(|axis| point[axis].wrapping_sub(last[axis]));
        last = *point;
        format!(" {at} {x} {y}")
    };
    let steps: String = pointer.iter().map(step).collect();
    if steps.is_empty() { steps } else { format!("pointer{steps}\n") }
}

fn read_pointer(steps: &str) -> Option<Vec<[i32; 3]>> {
    let steps: Vec<i32> =
        text::fields(steps).map(|step| step.parse().ok()).collect::<Option<_>>()?;
    let (steps, []) = steps.as_chunks::<3>() else { return None };
    let points = steps.iter().scan([0i32; 3], |last, step| {
        *last = [0, 1, 2].map(|axis| last[axis].wrapping_add(step[axis]));
        Some(*last)
    });
    Some(points.collect())
}

/// `deeds` and `games` are as they were stored. A game that does not say whose it is goes by its origin.
pub fn write_backup(
    practice: &[Missed],
    deeds: &[String],
    games: impl IntoIterator<Item = String>,
) -> String {
    let mut written = format!("{MAGIC} {VERSION}\n");
    written.extend(practice.iter().map(|missed| format!("practice {}\n", missed.to_text())));
    written.extend(deeds.iter().map(|deed| format!("did {deed}\n")));
    written.extend(games);
    written + "end\n"
}

/// Whether a text begins as a backup does, below any title.
pub fn is_backup(bytes: &[u8]) -> bool {
    begins_as_backup(&start_of(bytes))
}

fn begins_as_backup(start: &str) -> bool {
    text::content_lines(start).take(5).any(|(_, line)| kind(&text::fold(line)) == Some(Kind::Start))
}

/// Whether a text is a backup, or one game as [`kept_text`] writes it.
pub(crate) fn says_whose(start: &str) -> bool {
    [OWN, OTHER].iter().any(|line| start.starts_with(line)) || begins_as_backup(start)
}

/// The games of such a text.
pub(crate) fn games(written: &str) -> impl Iterator<Item = Result<Replay, FormatError>> + use<> {
    read(written).filter_map(|item| match item {
        Ok(Item::Game(replay)) => Some(Ok(*replay)),
        Ok(_) => None,
        Err(error) => Some(Err(error)),
    })
}

/// Everything in it, or what is wrong with each part. Games are read as they are asked for.
pub(super) fn read(written: &str) -> impl Iterator<Item = Result<Item, FormatError>> + use<> {
    parts(&text::fold(written))
        .into_iter()
        .map(|part| part.and_then(Part::read).map_err(|fault| FormatError { format: None, fault }))
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Start,
    Practice,
    Deed,
    Whose,
    Pointer,
    Replay,
    End,
}

fn kind(line: &str) -> Option<Kind> {
    let word = text::fields(line).next()?;
    let kinds = [
        (MAGIC, Kind::Start),
        ("practice", Kind::Practice),
        ("did", Kind::Deed),
        ("whose", Kind::Whose),
        ("pointer", Kind::Pointer),
        (replay_text::MAGIC, Kind::Replay),
        ("end", Kind::End),
    ];
    kinds.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|(_, kind)| kind)
}

enum Part {
    Read(Item),
    Game { is_own: Option<bool>, pointer: Vec<[i32; 3]>, first_line: usize, text: String },
}

impl Part {
    fn read(self) -> Result<Item, Fault> {
        match self {
            Self::Read(item) => Ok(item),
            Self::Game { is_own, pointer, first_line, text } => {
                let read = replay_text::read_all(&text).next().ok_or(Fault::Line(first_line))?;
                let mut replay = read.map_err(|fault| match fault {
                    Fault::Line(line) => Fault::Line(first_line + line - 1),
                    other => other,
                })?;
                replay.set_own(is_own.unwrap_or(replay.is_own()));
                Ok(Item::Game(Replay { pointer, ..replay }.into()))
            }
        }
    }
}

fn parts(written: &str) -> Vec<Result<Part, Fault>> {
    // Half a line can read as another move, so a backup that was cut short loses its last one.
    let has_end = written.lines().any(|line| kind(line) == Some(Kind::End));
    let whole = written.rsplit_once('\n').filter(|_| !has_end).map_or(written, |(whole, _)| whole);
    let mut lines = text::content_lines(whole).peekable();
    while lines
        .next_if(|(_, line)| !matches!(kind(line), Some(Kind::Start | Kind::Whose)))
        .is_some()
    {}
    let (mut parts, mut is_open, mut whose) = (Vec::new(), false, None);
    let mut pointer = Vec::new();
    while let Some((number, line)) = lines.next() {
        let rest = line.split_once(text::is_separator).map_or("", |(_, rest)| rest.trim());
        let (bad, said) = (Fault::Line(number), whose.take());
        match kind(line) {
            Some(Kind::Start) => match text::fields(rest).next().and_then(text::natural) {
                Some(VERSION) if is_open => parts.push(Err(Fault::CutShort)),
                Some(VERSION) => is_open = true,
                other => {
                    let version =
                        |number: usize| Fault::Version(number.try_into().unwrap_or(u32::MAX));
                    parts.push(Err(other.map_or(bad, version)));
                    return parts;
                }
            },
            Some(Kind::Practice) => {
                parts.push(Missed::from_text(rest).map(Item::Practice).map(Part::Read).ok_or(bad))
            }
            Some(Kind::Deed) => {
                parts.push(Deed::from_text(rest).map(Item::Deed).map(Part::Read).ok_or(bad))
            }
            Some(Kind::Whose) => {
                let says =
                    |known: &str| text::fields(&line.to_ascii_lowercase()).eq(text::fields(known));
                parts.extend((!says(OWN) && !says(OTHER)).then_some(Err(bad)));
                whose = Some(says(OWN));
            }
            Some(Kind::Pointer) => {
                let read = read_pointer(rest);
                parts.extend(read.is_none().then_some(Err(bad)));
                (pointer, whose) = (read.unwrap_or_default(), said);
            }
            Some(Kind::Replay) => {
                let (mut text, mut last) = (String::from(line), number);
                while let Some((number, line)) = lines.next_if(|(_, line)| kind(line).is_none()) {
                    // Empty lines keep their places, so that a fault names the right one.
                    text.extend((last..number).map(|_| '\n'));
                    text.push_str(line);
                    last = number;
                }
                // A replay that follows the last line is no part of the backup.
                let is_own = said.or((!is_open).then_some(false));
                let pointer = core::mem::take(&mut pointer);
                parts.push(Ok(Part::Game { is_own, pointer, first_line: number, text }));
            }
            Some(Kind::End) => is_open = false,
            None => parts.push(Err(bad)),
        }
    }
    parts.extend(is_open.then_some(Err(Fault::CutShort)));
    parts
}
