//! Dynamic programming along the steps, with a beam for when the states are too many.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted};

use super::{rivals::Rivals, state::State, steps::Step};

/// The chords of the best plan that a sweep found.
pub(super) struct Found {
    pub cells: Vec<usize>,
    /// No state was dropped unless another beat it, so there is no better plan.
    pub is_best: bool,
}

/// The work of making a state and sorting it.
const WORK_PER_STATE: u64 = 15;

/// Takes the steps, and keeps at most `beam` states after each.
pub(super) fn best_chords(
    steps: &[Step],
    beam: usize,
    budget: &mut Budget,
) -> Result<Found, Exhausted> {
    // Each chord that a state made, after the place of its chord before. Place 0 is the start.
    let mut trail = vec![(0_u32, 0_u32)];
    let (mut states, mut is_best) = (vec![State::default()], true);
    let (mut children, mut rivals, mut keys) = (Vec::new(), Rivals::default(), Vec::new());
    for step in steps {
        children.clear();
        keys.clear();
        for is_chorded in [false, true] {
            for state in &states {
                budget.spend(WORK_PER_STATE)?;
                let Some(child) = state.after(step, is_chorded) else {
                    is_best = false;
                    continue;
                };
                keys.push(key(child.clicks, !child.done, children.len()));
                children.push(child);
            }
        }
        keys.sort_unstable();
        rivals.clear();
        for &key in &keys {
            let (mut child, mut work) = (children[place(key)], 0);
            if !rivals.beat(&child, &mut work) {
                // The children that chord were made second.
                if place(key) >= states.len() {
                    trail.push((child.trail, step.cell as u32));
                    child.trail = trail.len() as u32 - 1;
                }
                rivals.push(child);
            }
            budget.spend(work)?;
        }
        if rivals.states.len() <= beam {
            core::mem::swap(&mut states, &mut rivals.states);
            continue;
        }
        is_best = false;
        keys.clear();
        keys.extend(
            rivals.states.iter().enumerate().map(|(at, state)| key(state.outlook(step), 0, at)),
        );
        keys.sort_unstable();
        states.clear();
        states.extend(keys[..beam].iter().map(|&key| rivals.states[place(key)]));
    }
    // The front is empty now, so one state has beaten all the others.
    let (mut cells, mut link) = (Vec::new(), states[0].trail);
    while link != 0 {
        let (before, cell) = trail[link as usize];
        cells.push(cell as usize);
        link = before;
    }
    Ok(Found { cells, is_best })
}

/// What a state is sorted by, in place of moving the state itself:
///
/// ```text
/// | first: 32 bits | second: 64 bits | the state's place: 32 bits |
/// ```
fn key(first: u32, second: u64, place: usize) -> u128 {
    u128::from(first) << 96 | u128::from(second) << 32 | place as u128
}

fn place(key: u128) -> usize {
    key as u32 as usize
}
