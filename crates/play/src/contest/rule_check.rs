//! Whether a game kept to the fair or the strict rule. Its log says where the mines went, and
//! playing it through shows only that they could be there.

use alloc::{vec, vec::Vec};

use binkan_formats::ChallengeFault;
use binkan_grid::{Cell, Seed};
use binkan_mines::{Move, View};

use crate::{
    AnyGame, MinesMove, Minesweeper, Outcome, Replay, Rules, log::mines_moves::WORK_TO_RULE,
};

/// Each move on a larger board takes too long to rule on again.
const MOST_CELLS: usize = 2500;

pub(super) fn check_size(replay: &Replay) -> Result<(), ChallengeFault> {
    let is_too_large = replay.game.mode().moves_mines() && replay.kind().size().area() > MOST_CELLS;
    if is_too_large { Err(ChallengeFault::TooLargeToRule) } else { Ok(()) }
}

pub(super) fn check(replay: &Replay) -> Result<(), ChallengeFault> {
    check_size(replay)?;
    let (AnyGame::Mines(game), true) = (&replay.game, replay.game.mode().moves_mines()) else {
        return Ok(());
    };
    let mut position = game.start().clone();
    // The numbers whose chords the last move may have begun. The rest of that chord was ruled on with it.
    let mut begun_chords = Vec::new();
    for (_, step) in game.moves() {
        let is_allowed = match step {
            _ if position.board().layout().is_none() => true,
            MinesMove::Deal(cell, _) | MinesMove::Shift(cell, _) => {
                let ways = ways_to_open(*cell, position.view()).into_iter();
                begun_chords = ways.filter(|&way| may_survive(&position, way, true)).collect();
                !begun_chords.is_empty()
            }
            MinesMove::Play(step) => {
                core::mem::take(&mut begun_chords).contains(step)
                    || may_survive(&position, *step, false)
            }
            MinesMove::Wasted(_) => true,
        };
        position.apply(step).map_err(|_| ChallengeFault::IllegalMove)?;
        // No rule is broken in a player's favour by a move that loses.
        if !is_allowed && position.outcome() != Some(Outcome::Lost) {
            return Err(ChallengeFault::AgainstTheRule);
        }
    }
    Ok(())
}

fn ways_to_open(cell: Cell, view: &View) -> Vec<Move> {
    let size = view.size();
    let round = size.index(cell).into_iter().flat_map(|index| size.neighbour_indices(index));
    let chords = round.map(|index| Move::Chord(size.cell_at(index)));
    let chords = chords.filter(|&chord| view.cells_risked_by(chord).contains(&cell));
    [vec![Move::Open(cell)], chords.collect()].concat()
}

/// Whether the rule lets a move be safe, with the mines moved for it or left as they are.
fn may_survive(position: &Minesweeper, step: Move, are_mines_moved: bool) -> bool {
    let (view, cells) = (position.view(), position.view().cells_risked_by(step));
    position.board().layout().is_some_and(|layout| {
        let ruling = position.mode().guesses.rule(view, layout, &cells, Seed(0), WORK_TO_RULE);
        let is_spared = ruling.layout.map(|moved| cells.iter().all(|&cell| !moved.is_mine(cell)));
        ruling.is_in_doubt || is_spared == are_mines_moved.then_some(true)
    })
}
