//! RMV 1 and 2, from ViennaSweeper.

use binkan_mines::Button;
use encoding_rs::{GBK, UTF_8};

use crate::{
    Fault, Recording,
    bytes::Bytes,
    date, encoding,
    playback::Playback,
    recording::{CELL_PIXELS, EVENTS, Event},
};

pub(crate) fn read(bytes: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(bytes);
    bytes.take(4)?;
    let is_second = match bytes.number(2)? {
        version @ (1 | 2) => version == 2,
        version => return Err(Fault::Version(version as u32)),
    };
    bytes.take(if is_second { 6 } else { 4 })?;
    // Version 1 has a result first, and version 2 has extensions before the events.
    let widths = if is_second { [0, 2, 2, 2, 2, 2, 2, 4, 2] } else { [2, 2, 2, 2, 2, 2, 0, 4, 2] };
    let mut lengths = Bytes(bytes.take(widths.iter().sum())?);
    let mut sections = [Bytes(&[]); 9];
    for (section, width) in sections.iter_mut().zip(widths) {
        *section = Bytes(bytes.take(lengths.number(width)?)?);
    }
    let [_, _, mut player, mut board, mut flags, Bytes(properties), _, events, _] = sections;
    let name = if player.number(2)? > 0 { player.counted(1)? } else { &[] };
    let is_utf8 = is_second || properties.get(4) == Some(&1);
    if is_utf8 && str::from_utf8(name).is_err() {
        return Err(Fault::NotUtf8);
    }
    let started = date::from_count(board.number(4)? as u64);
    let cell_pixels = if is_second {
        properties.get(6).copied().ok_or(Fault::CellSize)?.into()
    } else {
        CELL_PIXELS
    };
    let mut playback = Playback::new(board.board_block(0)?, cell_pixels)?;
    playback.marks_on = properties.first().is_some_and(|&marks| marks != 0);
    for _ in 0..if flags.0.is_empty() { 0 } else { flags.number(2)? } {
        let [x, y] = [flags.number(1)?, flags.number(1)?].map(|cells| (cells * cell_pixels) as i64);
        playback.feed(0, Event::Flagged, x, y);
    }
    play(events, is_second, &mut playback)?;
    Recording {
        started,
        ..playback.finish(encoding::name(name, if is_utf8 { UTF_8 } else { GBK }))
    }
    .in_mode(properties.get(2).copied().unwrap_or(0).into())
}

fn play(mut bytes: Bytes, is_second: bool, playback: &mut Playback) -> Result<(), Fault> {
    let (mut millis, mut x, mut y, mut is_first) = (0, 0, 0, true);
    loop {
        match bytes.byte()? {
            0 if !is_second => drop(bytes.take(4)?),
            code @ 1..=7 => {
                (millis, _) = (bytes.number(3)? as i64, bytes.byte()?);
                (x, y) = if is_second {
                    (bytes.signed()?, bytes.signed()?)
                } else {
                    (bytes.number(2)? as i64 - 12, bytes.number(2)? as i64 - 56)
                };
                let event = EVENTS[usize::from(code) - 1].1;
                // The press before the first release is not stored.
                if core::mem::take(&mut is_first) && event == Event::Release(Button::Left) {
                    playback.feed(millis, Event::Press(Button::Left), x, y);
                }
                playback.feed(millis, event, x, y);
            }
            28 if is_second => {
                millis += bytes.number(1)? as i64;
                let step = bytes.byte()? as i8;
                (x, y) = (x + i64::from(step >> 4), y + i64::from(step << 4 >> 4));
                playback.feed(millis, Event::Moved, x, y);
            }
            9..=14 | 18..=27 => drop(bytes.take(2)?),
            15..=17 => return Ok(()),
            code => return Err(Fault::Event(code)),
        }
    }
}
