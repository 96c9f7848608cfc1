//! Reading the board that `--board` names. A file is read only once, since it may be a pipe.

use std::path::Path;

use binkan_formats::decode_text;
use binkan_play::{AnyGame, Minesweeper, Replay, say};
use binkan_slide::{Board, Notation};

use super::generate;
use crate::{console, failure::Refusal, input, language::lang, replays};

/// Tiles, or a file with tiles or a replay.
pub(super) fn slide(written: &str, notation: Notation) -> Result<Board, Refusal> {
    let (path, typed) = (Path::new(written), notation.read(written));
    if typed.is_ok() || !path.exists() {
        return Ok(typed?);
    }
    let bytes = input::read_bytes(path)?;
    notation.read(&decode_text(&bytes)).or_else(|error| {
        match Replay::read(&bytes, input::extension(path)).map(|replay| replay.game) {
            Ok(AnyGame::Slide(game)) if notation.shape.is_none() => Ok(game.start().clone()),
            Ok(AnyGame::Mines(_)) => Err(other_game(path)),
            _ => Err(Refusal::from(error).at(written)),
        }
    })
}

fn other_game(path: &Path) -> Refusal {
    Refusal::invalid(say!(lang(), "다른 게임의 판입니다.", "It holds a board of the other game."))
        .at(path.display())
}

/// Rows of text, a replay of any format, or a code.
pub(super) fn mines(path: &Path) -> Result<Minesweeper, Refusal> {
    let replay = if path.exists() {
        let bytes = input::read_bytes(path)?;
        let extension = input::extension(path);
        if Replay::is_only_rows(&bytes, extension) {
            let rows = console::printout::without_questions(&decode_text(&bytes));
            return generate::read_back(&rows)
                .map_err(|error| Refusal::from(error).at(path.display()));
        }
        Replay::read(&bytes, extension).map_err(|error| Refusal::from(error).at(path.display()))?
    } else {
        replays::first_named(path)?
    };
    match replay.game.retried() {
        AnyGame::Mines(game) => Ok(game.start().clone()),
        AnyGame::Slide(_) => Err(other_game(path)),
    }
}
