//! The states kept after a step, indexed to find one that beats a newcomer.

use alloc::vec::Vec;

use super::state::State;

/// The branching of the tree is two to this power.
const FAN_BITS: usize = 3;

/// The top level stays short for the widest beam.
const LEVELS: usize = 5;

/// The fewest clicks in a run of states, and all that any of them has done. If this imagined state
/// cannot beat a newcomer, none in the run can.
#[derive(Clone, Copy)]
struct Bound {
    clicks: u32,
    done: u64,
}

/// States under a tree of bounds. It works best if they come by rising clicks and then falling
/// `done`, which puts like with like, and a winner before those that it beats.
#[derive(Default)]
pub(super) struct Rivals {
    pub states: Vec<State>,
    /// A bound for each state, for each 8 states, for each 64, and so on.
    levels: [Vec<Bound>; LEVELS],
}

/// The work of comparing two states in full, where looking at a bound is 1.
const WORK_PER_MATCH: u64 = 4;

impl Rivals {
    pub(super) fn clear(&mut self) {
        self.states.clear();
        self.levels.iter_mut().for_each(Vec::clear);
    }

    /// The state must have at least the clicks of those before it.
    pub(super) fn push(&mut self, state: State) {
        for (level, bounds) in self.levels.iter_mut().enumerate() {
            match bounds.get_mut(self.states.len() >> (FAN_BITS * level)) {
                Some(bound) => bound.done |= state.done,
                None => bounds.push(Bound { clicks: state.clicks, done: state.done }),
            }
        }
        self.states.push(state);
    }

    /// Whether any of them beats the newcomer. It adds what that took to `work`.
    pub(super) fn beat(&self, newcomer: &State, work: &mut u64) -> bool {
        let top = (self.states.len().max(1).ilog2() as usize / FAN_BITS).min(LEVELS - 1);
        self.beat_within(top, 0, usize::MAX, newcomer, work)
    }

    /// The latest come first, being the most like the newcomer.
    fn beat_within(
        &self,
        level: usize,
        start: usize,
        end: usize,
        newcomer: &State,
        work: &mut u64,
    ) -> bool {
        let bounds = &self.levels[level];
        (start..end.min(bounds.len())).rev().any(|place| {
            *work += 1;
            let Bound { clicks, done } = bounds[place];
            if clicks + (newcomer.done & !done).count_ones() > newcomer.clicks {
                false
            } else if level == 0 {
                *work += WORK_PER_MATCH;
                self.states[place].beats(newcomer)
            } else {
                let (start, end) = (place << FAN_BITS, (place + 1) << FAN_BITS);
                self.beat_within(level - 1, start, end, newcomer, work)
            }
        })
    }
}
