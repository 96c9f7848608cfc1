//! Strikes out each chord that any plan could drop, or swap for one nearby, at no loss.

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted};

use super::chords::{Chords, Item, Kind};

/// The work of weighing a chord against everything near it.
const WORK_PER_CHORD: u64 = 300;

/// Goes on until none is left, since each one struck out makes its neighbours worth less.
pub(super) fn strike_out(chords: &mut Chords, budget: &mut Budget) -> Result<(), Exhausted> {
    let mut has_changed = true;
    while core::mem::take(&mut has_changed) {
        for chord in chords.cells.clone() {
            if chords.has(chord) {
                budget.spend(WORK_PER_CHORD)?;
                if is_needless(chords, chord) {
                    chords.remove(chord);
                    has_changed = true;
                }
            }
        }
    }
    Ok(())
}

fn is_needless(chords: &Chords, chord: usize) -> bool {
    let (mut opened, mut own_flags, mut stand_ins) = (Vec::new(), 0, Vec::new());
    for &item in chords.items(chord) {
        if item.kind == Kind::Mine {
            let known = stand_ins.len();
            let round = chords.size.neighbour_indices(item.cell);
            stand_ins.extend(round.filter(|&other| other != chord && chords.has(other)));
            own_flags += usize::from(stand_ins.len() == known);
        } else if item != (Item { cell: chord, kind: Kind::Shore }) {
            opened.push(item);
        }
    }
    // Dropping it saves the chord, its group's first click and the flags that no other needs.
    if loss_is_within(chords, &opened, 2 + own_flags) {
        return true;
    }
    // A chord that shares a flag can stand in, if the flags saved pay for all that it misses.
    let mut missed = Vec::new();
    stand_ins.into_iter().any(|other| {
        let is_new_flag =
            |item: &&Item| item.kind == Kind::Mine && !chords.items(chord).contains(item);
        let new_flags = chords.items(other).iter().filter(is_new_flag).count();
        own_flags.checked_sub(new_flags).is_some_and(|saved| {
            missed.clear();
            missed.extend(opened.iter().filter(|&&item| !chords.reaches(other, item)));
            loss_is_within(chords, &missed, saved)
        })
    })
}

/// Whether these items take at most `clicks` without the chord, whatever else is chorded.
///
/// A lone number or an opening takes a click. A shore takes one only if it is chorded, and then it
/// serves the items that it reaches.
fn loss_is_within(chords: &Chords, items: &[Item], clicks: usize) -> bool {
    let is_shore = |item: &&Item| item.kind == Kind::Shore;
    items.len() - items.iter().filter(is_shore).count() <= clicks
        && items.iter().filter(is_shore).all(|shore| {
            let mut rest = items.to_vec();
            rest.retain(|&item| !chords.reaches(shore.cell, item));
            clicks > 0 && loss_is_within(chords, &rest, clicks - 1)
        })
}
