//! The easiest technique that proves one safe cell. A proof's search seeks the fewest numbers, which
//! is another thing: five numbers counted one by one are easier than two that overlap.

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted};

use super::{Clue, steps::pattern};
use crate::{
    Technique, View,
    count::Counter,
    position::{Place, Position, State},
};

/// Two numbers farther off than this reach the cell only through a chain, and it is called one.
const REACH: usize = 5;

/// `counted` has had the one-number rules applied, and no others.
pub(crate) fn technique_for(
    place: Place,
    counted: &mut Position,
    (view, counter): (&View, &mut Counter),
    budget: &mut Budget,
) -> Result<Technique, Exhausted> {
    if !counted.at(place).is(State::Unknown) {
        return Ok(Technique::Counting);
    }
    let near = clues_near(counted.cell(place), counted);
    budget.pace(near.len() * near.len())?;
    let pairs = near.iter().flat_map(|&low| near.iter().map(move |&high| (low, high)));
    let by_overlap =
        pairs.filter_map(|(low, high)| overlap_proving(place, low, high, counted, view));
    if let Some(easiest) = by_overlap.min_by_key(|&technique| technique.rank()) {
        return Ok(easiest);
    }
    counted.tidy();
    let mark = counted.mark();
    counted.assume(place, true);
    let fits = counted.settle().then(|| counter.fits_clues(counted, budget));
    counted.undo(mark);
    Ok(if fits.transpose()? == Some(true) { Technique::MineCount } else { Technique::Chain })
}

fn clues_near(cell: Cell, position: &Position) -> Vec<Place> {
    let span = |at: usize, side: usize| at.saturating_sub(REACH)..side.min(at + REACH + 1);
    let size = position.size();
    let row_of =
        |row| span(cell.column(), size.width()).map(move |at| Cell::new(row as u16, at as u16));
    let places = span(cell.row(), size.height()).flat_map(row_of).map(|cell| position.place(cell));
    places.filter(|&place| position.at(place).is_clue()).collect()
}

/// The name of the two numbers' overlap, if that and counting make the cell safe.
fn overlap_proving(
    place: Place,
    low: Place,
    high: Place,
    position: &mut Position,
    view: &View,
) -> Option<Technique> {
    if position.cell(low).steps_to(position.cell(high)) > 2 {
        return None;
    }
    let own = |clue, other| {
        let theirs = position.neighbours(other);
        position.unknown_round(clue).filter(|cell| !theirs.contains(cell)).collect::<Vec<_>>()
    };
    let (mines, safe) = (own(high, low), own(low, high));
    let [low, high] = [low, high].map(|clue| {
        let cell = position.cell(clue);
        Clue { cell, number: view.number(cell).unwrap_or(0), needs: position.at(clue).need() as i8 }
    });
    if high.needs - low.needs != mines.len() as i8 {
        return None;
    }
    let mark = position.mark();
    mines.into_iter().for_each(|cell| position.assume(cell, true));
    safe.into_iter().for_each(|cell| position.assume(cell, false));
    let is_proved = position.settle() && position.at(place).is(State::Safe);
    position.undo(mark);
    is_proved.then(|| pattern(view, low, high).map_or(Technique::Overlap, Technique::Pattern))
}
