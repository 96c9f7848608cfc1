//! RAWVF: a replay as lines of text.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};

use binkan_grid::{Size, text};
use binkan_mines::Layout;
use encoding_rs::UTF_8;

use crate::{
    Fault, Recording, date, encoding,
    playback::Playback,
    recording::{CELL_PIXELS, EVENTS, Event},
};

const CHEATS: [&str; 5] = ["autoflag", "lawnmower", "elmartechnique", "nonomouse", "superflag"];
/// Events that tell what came of the clicks, which playing them tells too. So do `number0` to `number8`.
const REMARKS: [&str; 15] = [
    "start",
    "won",
    "win",
    "boom",
    "blast",
    "lost",
    "loss",
    "nonstandard",
    "closed",
    "flag",
    "pressed",
    "questionmark",
    "pressedqm",
    "sx",
    "sy",
];

pub(crate) fn read(bytes: &[u8]) -> Result<Recording, Fault> {
    let decoded = encoding::decode_text(bytes);
    let written = text::fold(&decoded);
    let mut lines = text::content_lines(&written);
    let mut header = BTreeMap::new();
    while !header.contains_key("board") {
        let (_, line) = lines.next().ok_or(Fault::Missing("Board"))?;
        let entry =
            line.split_once(':').filter(|_| header.len() < 1000 || line.len() == "board:".len());
        header.extend(entry.map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim())));
    }
    let number = |key: &str| header.get(key).copied().and_then(text::natural);
    let says = |key: &str, value: &str| {
        header.get(key).is_some_and(|said| said.eq_ignore_ascii_case(value))
    };
    let mode = Mode::of(header.get("mode").unwrap_or(&""));
    if mode.is_cheat || CHEATS.iter().any(|cheat| says(cheat, "on")) || number("lives") > Some(1) {
        return Err(Fault::OtherRules);
    }
    let size = Size::new(
        number("width").ok_or(Fault::Missing("Width"))?,
        number("height").ok_or(Fault::Missing("Height"))?,
    )?;
    let layout = grid(size, &mut lines)?;
    if number("mines").is_some_and(|mines| mines != layout.mine_count()) {
        return Err(Fault::Miscounted);
    }
    let cell_pixels = if header.contains_key("squaresize") {
        number("squaresize").unwrap_or(0)
    } else {
        CELL_PIXELS
    };
    let mut playback = Playback::new(layout, cell_pixels)?;
    playback.marks_on = says("marks", "on") || says("questionmarks", "on");
    playback.left_chords = says("superclick", "on");
    for (number, line) in lines.filter(|(_, line)| !line.starts_with(char::is_alphabetic)) {
        play(&line.to_ascii_lowercase(), &mut playback).ok_or(Fault::Line(number))?;
    }
    let player = header.get("player").and_then(|name| encoding::name(name.as_bytes(), UTF_8));
    Ok(Recording {
        started: header.get("timestamp").copied().and_then(date::from_text),
        mines_may_have_moved: mode.is_lucky,
        no_guess: mode.is_no_guess,
        is_on_known_board: mode.is_upk,
        note: header.get("note").map(|&note| note.into()),
        ..playback.finish(player)
    })
}

/// What the `Mode` line says. It is free text, such as `Cheat (hinted)`, `Classic NG` or `No Guess`.
struct Mode {
    is_cheat: bool,
    is_lucky: bool,
    is_upk: bool,
    is_no_guess: bool,
}

impl Mode {
    fn of(written: &str) -> Self {
        let written = written.to_ascii_lowercase();
        let words = || written.split(|symbol: char| !symbol.is_ascii_alphabetic());
        let has = |wanted: &str| words().any(|word| word == wanted);
        Self {
            is_cheat: has("cheat"),
            is_lucky: has("lucky"),
            is_upk: has("upk"),
            is_no_guess: has("ng") || words().collect::<String>().contains("noguess"),
        }
    }
}

fn grid<'a>(
    size: Size,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Layout, Fault> {
    let mut mines = Vec::new();
    for row in 0..size.height() {
        let (number, line) = lines.next().ok_or(Fault::CutShort)?;
        if line.len() != size.width() || !line.bytes().all(|symbol| matches!(symbol, b'*' | b'0')) {
            return Err(Fault::Line(number));
        }
        mines.extend(
            line.match_indices('*').map(|(column, _)| size.cell_at(row * size.width() + column)),
        );
    }
    Ok(Layout::new(size, mines)?)
}

fn play(line: &str, playback: &mut Playback) -> Option<()> {
    let mut words = line.split_whitespace();
    let seconds = words.next()?.parse().ok().filter(|seconds: &f64| seconds.is_finite())?;
    let event = match words.next()? {
        name if REMARKS.contains(&name) || name.starts_with("number") => return Some(()),
        "sc" => Event::ShiftPress,
        "mt" => Event::SwitchMarks,
        name => EVENTS.iter().find(|(known, _)| *known == name)?.1,
    };
    let pixels = || {
        let mut pixels =
            text::fields(line.split_once('(')?.1.split_once(')')?.0).map(text::integer);
        pixels.next()?.zip(pixels.next()?)
    };
    let (x, y) = pixels().or((event == Event::SwitchMarks).then_some((0, 0)))?;
    playback.feed(libm::round(seconds * 1000.0) as i64, event, x, y);
    Some(())
}

pub(crate) fn write(recording: &Recording) -> String {
    let (size, mines) = (recording.layout.size(), recording.layout.mine_count());
    let level = match (size.width(), size.height(), mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let player = recording
        .player
        .as_deref()
        .map_or(String::new(), |name| format!("Player: {}\n", text::printable(name)));
    let started = recording.started.and_then(date::to_text);
    let started = started.map_or(String::new(), |time| format!("Timestamp: {time}\n"));
    let note = recording.note.as_deref().map(|note| format!("Note: {}\n", text::printable(note)));
    let note = note.unwrap_or_default();
    let mode = match (recording.mines_may_have_moved, recording.no_guess) {
        (false, false) if recording.is_on_known_board => "UPK",
        (false, false) => "classic",
        (false, true) => "No Guess",
        (true, false) => "lucky",
        (true, true) => "lucky, No Guess",
    };
    let mut file = format!(
        "RawVF_Version: Rev6\nProgram: Binkan\n{player}{started}{note}Level: {level}\nWidth: {}\nHeight: {}\nMines: {mines}\nMarks: Off\nMode: {mode}\nBoard:\n{}\nEvents:\n",
        size.width(),
        size.height(),
        recording.layout.to_string().replace('.', "0"),
    );
    for (at, index, x, y) in recording.events() {
        let (name, column, row) = (EVENTS[index].0, x / CELL_PIXELS + 1, y / CELL_PIXELS + 1);
        file += &format!("{}.{:03} {name} {column} {row} ({x} {y})\n", at / 1000, at % 1000);
    }
    file
}
