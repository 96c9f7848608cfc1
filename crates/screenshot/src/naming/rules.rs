//! How far a reading is from any layout of mines.

use alloc::{vec, vec::Vec};

use super::{Cells, is_open};

/// By how much each number is missed, when cells may hold fractions of a mine and each number in turn
/// spreads what it lacks over its neighbours (Kaczmarz's method). It is quick, and unlike an exact
/// count it tells a reading with one mistake from a reading with twenty.
/// A number on a side where the board may go on can have mines out of view, so it only sets a limit.
pub(super) fn misfits(Cells { size, may_go_on, .. }: &Cells, names: &[usize]) -> Vec<f32> {
    const SWEEPS: usize = 40;
    /// What is left of a number that can be met, after so few sweeps.
    const SLACK: f32 = 0.08;
    let hidden =
        |cell: usize| if may_go_on[cell] { 8 - size.neighbour_indices(cell).count() } else { 0 };
    let mut misfits = vec![0.0; names.len()];
    let (mut clues, mut neighbours) = (Vec::new(), Vec::new());
    for cell in (0..names.len()).filter(|&cell| is_open(names[cell])) {
        let first = neighbours.len();
        neighbours.extend(size.neighbour_indices(cell).filter(|&near| !is_open(names[near])));
        if neighbours.len() > first {
            clues.push((cell, first..neighbours.len()));
        } else {
            misfits[cell] = names[cell].saturating_sub(hidden(cell)) as f32;
        }
    }
    let mut mines = vec![0.5f32; names.len()];
    for _ in 0..SWEEPS {
        for (cell, span) in &clues {
            let round = &neighbours[span.clone()];
            let lack = names[*cell] as f32 - round.iter().map(|&near| mines[near]).sum::<f32>();
            let lack = lack - lack.clamp(0.0, hidden(*cell) as f32);
            let can_move = |mine: f32| if lack > 0.0 { mine < 1.0 } else { mine > 0.0 };
            let movable = round.iter().filter(|&&near| can_move(mines[near])).count().max(1);
            for &near in round {
                mines[near] = (mines[near] + lack / movable as f32).clamp(0.0, 1.0);
            }
            misfits[*cell] = (lack.abs() - SLACK).max(0.0);
        }
    }
    misfits
}
