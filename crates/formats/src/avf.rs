//! AVF, from Minesweeper Arbiter.

use binkan_grid::Size;
use binkan_mines::Button;
use encoding_rs::GBK;

use crate::{
    Fault, Recording,
    bytes::{Bytes, find},
    date, decode_text, encoding,
    playback::Playback,
    recording::{CELL_PIXELS, Event},
};

pub(crate) fn is_signed(bytes: &[u8]) -> bool {
    matches!(bytes.get(5), Some(3..=6))
        && find(&bytes[bytes.len().saturating_sub(400)..], b"Minesweeper Arbiter").is_some()
}

pub(crate) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(file);
    let (width, height, mines) = match bytes.take(6)?[5] {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?),
        _ => return Err(Fault::Missing("level")),
    };
    let layout = bytes.mines(Size::new(width, height)?, mines, |row, column| (row, column))?;
    let mut playback = Playback::new(layout, CELL_PIXELS)?;
    let summary = bytes
        .0
        .windows(3)
        .position(|start| matches!(start, [b'[', b'0'..=b'3', b'|']))
        .ok_or(Fault::CutShort)?;
    playback.marks_on = file[file.len() - bytes.0.len() + summary - 2] == 17;
    bytes.take(summary)?;
    let summary = decode_text(bytes.take(find(bytes.0, b"]").ok_or(Fault::CutShort)? + 1)?);
    let started = summary.split('|').find(|field| field.contains(':')).and_then(date::from_text);
    bytes.take(
        bytes
            .0
            .windows(3)
            .position(|start| matches!(start, [_, 0 | 1, 1]))
            .ok_or(Fault::CutShort)?,
    )?;
    loop {
        let record = bytes.take(8)?;
        let wide = |high: usize, low: usize| i64::from(record[high]) << 8 | i64::from(record[low]);
        if wide(6, 2) == 0 {
            break;
        }
        playback.feed(
            (wide(6, 2) - 1) * 1000 + i64::from(record[4]) * 10,
            event(record[0])?,
            wide(1, 3),
            wide(5, 7),
        );
    }
    let lines = bytes.0.rsplit(|&byte| byte == b'\r');
    let name = lines.filter(|_| is_signed(file)).nth(1);
    Ok(Recording { started, ..playback.finish(name.and_then(|name| encoding::name(name, GBK))) })
}

fn event(code: u8) -> Result<Event, Fault> {
    Ok(match code {
        1 => Event::Moved,
        3 => Event::Press(Button::Left),
        5 | 21 => Event::Release(Button::Left),
        9 => Event::Press(Button::Right),
        17 | 145 => Event::Release(Button::Right),
        33 => Event::Press(Button::Middle),
        65 | 193 => Event::Release(Button::Middle),
        11 => Event::ShiftPress,
        _ => return Err(Fault::Event(code)),
    })
}
