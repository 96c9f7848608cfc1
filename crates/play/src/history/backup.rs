//! All that a player has, as text: a first line, the settings, the practice, the events, each game under
//! the lines that say whose it is, and a last line.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use binkan_formats::{Fault, FormatError};
use binkan_grid::text;

use super::{Decision, Event, Item, Missed};
use crate::{
    Replay,
    replay::{exchange::start_of, text as replay_text},
};

const MAGIC: &str = "binkan-backup";
const VERSION: usize = 2;
const OWN: &str = "whose own";
const OTHER: &str = "whose other";

/// A game as a history stores it. [`Replay::read`] reads it back, with whose it is.
pub fn stored_text(replay: &Replay) -> String {
    let whose = if replay.is_own() { OWN } else { OTHER };
    let date = Some(replay.ownership().date).filter(|&date| date > 0);
    let date = date.map_or(String::new(), |date| format!(" {date}"));
    let removal = match replay.removal {
        Decision { date: 0, holds: false } => String::new(),
        Decision { date, holds: false } => format!("restored {date}\n"),
        Decision { date, holds: true } => format!("removed {date}\n"),
    };
    format!("{whose}{date}\n{removal}{}{}", pointer_line(&replay.pointer), replay.to_text())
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

/// What a backup holds.
#[derive(Clone, Debug, Default)]
pub struct Contents {
    /// Those that the player has chosen, each with its value.
    pub settings: Vec<(String, String)>,
    pub practice: Vec<Missed>,
    pub events: Vec<String>,
    /// As they are stored. One that does not say whose it is goes by its origin.
    pub games: Vec<String>,
    /// The replays of the games in progress.
    pub playing: Vec<String>,
}

impl Contents {
    pub const LAST_LINE: &str = "end\n";

    /// Takes in a saved game. One that has a result goes with the history's, and one that can be
    /// played on is in progress. A game whose loss was undone is both.
    pub fn add_saved(&mut self, replay: &Replay) {
        let Some(result) = super::result_of(replay) else { return };
        // A game that has just ended is in the history already, and still has its journal.
        let ended = result.game.outcome().map(|_| stored_text(&result));
        let ended = ended.filter(|text| !self.games.contains(text));
        self.games.extend(ended);
        self.playing.extend(replay.game.outcome().is_none().then(|| replay.to_text()));
    }

    /// Whether it has no game and no progress.
    pub fn is_empty(&self) -> bool {
        self.practice.len() + self.events.len() + self.games.len() + self.playing.len() == 0
    }

    pub fn into_text(self) -> String {
        let setting = |(name, value): (String, String)| {
            format!("setting {name} {}\n", text::printable(&value))
        };
        let mut written = format!("{MAGIC} {VERSION}\n");
        written.extend(self.settings.into_iter().map(setting));
        written
            .extend(self.practice.iter().map(|missed| format!("practice {}\n", missed.to_text())));
        written.extend(self.events.iter().map(|event| format!("did {event}\n")));
        written.extend(self.games);
        written.extend(self.playing.into_iter().map(|replay| format!("playing\n{replay}")));
        written + Self::LAST_LINE
    }
}

/// Whether a text begins as a backup does, below any title.
pub fn is_backup(bytes: &[u8]) -> bool {
    begins_as_backup(&start_of(bytes))
}

fn begins_as_backup(start: &str) -> bool {
    text::content_lines(start).take(5).any(|(_, line)| kind(&text::fold(line)) == Some(Kind::Start))
}

/// Whether a text is a backup, or one game as [`stored_text`] writes it.
pub(crate) fn says_whose(start: &str) -> bool {
    [OWN, OTHER].iter().any(|line| start.starts_with(line)) || begins_as_backup(start)
}

/// The games of such a text. A backup's removed games count nowhere, and are left out.
pub(crate) fn games(written: &str) -> impl Iterator<Item = Result<Replay, FormatError>> + use<> {
    let is_backup = begins_as_backup(written);
    read(written).filter_map(move |item| match item {
        Ok(Item::Game(game)) if !(is_backup && game.replay.is_removed()) => Some(Ok(game.replay)),
        Ok(_) => None,
        Err(error) => Some(Err(error)),
    })
}

/// Everything in it, or what is wrong with each part. Games are read as they are asked for.
pub(super) fn read(written: &str) -> impl Iterator<Item = Result<Item, FormatError>> + use<> {
    parts(&replay_text::fold_all_but_names(written))
        .into_iter()
        .map(|part| part.and_then(Part::read).map_err(|fault| FormatError { format: None, fault }))
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Start,
    Practice,
    Event,
    Setting,
    Whose,
    Removed,
    Restored,
    Playing,
    Pointer,
    Replay,
    End,
}

fn kind(line: &str) -> Option<Kind> {
    let word = text::fields(line).next()?;
    let kinds = [
        (MAGIC, Kind::Start),
        ("practice", Kind::Practice),
        ("did", Kind::Event),
        ("setting", Kind::Setting),
        ("whose", Kind::Whose),
        ("removed", Kind::Removed),
        ("restored", Kind::Restored),
        ("playing", Kind::Playing),
        ("pointer", Kind::Pointer),
        (replay_text::MAGIC, Kind::Replay),
        ("end", Kind::End),
    ];
    kinds.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|(_, kind)| kind)
}

/// What the lines above a game say of it.
#[derive(Default)]
struct Heading {
    ownership: Option<Decision>,
    removal: Decision,
    pointer: Vec<[i32; 3]>,
    is_playing: bool,
}

enum Part {
    Read(Item),
    Game { heading: Heading, first_line: usize, text: String },
}

impl Part {
    fn read(self) -> Result<Item, Fault> {
        let (Heading { ownership, removal, pointer, is_playing }, first_line, text) = match self {
            Self::Read(item) => return Ok(item),
            Self::Game { heading, first_line, text } => (heading, first_line, text),
        };
        let read = replay_text::read_all(&text).next().ok_or(Fault::Line(first_line))?;
        let replay = read.map_err(|fault| match fault {
            Fault::Line(line) => Fault::Line(first_line + line - 1),
            other => other,
        })?;
        Ok(match is_playing {
            true => Item::Playing(replay.into()),
            false => Item::Game(Box::new(Replay { ownership, removal, pointer, ..replay }.into())),
        })
    }
}

fn read_ownership(written: &str) -> Option<Decision> {
    let written = written.to_ascii_lowercase();
    let (whose, date) = match text::fields(&written).collect::<Vec<_>>()[..] {
        [whose] => (whose, 0),
        [whose, date] => (whose, date.parse().ok()?),
        _ => return None,
    };
    ["own", "other"].contains(&whose).then_some(Decision { date, holds: whose == "own" })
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
    let (mut parts, mut is_open, mut heading) = (Vec::new(), false, Heading::default());
    while let Some((number, line)) = lines.next() {
        let rest = line.split_once(text::is_separator).map_or("", |(_, rest)| rest.trim());
        let bad = Fault::Line(number);
        match kind(line) {
            Some(Kind::Start) => match text::fields(rest).next().and_then(text::natural) {
                Some(1..=VERSION) => {
                    parts.extend(is_open.then_some(Err(Fault::CutShort)));
                    (is_open, heading) = (true, Heading::default());
                }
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
            Some(Kind::Event) => {
                parts.push(Event::from_text(rest).map(Item::Event).map(Part::Read).ok_or(bad))
            }
            Some(Kind::Setting) => {
                let setting = rest.split_once(char::is_whitespace);
                let setting =
                    setting.map(|(name, value)| Item::Setting(name.into(), value.trim().into()));
                parts.push(setting.map(Part::Read).ok_or(bad));
            }
            Some(Kind::Whose) => {
                let read = read_ownership(rest);
                parts.extend(read.is_none().then_some(Err(bad)));
                heading.ownership = Some(read.unwrap_or(Decision::undated(false)));
            }
            Some(kind @ (Kind::Removed | Kind::Restored)) => {
                match rest.trim_matches(text::is_separator).parse() {
                    Ok(date) => heading.removal = Decision { date, holds: kind == Kind::Removed },
                    Err(_) => parts.push(Err(bad)),
                }
            }
            Some(Kind::Playing) => heading.is_playing = true,
            Some(Kind::Pointer) => match read_pointer(rest) {
                Some(pointer) => heading.pointer = pointer,
                None => parts.push(Err(bad)),
            },
            Some(Kind::Replay) => {
                let (mut text, mut last) = (String::from(line), number);
                while let Some((number, line)) = lines.next_if(|(_, line)| kind(line).is_none()) {
                    // Empty lines keep their places, so that a fault names the right one.
                    text.extend((last..number).map(|_| '\n'));
                    text.push_str(line);
                    last = number;
                }
                // A replay that follows the last line is no part of the backup.
                let mut heading = core::mem::take(&mut heading);
                heading.ownership =
                    heading.ownership.or((!is_open).then_some(Decision::undated(false)));
                parts.push(Ok(Part::Game { heading, first_line: number, text }));
            }
            Some(Kind::End) => is_open = false,
            None => parts.push(Err(bad)),
        }
    }
    parts.extend(is_open.then_some(Err(Fault::CutShort)));
    parts
}
