//! 50/50s in the making: cells whose mines could be swapped without any number ever showing it.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted};

use super::{Lookahead, ROUNDING};
use crate::position::{Place, Position, State};

/// A shape of two or four cells, as (row, column) offsets.
pub(super) struct Shape {
    /// One of its two ways to hold mines. The other swaps these with `clear`.
    pub(super) mined: &'static [(i32, i32)],
    pub(super) clear: &'static [(i32, i32)],
    /// The cells that could tell the two ways apart, unless they are mines.
    pub(super) lookouts: &'static [(i32, i32)],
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
pub(super) const SHAPES: [Shape; 3] = [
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

/// A shape's chance is first estimated as if its cells were independent. Below the first of these
/// it is ignored, and from the second it is worth a count.
const FAINTEST: f64 = 0.0002;
const WORTH_COUNTING: f64 = 0.002;

/// The chance that some cells end as a 50/50.
pub(super) struct TossUp {
    pub(super) chance: f64,
    /// Whether the chance was counted, and not estimated.
    is_exact: bool,
    pub(super) cells: Vec<Place>,
    /// Those that are still unknown.
    pub(super) lookouts: Vec<Place>,
}

pub(super) fn places(
    position: &Position,
    anchor: Place,
    offsets: &'static [(i32, i32)],
) -> impl Iterator<Item = Place> + Clone + use<> {
    let stride = position.stride();
    offsets.iter().map(move |&(row, column)| anchor.wrapping_add_signed(row * stride + column))
}

impl Shape {
    /// Whether its cells are all unknown there, and no lookout is safe.
    pub(super) fn fits(&self, position: &Position, anchor: Place) -> bool {
        let spots = |offsets| places(position, anchor, offsets).map(|place| position.at(place));
        spots(self.mined).chain(spots(self.clear)).all(|spot| spot.is(State::Unknown))
            && !spots(self.lookouts).any(|spot| spot.is(State::Open) || spot.is(State::Safe))
    }
}

impl Lookahead<'_> {
    /// Notes in the survey each 50/50 in which one of its cells has a part, as far as the budget
    /// allows. A cell that is a mine only in a 50/50 goes into `unavoidable`.
    pub(super) fn note_toss_ups(
        &mut self,
        unavoidable: &mut Vec<Place>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        for shape in &SHAPES {
            let mut is_seen = vec![false; self.position.span()];
            for index in 0..self.survey.cells.len() {
                budget.pace(1)?;
                let place = self.survey.cells[index].place;
                for (row, column) in
                    [shape.mined, shape.clear, shape.lookouts].into_iter().flatten()
                {
                    let anchor = place.wrapping_add_signed(-row * self.position.stride() - column);
                    if !core::mem::replace(&mut is_seen[anchor as usize], true)
                        && shape.fits(self.position, anchor)
                        && let Some(toss_up) = self.weigh(shape, anchor, budget)?
                    {
                        self.survey.note(&toss_up);
                        let is_fated = |&&cell: &&Place| {
                            self.survey.risk(cell) * (1.0 - ROUNDING) < toss_up.chance / 2.0
                        };
                        unavoidable.extend(
                            toss_up.cells.iter().filter(|_| toss_up.is_exact).filter(is_fated),
                        );
                    }
                }
            }
        }
        Ok(())
    }

    /// The chance that the shape holds its mines either way and every lookout is a mine, unless
    /// that is too small to matter.
    fn weigh(
        &mut self,
        shape: &Shape,
        anchor: Place,
        budget: &mut Budget,
    ) -> Result<Option<TossUp>, Exhausted> {
        let [mined, clear, lookouts] = [shape.mined, shape.clear, shape.lookouts]
            .map(|offsets| places(self.position, anchor, offsets));
        let lookouts = lookouts.filter(|&place| self.position.at(place).is(State::Unknown));
        let risk = |place| self.survey.risk(place);
        let (mut one_way, mut other_way) = (1.0, 1.0);
        for (one, other) in mined.clone().zip(clear.clone()) {
            one_way *= risk(one) * (1.0 - risk(other));
            other_way *= risk(other) * (1.0 - risk(one));
        }
        let mut chance = (one_way + other_way) * lookouts.clone().map(risk).product::<f64>();
        if chance < FAINTEST {
            return Ok(None);
        }
        let (cells, lookouts): (Vec<Place>, Vec<Place>) =
            (mined.chain(clear).collect(), lookouts.collect());
        // Off the frontier the cells are all but independent.
        let is_exact = chance >= WORTH_COUNTING
            && cells.iter().chain(&lookouts).any(|&place| self.survey.is_on_frontier(place));
        if is_exact {
            let mark = self.position.mark();
            for (index, &place) in cells.iter().chain(&lookouts).enumerate() {
                self.position.assume(place, !(shape.mined.len()..cells.len()).contains(&index));
            }
            let one_way = self.chance(budget);
            self.position.undo(mark);
            // Swapping the mines changes no number, so the other way has just as many layouts.
            chance = 2.0 * one_way?;
        }
        Ok((chance > 0.0).then_some(TossUp { chance, is_exact, cells, lookouts }))
    }
}
