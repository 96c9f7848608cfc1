//! The two-number rule: where one number needs as many more mines than another as it has cells of
//! its own, those are mines and the other's own cells are safe.
//!
//! Two numbers share cells only if they are within two steps, so all the cells of a clue and its
//! partners fit in a frame of 8x8 bits, where sets of cells meet in one AND. Bit 0 is the top left.
//!
//! ```text
//! . . . . . . . -    C  the clue
//! . p p p p p . -    p  where a partner can be
//! . p p p p p . -    .  the other cells that a partner can touch
//! . p p C p p . -    -  not used, like the eighth row
//! . p p p p p . -
//! . p p p p p . -
//! . . . . . . . -
//! ```

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted};

use crate::position::{Place, Position, Spot, bits};

const FRAME_SIDE: usize = 8;
/// The clue's row and column in the frame.
const CENTRE: usize = 3;
/// The side of the square of partners.
const PARTNERS_SIDE: usize = 5;
/// From the top left bit of a 3x3 to its middle: a row down and a column across.
const TO_MIDDLE: usize = FRAME_SIDE + 1;
/// The top left bit of the clue's own 3x3.
const OWN_CORNER: usize = CENTRE * FRAME_SIDE + CENTRE - TO_MIDDLE;

/// Scanning from a change looks at nine cells, so it is reckoned as so many clues. Tuned:
/// the benchmark's `no-guess` part measures a change.
const CLUES_PER_CHANGE: usize = 4;

/// A neighbour mask drawn in the top left 3x3 of the frame.
///
/// ```text
/// 0 1 2         0  1  2
/// 3 . 4   ->    8  . 10
/// 5 6 7        16 17 18
/// ```
fn framed(around: u8) -> u64 {
    let around = u64::from(around);
    let (above, left, right, below) =
        (around & 0b111, around & 1 << 3, around & 1 << 4, around & 0b111 << 5);
    above | left << (8 - 3) | right << (10 - 4) | below << (16 - 5)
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
        if position.clues.len() < CLUES_PER_CHANGE * (position.trail.len() - self.seen) {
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
        // The place of a bit of the frame.
        let in_frame = |bit: usize| {
            let (side, centre) = (FRAME_SIDE as i32, CENTRE as i32);
            place.wrapping_add_signed(
                (bit as i32 / side - centre) * stride + bit as i32 % side - centre,
            )
        };
        // A partner is known by the top left bit of its 3x3, which is also how far its mask is
        // shifted.
        let mut partners = 0;
        for row in 0..PARTNERS_SIDE {
            for column in 0..PARTNERS_SIDE {
                let bit = row * FRAME_SIDE + column;
                partners |= u64::from(position.at(in_frame(bit + TO_MIDDLE)).is_clue()) << bit;
            }
        }
        let ours = framed(first.around()) << OWN_CORNER;
        for shift in bits(partners & !(1 << OWN_CORNER)) {
            let second = position.at(in_frame(shift + TO_MIDDLE));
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
