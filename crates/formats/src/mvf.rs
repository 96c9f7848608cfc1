//! MVF, from Minesweeper Clone. Its records are snapshots of the mouse, not events.

use alloc::vec::Vec;

use binkan_mines::Button;
use encoding_rs::WINDOWS_1252;
use libm::{cos, fabs, round, sin, sqrt};

use crate::{
    Fault, Recording,
    bytes::Bytes,
    date, encoding,
    playback::Playback,
    recording::{CELL_PIXELS, Event},
};

const CHEAT_MODE: u8 = 4;

struct Snapshots {
    playback: Playback,
    held: [bool; 3],
}

impl Snapshots {
    fn new(bytes: &mut Bytes, first: i64) -> Result<Self, Fault> {
        Ok(Self {
            playback: Playback::new(bytes.board_block(first)?, CELL_PIXELS)?,
            held: [false; 3],
        })
    }

    /// `held` is left, right, middle.
    fn feed(&mut self, millis: i64, held: [bool; 3], x: i64, y: i64) {
        self.playback.feed(millis, Event::Moved, x, y);
        for pressed in [true, false] {
            for button in [Button::Left, Button::Right, Button::Middle] {
                if held[button as usize] == pressed && self.held[button as usize] != pressed {
                    self.playback.feed(
                        millis,
                        if pressed { Event::Press(button) } else { Event::Release(button) },
                        x,
                        y,
                    );
                }
            }
        }
        self.held = held;
    }
}

pub(crate) fn could_be_unsigned(bytes: &[u8]) -> bool {
    matches!(bytes, [8, 8, 0, 10, ..] | [16, 16, 0, 40, ..] | [30, 16, 0, 99, ..])
        && bytes.len() > 4 + 2 * usize::from(bytes[3]) + 15
}

pub(crate) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let body = |offset| file.get(offset..).map(Bytes).ok_or(Fault::CutShort);
    match (file, file.get(27)) {
        ([0x11, b'M', ..], Some(b'5' | b'8')) => read_shuffled(body(74)?, 5),
        ([0x11, b'M', ..], Some(b'6' | b'7')) => read_shuffled(body(71)?, 6),
        ([0x11, b'M', ..], Some(&year)) => Err(Fault::Version(year.into())),
        ([0, 0, ..], _) => read_shuffled(body(7)?, 5),
        _ => read_early(file),
    }
}

/// Where each logical bit of a record is kept.
fn bit_order(key: f64, record_bytes: usize) -> Vec<usize> {
    let (a, b) = (sqrt(key), sqrt(key + 1000.0));
    let (c, d) = (sqrt(a + 1000.0), sqrt(b + 1000.0));
    let values = [cos(c + 1000.0), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000.0), cos(d), sin(d)];
    let mut order: Vec<usize> = (0..record_bytes * 8).collect();
    order.sort_by_key(|&place| {
        round(fabs(values[place / 8]) * 1e8) as u32 / 10u32.pow(7 - place as u32 % 8) % 10
    });
    order
}

fn read_shuffled(mut bytes: Bytes, record_bytes: usize) -> Result<Recording, Fault> {
    let started = read_date(&mut bytes)?;
    let (_level, mode) = (bytes.byte()?, bytes.byte()?);
    if mode == CHEAT_MODE {
        return Err(Fault::OtherRules);
    }
    // The time, and in 0.97 five counters.
    bytes.take(if record_bytes == 5 { 13 } else { 3 })?;
    let marks_on = bytes.byte()? != 0;
    let mut snapshots = Snapshots::new(&mut bytes, 1)?;
    snapshots.playback.marks_on = marks_on;
    let player = encoding::name(bytes.counted(1)?, WINDOWS_1252);
    let order = bit_order(bytes.number(2)? as f64, record_bytes);
    for _ in 0..bytes.number(3)? {
        let record = bytes.take(record_bytes)?;
        let bits = order
            .iter()
            .rev()
            .fold(0, |bits, &place| bits << 1 | i64::from(record[place / 8] >> (place % 8) & 1));
        let field = |first: u32, last: u32| bits >> first & ((2 << (last - first)) - 1);
        let held = [2, 0, 1].map(|bit| field(bit, bit) == 1);
        match record_bytes {
            5 => snapshots.feed(
                field(28, 37) * 1000 + field(21, 27) * 10,
                held,
                field(12, 20),
                field(3, 11),
            ),
            _ => snapshots.feed(field(25, 46), held, field(14, 24) - 32, field(3, 13) - 32),
        }
    }
    Ok(Recording { started, ..snapshots.playback.finish(player) })
}

fn read_date(bytes: &mut Bytes) -> Result<Option<u64>, Fault> {
    let (month, day, year) = (bytes.number(1)?, bytes.number(1)?, bytes.number(2)?);
    let (hour, minute, second) = (bytes.number(1)?, bytes.number(1)?, bytes.number(1)?);
    Ok(date::from_calendar([year, month, day, hour, minute, second]))
}

/// Versions before 0.97, which have no signature.
fn read_early(file: &[u8]) -> Result<Recording, Fault> {
    let from_end = |back: usize| {
        file.len().checked_sub(back).map(|start| &file[start..]).ok_or(Fault::CutShort)
    };
    let ending = match (from_end(1)?[0], from_end(22)?[0]) {
        (last, earlier) if !last.is_ascii_digit() && !earlier.is_ascii_digit() => from_end(125)?,
        _ if from_end(13)?.starts_with(b"   ") => from_end(113)?,
        _ => from_end(13)?,
    };
    let mut bytes = Bytes(&file[..file.len() - ending.len()]);
    let mut snapshots = Snapshots::new(&mut bytes, 0)?;
    snapshots.playback.marks_on = bytes.take(2)?[0] != 0;
    let stated = Bytes(ending).number(2)? as i64 * 1000 + i64::from(ending[2]) * 10;
    let mut last = (0, 0, 0);
    for record in bytes.0.chunks_exact(8) {
        let millis = i64::from(record[0]) * 1000 + i64::from(record[1]) * 10;
        if !(last.0..=stated).contains(&millis) {
            break;
        }
        let wide = |high: usize| i64::from(record[high]) << 8 | i64::from(record[high + 1]);
        last = (millis, wide(3), wide(5));
        snapshots.feed(millis, [1, 4, 2].map(|bit| record[2] & bit != 0), last.1, last.2);
    }
    snapshots.feed(stated, [false; 3], last.1, last.2);
    // Nothing marks the end of these files, so one that was cut shows only in a game that does not end on time.
    if stated - last.0 > 2000 || !snapshots.playback.has_ended() {
        return Err(Fault::CutShort);
    }
    let player = ending.get(3..103).and_then(|name| encoding::name(name, WINDOWS_1252));
    Ok(snapshots.playback.finish(player))
}
