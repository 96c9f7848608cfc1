//! Game IDs and saved games of Simon Tatham's Mines and Fifteen.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use binkan_grid::{Cell, Size, text};
use binkan_mines::{Input, Layout, Move};
use binkan_slide::Board;
use sha1::{Digest, Sha1};

use crate::{Contents, Fault, MOST_MOVES, Recording, bitmap, recording::Playback};

/// The size at the start of an ID, and what follows it.
fn sides(id: &str) -> Option<(usize, usize, &str)> {
    let (width, rest) = id.split_once(['x', 'X'])?;
    let (height, rest) = rest.split_at(rest.find(|next: char| !next.is_ascii_digit())?);
    Some((text::natural(width)?, text::natural(height)?, rest))
}

pub(crate) fn is_id(line: &str) -> bool {
    sides(line).is_some_and(|(.., rest)| !rest.starts_with(' ') && rest.contains([':', '#']))
}

pub(crate) fn read(written: &str) -> Result<Contents, Fault> {
    let written = written.to_ascii_lowercase();
    let mut lines = text::content_lines(&written)
        .skip_while(|(_, line)| !is_id(line) && !line.starts_with("savefile:"));
    match lines.next().ok_or(Fault::Unrecognised)? {
        (_, first) if is_id(first) => {
            // A long ID may have been wrapped on its way here.
            let rest = lines.map(|(_, line)| line).take_while(|line| {
                line.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b',')
            });
            read_id(&[first].into_iter().chain(rest).collect::<String>())
        }
        _ => read_save(lines),
    }
}

fn read_id(id: &str) -> Result<Contents, Fault> {
    let (width, height, rest) = sides(id).ok_or(Fault::Missing("size"))?;
    let description = rest
        .split_once(':')
        .map(|(_, description)| description)
        .filter(|description| !description.starts_with('r'))
        .ok_or(Fault::OnlyASeed)?;
    let fields: Vec<&str> = text::fields(description).take(4).collect();
    let size = Size::new(width, height)?;
    let (start, digits) = match fields[..] {
        [digits] => (None, digits),
        [x, y, digits] => (Some(cell(size, x, y).ok_or(Fault::Missing("first cell"))?), digits),
        _ => {
            return id
                .parse()
                .map(|board| Contents::Slide(board, Vec::new()))
                .map_err(Fault::Board);
        }
    };
    let nibbles: Option<Vec<u8>> = digits
        .trim_start_matches(['m', 'u'])
        .chars()
        .map(|digit| Some(digit.to_digit(16)? as u8))
        .collect();
    let nibbles = nibbles
        .filter(|nibbles| nibbles.len() == size.area().div_ceil(4))
        .ok_or(Fault::Miscounted)?;
    let mut bytes: Vec<u8> =
        nibbles.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();
    if digits.starts_with('m') {
        mask(&mut bytes, size, [true, false]);
    }
    Ok(Contents::Mines(Recording { start, ..Recording::new(bitmap::read(size, &bytes, 8)?) }))
}

fn cell(size: Size, x: &str, y: &str) -> Option<Cell> {
    size.cell_from_one(text::integer(y)?.saturating_add(1), text::integer(x)?.saturating_add(1))
        .ok()
}

/// Hides or reveals a bitmap. In each round one half is masked by a hash of the other.
fn mask(bytes: &mut [u8], size: Size, changes_second_half: [bool; 2]) {
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    for changes_second in changes_second_half {
        let (source, target) =
            if changes_second { (&*first, &mut *second) } else { (&*second, &mut *first) };
        let hashed = Sha1::new_with_prefix(source);
        let stream =
            (0u32..).flat_map(|block| hashed.clone().chain_update(block.to_string()).finalize());
        target.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
        second
            .iter_mut()
            .rev()
            .take(1)
            .for_each(|last| *last &= 0xff << (size.area().wrapping_neg() % 8));
    }
}

/// An ID that Binkan and Tatham's Mines both read. It is masked, so it gives nothing away.
pub fn mines_id(layout: &Layout, start: Option<Cell>) -> String {
    let (size, mut bytes) = (layout.size(), bitmap::write(layout));
    mask(&mut bytes, size, [false, true]);
    let digits: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    let start = start.map_or(String::new(), |start| format!("{},{},", start.column(), start.row()));
    format!("{size}:{start}m{}", &digits[..size.area().div_ceil(4)])
}

pub fn fifteen_id(board: &Board) -> String {
    format!(
        "{}:{}",
        board.shape(),
        board.numbers().iter().map(u16::to_string).collect::<Vec<_>>().join(",")
    )
}

fn read_save<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Contents, Fault> {
    let mut records = Vec::new();
    for (number, line) in lines {
        let record =
            line.split_once(':').and_then(|(key, rest)| Some((key.trim(), rest.split_once(':')?)));
        let (key, (_, value)) = record
            .filter(|(_, (length, value))| text::natural(length) == Some(value.len()))
            .ok_or(Fault::Line(number))?;
        records.push((number, key, value));
    }
    let value = |wanted: &'static str| {
        records
            .iter()
            .find(|(_, key, _)| key.eq_ignore_ascii_case(wanted))
            .map(|(.., value)| *value)
            .ok_or(Fault::Missing(wanted))
    };
    if !matches!(value("GAME")?, "mines" | "fifteen") {
        return Err(Fault::OtherRules);
    }
    let played = text::natural(value("STATEPOS")?)
        .and_then(|position| position.checked_sub(1))
        .ok_or(Fault::Miscounted)?;
    let steps: Vec<_> =
        records.iter().filter(|(_, key, _)| matches!(*key, "move" | "solve" | "restart")).collect();
    let steps = steps.get(..played).ok_or(Fault::CutShort)?;
    let since_restart = steps.rsplit(|(_, key, _)| *key == "restart").next().unwrap_or_default();
    let was_restarted = since_restart.len() < steps.len();
    let moves = since_restart
        .iter()
        .take_while(|(_, key, _)| *key == "move")
        .flat_map(|&&(line, _, moves)| moves.split(';').map(move |step| (line, step)));
    let aim = |size: Size, step: &'a str| {
        let (letter, place) = step.split_at_checked(1)?;
        place.split_once(',').and_then(|(x, y)| cell(size, x, y)).map(|cell| (letter, cell))
    };
    match read_id(&format!("{}:{}", value("CPARAMS")?, value("DESC")?))? {
        Contents::Slide(start, mut made) => {
            let mut board = start.clone();
            for (line, step) in moves {
                let slides = aim(*board.shape(), step)
                    .map(|(_, cell)| board.moves_to(cell))
                    .filter(|slides| !slides.is_empty())
                    .ok_or(Fault::Line(line))?;
                slides
                    .iter()
                    .try_for_each(|&slide| board.slide(slide))
                    .map_err(|_| Fault::Line(line))?;
                made.extend(slides.iter());
                if made.len() > MOST_MOVES {
                    return Err(Fault::TooLong);
                }
            }
            Ok(Contents::Slide(start, made))
        }
        Contents::Mines(Recording { layout, start, .. }) => {
            let (size, mut playback) = (layout.size(), Playback::new(layout, 1)?);
            // Without a hidden description, or after a restart, the first cell is open before any move.
            let opened = start.filter(|_| was_restarted || value("PRIVDESC").is_err());
            opened.into_iter().for_each(|cell| playback.take(0, Input::Try(Move::Open(cell))));
            for (line, step) in moves.filter(|(_, step)| !step.is_empty()) {
                playback.take(
                    0,
                    Input::Try(match aim(size, step) {
                        Some(("o", cell)) => Move::Open(cell),
                        Some(("f", cell)) => Move::Flag(cell),
                        Some(("c", cell)) => Move::Chord(cell),
                        _ => return Err(Fault::Line(line)),
                    }),
                );
            }
            // Only the whole game's time is kept, so the last move carries it.
            let duration = value("TIME")
                .ok()
                .and_then(|seconds| seconds.parse::<f64>().ok())
                .map_or(0, |seconds| (seconds * 1000.0) as u64);
            let mut recording = Recording { start, duration, ..playback.finish(None) };
            recording.inputs.iter_mut().skip(1).rev().take(1).for_each(|(at, _)| *at = duration);
            Ok(Contents::Mines(recording))
        }
    }
}
