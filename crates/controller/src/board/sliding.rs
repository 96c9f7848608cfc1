//! What every sliding board shares: the moves that a command means, and the method's marks.

use binkan_learn::Guide;
use binkan_slide::{Board, Move};

use crate::{Action, Input, Light, Stage, Words, prelude::*};

/// A tile goes the way of an arrow, and a click pushes every tile between it and the blank.
pub(crate) fn slides(input: Input, board: &Board) -> Vec<Move> {
    match input {
        Input::Act(Action::Up) => vec![Move::Up],
        Input::Act(Action::Down) => vec![Move::Down],
        Input::Act(Action::Left) => vec![Move::Left],
        Input::Act(Action::Right) => vec![Move::Right],
        Input::Choose(cell) | Input::Press { button: 0, cell: Some(cell) }
            if cell < board.shape().area() =>
        {
            board.moves_to(board.shape().cell_at(cell)).to_vec()
        }
        _ => Vec::new(),
    }
}

/// Marks where the tiles must go, and gives the sub-goal in words.
pub(crate) fn draw_guide(
    guide: &Guide,
    board: &Board,
    tells_move: bool,
    stage: &mut Stage,
) -> Vec<Words> {
    stage.targets = guide.targets().into_iter().map(|(tile, cell)| (cell, tile)).collect();
    let mut words = Words::paragraphs(guide.sentences());
    if tells_move {
        stage.light(guide.next_cell(board).map(|cell| (cell, Light::Safe)).into_iter().collect());
        words.extend(guide.advice(board).map(Words::Quiet));
    }
    words
}
