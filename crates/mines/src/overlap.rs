//! The two-number rule: where one number needs as many more mines than another as it has cells of
//! its own, those are mines and the other's own cells are safe.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted};

use crate::position::{Place, Position, Spot, bits};

/// A neighbour mask drawn in the top left 3x3 of an 8x8 frame.
fn framed(around: u8) -> u64 {
    let around = u64::from(around);
    around & 7 | (around & 8) << 5 | (around & 16) << 6 | (around & 0xe0) << 11
}

/// Looks for the rule only where the position has changed.
pub(crate) struct Overlaps {
    /// How much of the trail has been looked at.
    seen: usize,
    /// Each clue as it was when it last gave nothing.
    barren: Vec<Spot>,
}

impl Overlaps {
    pub(crate) fn new(position: &Position) -> Self {
        Self { seen: 0, barren: vec![Spot::default(); position.span()] }
    }

    pub(crate) fn reset(&mut self) {
        self.seen = 0;
        self.barren.fill(Spot::default());
    }

    /// Applies the rule once to a settled position. False if it applies nowhere.
    pub(crate) fn apply(
        &mut self,
        position: &mut Position,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        // Whichever is shorter is scanned: the clues, or the changes.
        if position.clues.len() < 4 * (position.trail.len() - self.seen) {
            budget.pace(position.clues.len())?;
            position.tidy();
            if (0..position.clues.len())
                .rev()
                .any(|index| self.apply_at(position, position.clues[index]))
            {
                return Ok(true);
            }
            self.seen = position.trail.len();
        }
        while let Some(&(place, _)) = position.trail.get(self.seen) {
            budget.pace(1)?;
            if self.apply_round(position, place) {
                return Ok(true);
            }
            self.seen += 1;
        }
        Ok(false)
    }

    fn apply_round(&mut self, position: &mut Position, place: Place) -> bool {
        position
            .neighbours(place)
            .into_iter()
            .chain([place])
            .any(|clue| self.apply_at(position, clue))
    }

    #[inline]
    fn apply_at(&mut self, position: &mut Position, place: Place) -> bool {
        let first = position.at(place);
        if !first.is_clue() || self.barren[place as usize] == first {
            return false;
        }
        let stride = position.stride();
        // The place of a bit of the frame, whose 3,3 is this clue.
        let in_frame = |bit: usize| {
            place.wrapping_add_signed((bit as i32 / 8 - 3) * stride + bit as i32 % 8 - 3)
        };
        let mut partners = 0;
        for row in 0..5 {
            for column in 0..5 {
                let bit = row * 8 + column;
                partners |= u64::from(position.at(in_frame(bit + 9)).is_clue()) << bit;
            }
        }
        let ours = framed(first.around()) << 18;
        for shift in bits(partners & !(1 << 18)) {
            let second = position.at(in_frame(shift + 9));
            let theirs = framed(second.around()) << shift;
            let shared = (ours & theirs).count_ones() as i32;
            let surplus = second.need() - first.need();
            let mines = match ours ^ theirs {
                0 => continue,
                _ if surplus == second.free() - shared => theirs,
                _ if -surplus == first.free() - shared => ours,
                _ => continue,
            };
            bits(ours ^ theirs)
                .for_each(|bit| position.assume(in_frame(bit), mines >> bit & 1 == 1));
            return true;
        }
        self.barren[place as usize] = first;
        false
    }
}
