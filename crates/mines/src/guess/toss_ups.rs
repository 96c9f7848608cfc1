//! 50/50s in the making: cells whose mines could be swapped without any number ever showing it.

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted};

use super::Lookahead;
use crate::position::{Place, Position, State};

/// A shape of two or four cells, as (row, column) offsets.
struct Shape {
    /// One of its two ways to hold mines. The other swaps these with `clear`.
    mined: &'static [(i32, i32)],
    clear: &'static [(i32, i32)],
    /// The cells that could tell the two ways apart, unless they are mines.
    lookouts: &'static [(i32, i32)],
}

/// Two cells side by side, two one above the other, and a square. `*` is mined, `.` clear and `L` a
/// lookout. Every other cell round a shape touches as many mines either way.
///
/// ```text
/// L     L      L L L      L     L
/// L * . L        *          * .
/// L     L        .          . *
///              L L L      L     L
/// ```
const SHAPES: [Shape; 3] = [
    Shape {
        mined: &[(0, 0)],
        clear: &[(0, 1)],
        lookouts: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        mined: &[(0, 0)],
        clear: &[(1, 0)],
        lookouts: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        mined: &[(0, 0), (1, 1)],
        clear: &[(0, 1), (1, 0)],
        lookouts: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

/// With more lookouts than this still unknown, a 50/50 is too unlikely to matter.
const MOST_UNKNOWN_LOOKOUTS: usize = 2;

/// The chance that some cells end as a 50/50.
pub(super) struct TossUp {
    pub(super) chance: f64,
    pub(super) cells: Vec<Place>,
}

fn places(
    position: &Position,
    anchor: Place,
    offsets: &'static [(i32, i32)],
) -> impl Iterator<Item = Place> + Clone + use<> {
    let stride = position.stride();
    offsets.iter().map(move |&(row, column)| anchor.wrapping_add_signed(row * stride + column))
}

impl Lookahead<'_> {
    /// Those that touch the given frontier cells.
    pub(super) fn toss_ups(
        &mut self,
        frontier: &[Place],
        budget: &mut Budget,
    ) -> Result<Vec<TossUp>, Exhausted> {
        let mut found = Vec::new();
        for shape in &SHAPES {
            budget.pace(frontier.len())?;
            let stride = self.position.stride();
            let offsets = shape.mined.iter().chain(shape.clear);
            let mut anchors: Vec<Place> = offsets
                .flat_map(|(row, column)| {
                    frontier
                        .iter()
                        .map(move |cell| cell.wrapping_add_signed(-row * stride - column))
                })
                .filter(|&anchor| self.could_toss_up(shape, anchor))
                .collect();
            anchors.sort_unstable();
            anchors.dedup();
            for anchor in anchors {
                found.extend(self.weigh(shape, anchor, budget)?);
            }
        }
        Ok(found)
    }

    fn could_toss_up(&self, shape: &Shape, anchor: Place) -> bool {
        let spots =
            |offsets| places(self.position, anchor, offsets).map(|place| self.position.at(place));
        spots(shape.mined).chain(spots(shape.clear)).all(|spot| spot.is(State::Unknown))
            && !spots(shape.lookouts).any(|spot| spot.is(State::Open) || spot.is(State::Safe))
            && spots(shape.lookouts).filter(|spot| spot.is(State::Unknown)).count()
                <= MOST_UNKNOWN_LOOKOUTS
    }

    /// The chance that the shape holds its mines either way and every lookout is a mine, unless
    /// that is 0.
    fn weigh(
        &mut self,
        shape: &Shape,
        anchor: Place,
        budget: &mut Budget,
    ) -> Result<Option<TossUp>, Exhausted> {
        let [mined, clear, lookouts] = [shape.mined, shape.clear, shape.lookouts]
            .map(|offsets| places(self.position, anchor, offsets));
        let lookouts: Vec<Place> =
            lookouts.filter(|&place| self.position.at(place).is(State::Unknown)).collect();
        let mark = self.position.mark();
        mined
            .clone()
            .chain(lookouts.iter().copied())
            .for_each(|place| self.position.assume(place, true));
        clear.clone().for_each(|place| self.position.assume(place, false));
        let one_way = self.chance(budget);
        self.position.undo(mark);
        // Swapping the mines changes no number, so the other way has just as many layouts.
        let chance = 2.0 * one_way?;
        Ok((chance > 0.0).then(|| TossUp { chance, cells: mined.chain(clear).collect() }))
    }
}
