//! Share codes. A plain game's is the game ID of its board. Any other's is the IDs of its boards and
//! the words of its mode, joined by `+`.

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};

use binkan_formats::{Contents, Fault, fifteen_id, mines_id, read_id};
use binkan_grid::text;
use binkan_slide::Board;

use crate::{AnyGame, Mode, Replay};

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

pub(crate) fn sliding_board(id: &str) -> Result<Board, Fault> {
    match read_id(id)? {
        Contents::Slide(board, _) => Ok(board),
        Contents::Mines(_) => Err(Fault::Missing("sliding board")),
    }
}

/// The first line that is a code with a mode, or a link to one.
pub(crate) fn code_with_mode(written: &str) -> Option<String> {
    let is_code = |code: &String| {
        let size = code.split_once(':').and_then(|(size, _)| size.split_once('x'));
        code.contains('+') && size.is_some_and(|(width, _)| text::natural(width).is_some())
    };
    let written = text::fold(written).to_ascii_lowercase();
    let code_of = |(_, line): (usize, &str)| text::code_in_link(line).unwrap_or(line.into());
    text::content_lines(&written).take(5).map(code_of).find(is_code)
}

pub(crate) fn read(code: &str) -> Result<Replay, Fault> {
    let parts = text::without_closing(code).split('+');
    let (ids, words): (Vec<&str>, Vec<&str>) = parts.partition(|part| part.contains(':'));
    let (first, later) = ids.split_first().ok_or(Fault::Unrecognised)?;
    let later = later.iter().copied().map(sliding_board).collect::<Result<_, _>>()?;
    let mut replay = Replay::imported(read_id(first)?);
    let game =
        Mode::read(&words.join(" ")).and_then(|mode| replay.game.in_written_mode(mode, later));
    replay.game = game.ok_or(Fault::UnknownMode)?;
    replay.stamp.id = xxhash_rust::xxh3::xxh3_64(code.as_bytes());
    Ok(replay)
}
