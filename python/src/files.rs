//! Replays and screenshots.

use binkan_mines::{Move, Square};
use binkan_play::{AnyGame, Outcome, Replay, words::Wording};
use binkan_screenshot::{Pixels, ReadError, Reading};
use binkan_translate::Translator;
use numpy::{PyArrayMethods, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::{
    batch::{Array, shaped},
    fault::{place, wrong},
    mines::{mines_of, shown},
};

/// The layout, each move's action, row and column, each move's time, the whole time, whether it was
/// won, and the player.
type Recorded<'py> =
    (Array<'py, bool>, Array<'py, i64>, Array<'py, f64>, f64, bool, Option<String>);

#[pyfunction]
pub(crate) fn read_replays<'py>(
    py: Python<'py>,
    file: &[u8],
    extension: Option<&str>,
) -> PyResult<Vec<Recorded<'py>>> {
    let replays = py.detach(|| Replay::read_all(file, extension).collect::<Result<Vec<_>, _>>());
    let replays = replays.map_err(|error| wrong(Translator::english().say(&error.wording())))?;
    replays.iter().map(|replay| recorded(py, replay)).collect()
}

fn recorded<'py>(py: Python<'py>, replay: &Replay) -> PyResult<Recorded<'py>> {
    let AnyGame::Mines(game) = &replay.game else {
        return Err(wrong("it is a game of the sliding puzzle"));
    };
    let layout = game
        .position()
        .board()
        .layout()
        .ok_or_else(|| wrong("the game has not begun, so it has no mines yet"))?;
    let (mut moves, mut times) = (Vec::new(), Vec::new());
    for (time, step) in game.moves().filter_map(|(time, step)| Some((time, step.made()?))) {
        let action = match step {
            Move::Open(_) => 0,
            Move::Flag(_) => 1,
            Move::Chord(_) => 2,
        };
        moves.extend([action, step.cell().row() as i64, step.cell().column() as i64]);
        times.push(time.seconds());
    }
    let (size, count) = (layout.size(), times.len());
    Ok((
        shaped(py, mines_of(layout).collect(), &[size.height(), size.width()])?,
        shaped(py, moves, &[count, 3])?,
        shaped(py, times, &[count])?,
        game.logged_time().seconds(),
        game.outcome() == Some(Outcome::Won),
        replay.player.clone(),
    ))
}

/// The position, the flags and the unsure cells.
type Scanned<'py> = (Array<'py, i8>, Array<'py, bool>, Vec<(usize, usize)>);

fn scanned(
    py: Python<'_>,
    pixels: impl FnOnce() -> Result<Pixels, ReadError> + Send,
) -> PyResult<Scanned<'_>> {
    let reading: Reading = py.detach(|| binkan_screenshot::read(&pixels()?)).map_err(wrong)?;
    if !reading.scan().cut.is_empty() {
        return Err(wrong("part of the board may be cut off or hidden"));
    }
    let view = reading.view(0);
    let (squares, shape) =
        (view.squares().iter().copied(), [view.size().height(), view.size().width()]);
    Ok((
        shaped(py, squares.clone().map(shown).collect(), &shape)?,
        shaped(py, squares.map(|square| square == Square::Flag).collect(), &shape)?,
        reading.unsure().iter().copied().map(place).collect(),
    ))
}

#[pyfunction]
pub(crate) fn read_picture<'py>(py: Python<'py>, file: &[u8]) -> PyResult<Scanned<'py>> {
    scanned(py, || Pixels::decode(file))
}

#[pyfunction]
pub(crate) fn read_pixels<'py>(pixels: PyReadonlyArray3<'py, u8>) -> PyResult<Scanned<'py>> {
    let (bytes, shape) = (pixels.to_vec()?, pixels.shape());
    let (width, height, make) =
        (shape[1], shape[0], if shape[2] == 4 { Pixels::rgba } else { Pixels::rgb });
    scanned(pixels.py(), || make(width, height, bytes))
}
