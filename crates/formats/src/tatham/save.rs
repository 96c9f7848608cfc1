//! Saved games of Simon Tatham's Mines and Fifteen: lines of `KEY:LENGTH:VALUE`.

use alloc::{format, vec::Vec};

use binkan_grid::{Cell, Size, text};
use binkan_mines::{Input, Move};
use binkan_slide::Board;

use super::{cell, read_id};
use crate::{Contents, Fault, MOST_MOVES, Recording, playback::Playback};

struct Record<'a> {
    line: usize,
    key: &'a str,
    value: &'a str,
}

/// A move as it is written, with its line.
type Step<'a> = (usize, &'a str);

fn record((line, written): (usize, &str)) -> Result<Record<'_>, Fault> {
    let parts = written.split_once(':').and_then(|(key, rest)| Some((key, rest.split_once(':')?)));
    match parts {
        Some((key, (length, value))) if text::natural(length) == Some(value.len()) => {
            Ok(Record { line, key: key.trim(), value })
        }
        _ => Err(Fault::Line(line)),
    }
}

/// The lines are in lower case.
pub(super) fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Contents, Fault> {
    let records: Vec<Record> = lines.map(record).collect::<Result<_, _>>()?;
    let value = |key: &'static str| {
        let found = records.iter().find(|record| record.key.eq_ignore_ascii_case(key));
        found.map(|record| record.value).ok_or(Fault::Missing(key))
    };
    if !matches!(value("GAME")?, "mines" | "fifteen") {
        return Err(Fault::OtherRules);
    }
    let played = text::natural(value("STATEPOS")?).and_then(|position| position.checked_sub(1));
    let actions: Vec<&Record> = records
        .iter()
        .filter(|record| matches!(record.key, "move" | "solve" | "restart"))
        .collect();
    let actions = actions.get(..played.ok_or(Fault::Miscounted)?).ok_or(Fault::CutShort)?;
    let since_restart = actions.rsplit(|action| action.key == "restart").next().unwrap_or_default();
    let steps = since_restart
        .iter()
        .take_while(|action| action.key == "move")
        .flat_map(|action| action.value.split(';').map(|step| (action.line, step)));
    match read_id(&format!("{}:{}", value("CPARAMS")?, value("DESC")?))? {
        Contents::Slide(solve) => fifteen(solve.start, steps),
        Contents::Mines(board) => {
            // Without a hidden description, or after a restart, the first cell is open before any move.
            let starts_open = since_restart.len() < actions.len() || value("PRIVDESC").is_err();
            let seconds: f64 = value("TIME").ok().and_then(|it| it.parse().ok()).unwrap_or(0.0);
            mines(board, starts_open, steps, (seconds * 1000.0 + 0.5) as u64)
        }
    }
}

/// A step's letter and its cell.
fn aim(size: Size, step: &str) -> Option<(&str, Cell)> {
    let (letter, place) = step.split_at_checked(1)?;
    let (x, y) = place.split_once(',')?;
    Some((letter, cell(size, x, y)?))
}

fn fifteen<'a>(start: Board, steps: impl Iterator<Item = Step<'a>>) -> Result<Contents, Fault> {
    let (mut board, mut made) = (start.clone(), Vec::new());
    for (line, step) in steps {
        let slides = aim(*board.shape(), step).map(|(_, cell)| board.moves_to(cell));
        for &slide in slides.filter(|slides| !slides.is_empty()).ok_or(Fault::Line(line))?.iter() {
            board.slide(slide).map_err(|_| Fault::Line(line))?;
            made.push(slide);
        }
        if made.len() > MOST_MOVES {
            return Err(Fault::TooLong);
        }
    }
    Ok(Contents::Slide(crate::Solve::untimed(start, &made)))
}

fn mines<'a>(
    Recording { layout, start, .. }: Recording,
    starts_open: bool,
    steps: impl Iterator<Item = Step<'a>>,
    duration: u64,
) -> Result<Contents, Fault> {
    let (size, mut playback) = (layout.size(), Playback::new(layout, 1)?);
    if let Some(cell) = start.filter(|_| starts_open) {
        playback.take(0, Input::Try(Move::Open(cell)));
    }
    for (line, step) in steps.filter(|(_, step)| !step.is_empty()) {
        let step = match aim(size, step) {
            Some(("o", cell)) => Move::Open(cell),
            Some(("f", cell)) => Move::Flag(cell),
            Some(("c", cell)) => Move::Chord(cell),
            _ => return Err(Fault::Line(line)),
        };
        playback.take(0, Input::Try(step));
    }
    let mut recording = Recording { start, duration, ..playback.finish(None) };
    // Only the whole game's time is kept, so the last move carries it.
    if let [_, .., (at, _)] = &mut recording.inputs[..] {
        *at = duration;
    }
    Ok(Contents::Mines(recording))
}
