//! Reading the board that `--board` names. A file is read only once, since it may be a pipe.

use std::path::Path;

use binkan_formats::decode_text;
use binkan_play::{AnyGame, Minesweeper, Replay, say};
use binkan_typed::{self as typed, SlideReading, Typed};

use crate::{failure::Refusal, input, language::lang, replays};

/// [`slide`], except that a code or a replay with a mode keeps it.
pub(super) fn slide_game(written: &str, reading: &SlideReading) -> Result<AnyGame, Refusal> {
    let path = Path::new(written);
    let is_code = !input::is_there(path) && written.contains('+') && written.contains(':');
    let replay = match path.is_file() {
        true => replays::first_named(path).ok(),
        false => is_code.then(|| Replay::read(written.as_bytes(), None)).transpose()?,
    };
    match replay.map(|replay| replay.game).filter(|game| !game.mode().is_plain()) {
        Some(AnyGame::Mines(_)) => Err(other_game(path)),
        Some(game) => Ok(game.retried()),
        None => Ok(slide(written, reading)?.board.into()),
    }
}

/// Tiles, or a file with tiles or a replay.
pub(super) fn slide(written: &str, reading: &SlideReading) -> Result<Typed, Refusal> {
    let (path, typed) = (Path::new(written), reading.board(written));
    let typed = if typed.is_ok() || !input::is_there(path) {
        typed?
    } else {
        slide_in_file(path, reading)?
    };
    if typed.target.has_blank_in_a_corner() {
        return Ok(typed);
    }
    Err(Refusal::invalid(say!(
        lang(),
        "플레이와 복기는 목표의 빈칸이 모서리에 있어야 합니다. 이 목표의 풀이는 binkan slide solve로 찾을 수 있습니다.",
        "To play or review, the goal must have its blank in a corner. binkan slide solve takes any goal."
    )))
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
    Refusal::invalid(say!(lang(), "다른 게임의 판입니다.", "It holds a board of the other game."))
        .at(path.display())
}

/// Rows of text, a replay of any format, or a code.
pub(super) fn mines(path: &Path) -> Result<Minesweeper, Refusal> {
    let replay = if input::is_there(path) {
        let bytes = input::read_bytes(path)?;
        let extension = input::extension(path);
        if Replay::is_only_rows(&bytes, extension) {
            let text = decode_text(&bytes);
            input::check_text(&text, Some(path))?;
            return typed::layout(&text).map_err(|error| Refusal::from(error).at(path.display()));
        }
        Replay::read(&bytes, extension).map_err(|error| Refusal::from(error).at(path.display()))?
    } else if let Some(rows) = input::typed_rows(path) {
        return Ok(typed::layout(rows)?);
    } else {
        replays::first_named(path)?
    };
    match replay.game.retried() {
        AnyGame::Mines(game) => Ok(game.start().clone()),
        AnyGame::Slide(_) => Err(other_game(path)),
    }
}
