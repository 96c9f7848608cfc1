//! EVF 0 to 4, from Metasweeper.

use alloc::{string::String, vec, vec::Vec};

use binkan_grid::Size;
use binkan_mines::{Board, Button, Figures, Input, Move, Status};
use encoding_rs::UTF_8;

use crate::{
    Fault, Recording, bitmap,
    bytes::Bytes,
    date, decode_text, encoding, mbf,
    playback::Playback,
    recording::{CELL_PIXELS, EVENTS, Event},
};

/// The newest version, which is the one that is written.
pub(crate) const VERSION: u8 = 4;
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
const MARKS_OFF: u8 = 0x80;

/// Which of the left, right and middle buttons are down, for the codes that say only "changed".
#[derive(Default)]
struct Held([bool; 3]);

impl Held {
    fn event(&mut self, code: u8) -> Result<Event, Fault> {
        let event = match (code, usize::from(code.wrapping_sub(10))) {
            (1..=9, _) => EVENTS[usize::from(code) - 1].1,
            (_, index @ 0..3) => {
                let button = [Button::Left, Button::Right, Button::Middle][index];
                if self.0[index] { Event::Release(button) } else { Event::Press(button) }
            }
            _ => return Err(Fault::Event(code)),
        };
        match event {
            Event::Press(button) => self.0[button as usize] = true,
            Event::Release(button) => self.0[button as usize] = false,
            Event::PressBoth => self.0[..2].fill(true),
            _ => {}
        }
        Ok(event)
    }
}

pub(crate) fn read(bytes: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(bytes);
    let (version, summary) = (bytes.byte()?, bytes.byte()?);
    if version > VERSION {
        return Err(Fault::Version(version.into()));
    }
    bytes.take(usize::from(version >= 3))?;
    let (height, width) = (bytes.number(1)?, bytes.number(1)?);
    let (size, mines, cell_pixels, mode) =
        (Size::new(width, height)?, bytes.number(2)?, bytes.number(1)?, bytes.number(2)?);
    bytes.take(if version == 4 { 6 } else { 5 })?;
    let (player, note, started) = if version == 4 {
        who_and_when(&mut bytes, summary)?
    } else {
        who_and_when_as_text(&mut bytes, version)?
    };
    let layout = bitmap::read(size, bytes.take(size.area().div_ceil(8))?, 8)?;
    if layout.mine_count() != mines {
        return Err(Fault::Miscounted);
    }
    let mut playback = Playback::new(layout, cell_pixels)?;
    if version == 4 {
        play_changes(bytes, &mut playback)?
    } else {
        play_records(bytes, &mut playback)?
    }
    Recording { started, note, ..playback.finish(player) }.in_mode(mode)
}

/// The player, the race identifier, and the start.
type WhoAndWhen = (Option<String>, Option<String>, Option<u64>);

fn who_and_when(bytes: &mut Bytes, summary: u8) -> Result<WhoAndWhen, Fault> {
    let started = bytes.take(18)?[2..10].iter().fold(0, |time, &byte| time << 8 | u64::from(byte));
    let _program = bytes.terminated()?;
    let declared = if summary & CONVERTED == 0 {
        None
    } else {
        let (_converter, label) = (bytes.terminated()?, bytes.terminated()?);
        encoding::labelled(label)
    };
    let (player, race, ..) =
        (bytes.terminated()?, bytes.terminated()?, bytes.terminated()?, bytes.counted(2)?);
    let [player, race] = [player, race].map(|text| encoding::name(text, declared.unwrap_or(UTF_8)));
    Ok((player, race, date::from_count(started)))
}

fn who_and_when_as_text(bytes: &mut Bytes, version: u8) -> Result<WhoAndWhen, Fault> {
    let texts: Vec<&[u8]> = (0..if version >= 2 { 8 } else { 7 })
        .map(|_| bytes.terminated())
        .collect::<Result<_, _>>()?;
    Ok((encoding::name(texts[1], UTF_8), None, date::from_text(&decode_text(texts[4]))))
}

fn play_records(mut bytes: Bytes, playback: &mut Playback) -> Result<(), Fault> {
    let mut held = Held::default();
    while let code @ 1..=254 = bytes.byte()? {
        playback.feed(
            bytes.number(3)? as i64,
            held.event(code)?,
            bytes.number(2)? as i64,
            bytes.number(2)? as i64,
        );
    }
    Ok(())
}

fn play_changes(mut bytes: Bytes, playback: &mut Playback) -> Result<(), Fault> {
    for _ in 0..bytes.number(2)? {
        bytes.terminated()?;
    }
    let (mut held, mut millis, mut x, mut y) = (Held::default(), 0, 0, 0);
    while let code @ 1.. = bytes.byte()? {
        millis += bytes.number(if code == 255 { 2 } else { 1 })? as i64;
        match code {
            81..=83 | 99 | 255 => {}
            100..=121 => drop(bytes.take(2)?),
            200 => drop(bytes.take(10)?),
            201 => drop((bytes.take(2)?, bytes.terminated()?)),
            _ => {
                let event = held.event(code)?;
                (x, y) = (x + bytes.signed()?, y + bytes.signed()?);
                playback.feed(millis, event, x, y);
            }
        }
    }
    Ok(())
}

pub(crate) fn write(recording: &Recording) -> Result<Vec<u8>, Fault> {
    let layout = &recording.layout;
    let (width, height) = mbf::sides(layout)?;
    let duration = u32::try_from(recording.duration).map_err(|_| Fault::CannotHold)?;
    let (mut board, mut summary) = (Board::new(layout.clone()), NO_FLAGS);
    for &(_, input) in &recording.inputs {
        if let Input::Try(step) = input
            && board.apply(step).is_ok()
            && let Move::Flag(_) = step
        {
            summary = 0;
        }
    }
    summary |= if board.status() == Status::Won { WON } else { 0 };
    let mut file = vec![VERSION, summary, MARKS_OFF, height, width];
    file.extend((layout.mine_count() as u16).to_be_bytes());
    file.extend([CELL_PIXELS as u8, 0, recording.mode()]);
    file.extend((Figures::of(layout).bbbv() as u16).to_be_bytes());
    file.extend(duration.to_be_bytes());
    file.extend(b"XX");
    for after in [0, recording.duration] {
        file.extend(
            recording
                .started
                .map_or(0, |started| started.saturating_add(after).saturating_mul(1000))
                .to_be_bytes(),
        );
    }
    file.extend(b"Binkan\0");
    for text in [&recording.player, &recording.note] {
        file.extend(text.iter().flat_map(|text| text.bytes()).filter(|&byte| byte != 0));
        file.push(0);
    }
    // An empty unique identifier, and an empty device identifier.
    file.extend([0; 3]);
    file.extend(bitmap::write(layout));
    // No custom metrics, and a first event that every reader accepts.
    file.extend([0, 0, 1, 0, 0, 0, 0, 0]);
    let mut last = (0, 0, 0);
    for (at, index, x, y) in recording.events() {
        let mut gap = at.min(recording.duration).saturating_sub(last.0);
        while gap > 255 {
            let part = gap.min(u16::MAX.into());
            file.extend([255, (part >> 8) as u8, part as u8]);
            gap -= part;
        }
        file.extend([index as u8 + 1, gap as u8]);
        file.extend(
            [(x, last.1), (y, last.2)]
                .into_iter()
                .flat_map(|(to, from)| (to as i16 - from as i16).to_be_bytes()),
        );
        last = (at, x, y);
    }
    file.extend([0; 3]);
    Ok(file)
}
