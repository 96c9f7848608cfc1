//! Share codes. A plain game's is the game ID of its board. Any other's is the IDs of its boards and
//! the words of its mode, joined by `+`. A daily's names the game and the date.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use binkan_formats::{Contents, Fault, fifteen_id, mines_id, read_id};
use binkan_grid::text;
use binkan_slide::Board;

use crate::{AnyGame, Day, GameName, Mode, Origin, Replay, Stamp};

const DAILY: &str = "daily-";
const NO_GUESS: &str = "no-guess";

impl AnyGame {
    /// A code that shares the board and the mode. A Minesweeper board has none until it is dealt.
    pub fn code(&self) -> Option<String> {
        let mut parts = match self {
            Self::Mines(game) => vec![mines_id(game.first_layout()?, game.first_cell())],
            Self::Slide(game) => game.boards().iter().map(fifteen_id).collect(),
        };
        parts.extend(text::fields(&self.mode().to_string()).map(String::from));
        Some(parts.join("+"))
    }
}

impl Replay {
    /// As [`AnyGame::code`], and it also says that the board needs no guess or is a daily.
    pub fn code(&self) -> Option<String> {
        if let Some(day) = self.daily_of() {
            return Some(format!("{DAILY}{}-{day}", self.kind().game()));
        }
        // A difficulty says as much.
        let says_no_guess = self.kind().is_no_guess() && self.game.mode().difficulty.is_none();
        self.game.code().map(|code| if says_no_guess { format!("{code}+{NO_GUESS}") } else { code })
    }

    /// Whether a text holds a code that only Binkan reads, or a link to one.
    pub fn is_own_code(written: &str) -> bool {
        own_code(written).is_some() || crate::contest::has_link(written)
    }
}

pub(crate) fn sliding_board(id: &str) -> Result<Board, Fault> {
    match read_id(id)? {
        Contents::Slide(solve) => Ok(solve.start),
        Contents::Mines(_) => Err(Fault::Missing("sliding board")),
    }
}

/// The first line that is a daily's code or a code with a mode, or has a link to one.
pub(crate) fn own_code(written: &str) -> Option<String> {
    let has_mode = |code: &String| {
        let size = code.split_once(':').and_then(|(size, _)| size.split_once('x'));
        code.contains('+') && size.is_some_and(|(width, _)| text::natural(width).is_some())
    };
    let daily = |line: &str| {
        let is_in_code = |symbol: char| symbol.is_ascii_alphanumeric() || ".-/".contains(symbol);
        let is_daily = |word: &&str| {
            let rest = word.strip_prefix(DAILY).and_then(|rest| rest.split_once('-'));
            rest.is_some_and(|(game, date)| {
                game.parse::<GameName>().is_ok() && !date.contains(['.', '/'])
            })
        };
        let words = line.split(|symbol| !is_in_code(symbol)).map(text::without_closing);
        words.into_iter().find(is_daily).map(String::from)
    };
    let written = text::fold(written).to_ascii_lowercase();
    text::content_lines(&written).take(5).find_map(|(_, line)| {
        Some(text::code_in_link(line).unwrap_or(line.into()))
            .filter(has_mode)
            .or_else(|| daily(line))
    })
}

pub(crate) fn read(code: &str) -> Result<Replay, Fault> {
    let mut replay = code.strip_prefix(DAILY).map_or_else(|| with_mode(code), daily)?;
    replay.stamp.id = xxhash_rust::xxh3::xxh3_64(code.as_bytes());
    Ok(replay)
}

fn daily(written: &str) -> Result<Replay, Fault> {
    let read = written.split_once('-').and_then(|(game, date)| {
        // A date that was cut short could read as another day's.
        let day = date.parse::<Day>().ok().filter(|day| day.to_string() == date);
        game.parse().ok().zip(day)
    });
    let (game, day) = read.ok_or(Fault::Missing("date"))?;
    let board =
        Replay::new(AnyGame::daily(game, day), Origin::Imported, Stamp { id: 0, started: 0 });
    Ok(Replay { day: Some(day), ..board })
}

fn with_mode(code: &str) -> Result<Replay, Fault> {
    let parts = text::without_closing(code).split('+');
    let (ids, mut words): (Vec<&str>, Vec<&str>) = parts.partition(|part| part.contains(':'));
    let (first, later) = ids.split_first().ok_or(Fault::Unrecognised)?;
    let later = later.iter().copied().map(sliding_board).collect::<Result<_, _>>()?;
    let mut replay = Replay::imported(read_id(first)?);
    if replay.kind().game() == GameName::Mines {
        replay.dealt_no_guess = words.contains(&NO_GUESS);
        words.retain(|&word| word != NO_GUESS);
    }
    let game =
        Mode::read(&words.join(" ")).and_then(|mode| replay.game.in_written_mode(mode, later));
    replay.game = game.ok_or(Fault::UnknownMode)?;
    Ok(replay)
}
