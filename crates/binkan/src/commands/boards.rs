//! Reading the board that `--board` names.

use std::path::Path;

use binkan_formats::decode_text;
use binkan_play::{AnyGame, Minesweeper, Replay, say};
use binkan_slide::{Board, Notation};

use super::generate;
use crate::{
    console::{self},
    failure::Refusal,
    input,
    language::lang,
    replays,
};

pub(super) fn slide(written: &str, notation: Notation) -> Result<Board, Refusal> {
    let path = Path::new(written);
    match notation.read(written) {
        Err(_) if path.is_file() => notation.read(&input::read_text(path)?).or_else(|error| {
            match replays::first_named(path).map(|replay| replay.game) {
                Ok(AnyGame::Slide(game)) if notation.shape.is_none() => Ok(game.start().clone()),
                Ok(AnyGame::Mines(_)) => Err(other_game(path)),
                _ => Err(Refusal::from(error).at(written)),
            }
        }),
        read => Ok(read?),
    }
}

fn other_game(path: &Path) -> Refusal {
    Refusal::invalid(say!(lang(), "다른 게임의 판입니다.", "It holds a board of the other game."))
        .at(path.display())
}

/// Rows of text, a replay of any format, or a code.
pub(super) fn mines(path: &Path) -> Result<Minesweeper, Refusal> {
    let replay = if path.exists() {
        // It may be a pipe, which can be read only once.
        let bytes = input::read_bytes(path)?;
        let extension = path.extension().and_then(|extension| extension.to_str());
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
