//! All that the undecided chords need to know of the decided ones.

use super::{chords::Kind, steps::Step};

/// A front of 16 cells has room for about 8 groups. A sweep that needs more proves nothing.
const MOST_GROUPS: usize = 8;

/// A partial plan, seen from the front. Each item on the front has a bit:
///
/// ```text
///             mine  lone  lone  opening  shore  lone
/// done          1     1     1      1       1     0     flagged, or opened by a chord
/// groups[0]     0     0     0      1       1     0     a chord here would join the first group
/// groups[1]     0     0     1      0       0     0     and one here the second
/// ```
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    /// The chords, their flags, a first click for each group, and the items that left the front
    /// unopened. Joining two groups gives a click back.
    pub clicks: u32,
    /// The latest chord's place in the sweep's trail.
    pub trail: u32,
    pub done: u64,
    /// In falling order, so that equal states match group for group.
    groups: [u64; MOST_GROUPS],
    group_count: usize,
}

impl State {
    fn groups(&self) -> impl Iterator<Item = u64> {
        self.groups[..self.group_count].iter().copied()
    }

    /// The state after a step. `None` if it has too many groups to hold.
    pub(super) fn after(&self, step: &Step, is_chorded: bool) -> Option<Self> {
        let mut next = Self { group_count: 0, ..*self };
        // The groups that link to any of `joins` merge with the chord's own into `joined`.
        let (mut joins, mut joined) = (0, 0);
        if is_chorded {
            (joins, joined) = (step.own | step.links & step.all(Kind::Opening), step.links);
            // The chord, its group's first click, and its new flags.
            next.clicks += 2 + (step.touches & step.all(Kind::Mine) & !self.done).count_ones();
            next.done |= step.touches;
        }
        let still_open = !(step.own | step.leaving);
        for group in self.groups() {
            if group & joins == 0 {
                next.add_group(group & still_open)?;
            } else {
                joined |= group;
                next.clicks -= 1;
            }
        }
        next.add_group(joined & still_open)?;
        next.clicks += (step.leaving & step.targets() & !next.done).count_ones();
        next.done &= !step.leaving;
        Some(next)
    }

    /// A step of insertion sort. A group with no links left is finished, and takes no place.
    fn add_group(&mut self, mut group: u64) -> Option<()> {
        if group != 0 {
            for place in &mut self.groups[..self.group_count] {
                (*place, group) = (group.max(*place), group.min(*place));
            }
            *self.groups.get_mut(self.group_count)? = group;
            self.group_count += 1;
        }
        Some(())
    }

    /// Whether this state ends at least as well as the other, however the two go on.
    ///
    /// It does if it is far enough ahead to buy what it lacks. Each item that only the other has
    /// done costs a click. Each of the other's groups is matched with one here, and each link that
    /// the match lacks costs a click, as does a match that is used again.
    pub(super) fn beats(&self, other: &Self) -> bool {
        let (mut clicks, mut links, mut used) = (self.clicks, 0, 0_u32);
        for theirs in other.groups() {
            let (mut least, mut matched) = (theirs.count_ones(), 0);
            for (place, ours) in self.groups().enumerate() {
                if ours & theirs != 0 {
                    let price = (theirs & !ours).count_ones() + (used >> place & 1);
                    if price < least {
                        (least, matched) = (price, 1 << place);
                    }
                }
            }
            (clicks, links, used) = (clicks + least, links | theirs, used | matched);
            if clicks > other.clicks {
                return false;
            }
        }
        // A link is paid for above. If it is chorded it needs no opening, and if not it joins
        // nothing.
        clicks + (other.done & !self.done & !links).count_ones() <= other.clicks
    }

    /// A guess at how well the state will end, in eighths of a click. Lower is better.
    ///
    /// An item not done costs less than a click, as a later chord may open it, or never need its
    /// flag. The weights are tuned on Expert. The `clicks` benchmark's row for a small budget
    /// measures them.
    pub(super) fn outlook(&self, step: &Step) -> u32 {
        let lacks = |items: u64| (items & !self.done).count_ones();
        8 * self.clicks
            + 4 * lacks(step.targets())
            + 3 * lacks(step.all(Kind::Mine))
            + lacks(step.all(Kind::Shore))
    }
}
