//! slidysim's replay links. What follows `r=` is percent-encoded base64 of zlib of a JSON list.
//!
//! A short list has the solution, the moves a second times 1,000, the scramble and each move's time.
//! A long one, from the leaderboard, has the board's size and then the solve, packed once more.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use binkan_slide::{Board, Move, Moves, Shape};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};

use crate::{Contents, Fault, MOST_MOVES, Solve};

const PAGE: &str = "https://slidysim.github.io/replay";
const VALUE: &str = "?r=";
/// The most bytes that a link may unpack to.
const MOST_UNPACKED: usize = 8 << 20;
/// A list of at least so many items is the leaderboard's.
const LONG_LIST: usize = 10;
/// A time beyond a year is a fault, in milliseconds.
const LONGEST: f64 = 3.2e10;

/// Chat programs drop the padding from the end of a link.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The value of each link in a text.
pub(crate) fn values(written: &str) -> impl Iterator<Item = &str> {
    let is_ours = |word: &&str| word.contains("slidy") || word.contains("/replay");
    let pieces =
        written.split_whitespace().filter(is_ours).flat_map(|word| word.split(VALUE).nth(1));
    pieces.filter_map(|rest| {
        rest.split(|it: char| !it.is_ascii_alphanumeric() && !"%+/=".contains(it)).next()
    })
}

fn unpack(packed: &str) -> Result<Vec<u8>, Fault> {
    let bytes = BASE64.decode(packed).map_err(|_| Fault::CutShort)?;
    decompress_to_vec_zlib_with_limit(&bytes, MOST_UNPACKED).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Fault::TooMuchToUnpack,
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => Fault::CutShort,
        _ => Fault::Miscounted,
    })
}

pub(crate) fn read(written: &str) -> Result<Contents, Fault> {
    read_value(values(written).next().ok_or(Fault::Unrecognised)?)
}

pub(crate) fn read_value(value: &str) -> Result<Contents, Fault> {
    let bytes = unpack(&percent_decode_str(value).decode_utf8_lossy())?;
    let list: Value = serde_json::from_slice(&bytes).map_err(|_| Fault::Missing("solution"))?;
    let is_long = list.as_array().is_some_and(|items| items.len() >= LONG_LIST);
    if is_long { read_long(&list) } else { read_short(&list) }.map(Contents::Slide)
}

fn solution(written: Option<&str>) -> Result<Moves, Fault> {
    let written = written.ok_or(Fault::Missing("solution"))?;
    // A relay or a marathon has several, and the link does not say what became of the time between them.
    if written.contains(',') {
        return Err(Fault::SeveralSolves);
    }
    let moves: Moves = written.parse().map_err(|_| Fault::Missing("solution"))?;
    if moves.len() > MOST_MOVES { Err(Fault::TooLong) } else { Ok(moves) }
}

/// The board that the moves solve.
fn solved_by(moves: &[Move], width: usize, height: usize) -> Result<Board, Fault> {
    let shape = Shape::new(width, height).map_err(|_| Fault::Missing("size"))?;
    let back: Vec<Move> = moves.iter().rev().map(|step| step.opposite()).collect();
    Board::solved(shape).after(&back).map_err(|_| Fault::IllegalMove)
}

/// The same on the smallest board that has room for them.
fn solved_on_least(moves: &[Move]) -> Result<Board, Fault> {
    let reach = |inward: Move| {
        let lines = moves.iter().rev().scan(1, |line, &step| {
            *line += isize::from(step == inward) - isize::from(step == inward.opposite());
            Some(*line)
        });
        lines.fold(2, isize::max) as usize
    };
    solved_by(moves, reach(Move::Left), reach(Move::Up))
}

/// With no list of times, the moves are spread evenly over the whole time, if that is known.
fn timed(start: Board, moves: &[Move], times: &Value, millis: Option<f64>) -> Result<Solve, Fault> {
    start.after(moves).map_err(|_| Fault::IllegalMove)?;
    let (millis, last) = (millis.filter(|&it| it > 0.0).unwrap_or(0.0), moves.len().max(2) - 1);
    let times: Vec<f64> = match times.as_array().filter(|times| !times.is_empty()) {
        Some(times) => {
            times.iter().map(Value::as_f64).collect::<Option<_>>().ok_or(Fault::Missing("times"))?
        }
        None => (0..moves.len()).map(|ply| millis * ply as f64 / last as f64).collect(),
    };
    if times.len() != moves.len() {
        return Err(Fault::Miscounted);
    }
    if !times.is_sorted() || times.iter().any(|time| !(0.0..LONGEST).contains(time)) {
        return Err(Fault::Missing("times"));
    }
    let moves =
        times.into_iter().map(|time| (time + 0.5) as u64).zip(moves.iter().copied()).collect();
    Ok(Solve { moves, ..Solve::untimed(start, &[]) })
}

fn read_short(list: &Value) -> Result<Solve, Fault> {
    let moves = solution(list[0].as_str())?;
    let start = match list[2].as_str() {
        Some(scramble) => scramble.parse().map_err(Fault::Board)?,
        None => solved_on_least(&moves)?,
    };
    let millis =
        list[1].as_f64().filter(|&rate| rate > 0.0).map(|rate| moves.len() as f64 * 1e6 / rate);
    Ok(Solve {
        note: list[4].as_str().map(String::from),
        ..timed(start, &moves, &list[3], millis)?
    })
}

fn read_long(list: &Value) -> Result<Solve, Fault> {
    let (about, packed) = (&list[0], list[1].as_str().ok_or(Fault::Missing("solution"))?);
    let solve = String::from_utf8(unpack(packed)?).map_err(|_| Fault::NotUtf8)?;
    let fields: Vec<&str> = solve.splitn(6, ';').collect();
    let moves = solution(fields.first().copied())?;
    let side =
        |name| about[name].as_u64().and_then(|it| it.try_into().ok()).ok_or(Fault::Missing("size"));
    let start = solved_by(&moves, side("width")?, side("height")?)?;
    let millis =
        fields.get(1).and_then(|seconds| seconds.parse().ok()).map(|seconds: f64| seconds * 1000.0);
    let times =
        fields.get(5).and_then(|times| serde_json::from_str(times).ok()).unwrap_or_default();
    Ok(Solve {
        player: about["nameFilter"]
            .as_str()
            .map(binkan_grid::text::printable)
            .filter(|name| !name.is_empty()),
        started: about["timestamp"].as_u64().and_then(crate::date::from_count),
        ..timed(start, &moves, &times, millis)?
    })
}

/// A link with a short list. Binkan's note follows slidysim's four items.
pub fn slidysim_link(solve: &Solve) -> Result<String, Fault> {
    let (times, moves): (Vec<u64>, Vec<Move>) = solve.moves.iter().copied().unzip();
    let rate = times
        .last()
        .and_then(|&millis| (moves.len() as u64 * 1_000_000 + millis / 2).checked_div(millis));
    let (rate, times) = rate.map_or((json!(-1), json!(-1)), |rate| (json!(rate), json!(times)));
    let list = json!([
        Moves::from_iter(moves).to_string(),
        rate,
        solve.start.to_string(),
        times,
        solve.note
    ])
    .to_string();
    if list.len() > MOST_UNPACKED {
        return Err(Fault::CannotHold);
    }
    let packed = BASE64.encode(compress_to_vec_zlib(list.as_bytes(), 9));
    Ok(format!("{PAGE}{VALUE}{}", utf8_percent_encode(&packed, NON_ALPHANUMERIC)))
}

pub fn has_slidysim_link(written: &str) -> bool {
    values(written).next().is_some()
}
