//! Reading the board that `--board` names. A file is read only once, since it may be a pipe.

use std::path::Path;

use binkan_formats::decode_text;
use binkan_play::{
    AnyGame, GameName, Origin, Replay, Stamp,
    contest::{Entry, links_in_file},
};
use binkan_typed::{self as typed, SlideReading, Typed};

use crate::{failure::Refusal, input, replays};

/// A board with nothing more known of it.
pub(super) fn bare(game: impl Into<AnyGame>) -> Replay {
    Replay::new(game, Origin::Chosen, Stamp { id: 0, started: 0 })
}

/// The challenge that `--board` gives, as a link or in a file.
pub(super) fn challenge(board: Option<&Path>, game: GameName) -> Result<Option<Entry>, Refusal> {
    let links = match board {
        Some(path) if path.is_file() => links_in_file(&input::read_bytes(path)?),
        Some(path) => {
            links_in_file(path.as_os_str().as_encoded_bytes()).filter(|_| !input::is_there(path))
        }
        None => None,
    };
    match links.into_iter().flatten().next().transpose()? {
        Some(entry) if entry.summary.kind.game() != game => {
            Err(Refusal::invalid(text!("holds-board-other-game")))
        }
        entry => Ok(entry),
    }
}

/// [`slide`], except that a code or a replay keeps its mode, and a daily its date.
pub(super) fn slide_game(written: &str, reading: &SlideReading) -> Result<Replay, Refusal> {
    let path = Path::new(written);
    let is_code = !input::is_there(path) && Replay::is_own_code(written);
    let replay = match path.is_file() {
        true => replays::first_named(path).ok(),
        false => is_code.then(|| Replay::read(written.as_bytes(), None)).transpose()?,
    };
    match replay.filter(|it| is_code || !it.game.mode().is_plain() || it.daily_of().is_some()) {
        Some(Replay { game: AnyGame::Mines(_), .. }) => Err(other_game(path)),
        Some(replay) => Ok(replay),
        None => Ok(bare(slide(written, reading)?.board)),
    }
}

/// Tiles, or a file with tiles or a replay.
pub(super) fn slide(written: &str, reading: &SlideReading) -> Result<Typed, Refusal> {
    let (path, typed) = (Path::new(written), reading.board(written));
    playable(if typed.is_ok() || !input::is_there(path) {
        typed?
    } else {
        slide_in_file(path, reading)?
    })
}

pub(super) fn playable(typed: Typed) -> Result<Typed, Refusal> {
    if typed.target.has_blank_in_a_corner() {
        return Ok(typed);
    }
    Err(Refusal::invalid(text!("play-review-goal-must")))
}

fn slide_in_file(path: &Path, reading: &SlideReading) -> Result<Typed, Refusal> {
    let bytes = input::read_bytes(path)?;
    let text = decode_text(&bytes);
    reading.board(&text).or_else(|error| {
        match Replay::read(&bytes, input::extension(path)).map(|replay| replay.game) {
            Ok(AnyGame::Slide(game))
                if reading.shape.is_none() && !Replay::is_only_rows(&bytes, None) =>
            {
                Ok(SlideReading::default().board(&game.start().to_string())?)
            }
            Ok(AnyGame::Mines(_)) => Err(other_game(path)),
            _ => input::check_text(&text, Some(path))
                .and(Err(Refusal::from(error).at(path.display()))),
        }
    })
}

fn other_game(path: &Path) -> Refusal {
    Refusal::invalid(text!("holds-board-other-game")).at(path.display())
}

/// Rows of text, a replay of any format, or a code.
pub(super) fn mines(path: &Path) -> Result<Replay, Refusal> {
    let replay = if input::is_there(path) {
        let bytes = input::read_bytes(path)?;
        let extension = input::extension(path);
        if Replay::is_only_rows(&bytes, extension) {
            let text = decode_text(&bytes);
            input::check_text(&text, Some(path))?;
            return typed::layout(&text)
                .map(bare)
                .map_err(|error| Refusal::from(error).at(path.display()));
        }
        Replay::read(&bytes, extension).map_err(|error| Refusal::from(error).at(path.display()))?
    } else if let Some(rows) = input::typed_rows(path) {
        return Ok(bare(typed::layout(rows)?));
    } else {
        replays::first_named(path)?
    };
    match replay.game {
        AnyGame::Mines(_) => Ok(replay),
        AnyGame::Slide(_) => Err(other_game(path)),
    }
}
