/// How much work a solver may do, in that solver's own units.
///
/// Equal limits give equal answers on every machine. A caller who cares about time, or wants to
/// cancel or to show progress, adds a watcher.
///
/// ```
/// use binkan_grid::{Budget, Exhausted};
///
/// let mut budget = Budget::new(100);
/// // A part of the job can run out while the whole goes on.
/// assert_eq!(budget.lend(10, |share| share.spend(11)), Err(Exhausted));
/// assert_eq!((budget.spend(89), budget.spent()), (Ok(()), 100));
/// assert_eq!(budget.spend(1), Err(Exhausted));
/// ```
pub struct Budget<'a> {
    limit: u64,
    spent: u64,
    next_look: u64,
    watcher: Option<&'a dyn Fn(u64) -> bool>,
}

/// A [`Budget`] passed its limit, or its watcher said to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work budget ran out")]
pub struct Exhausted;

impl<'a> Budget<'a> {
    /// A unit takes from a few nanoseconds to a microsecond, so a stop comes within milliseconds
    /// and reading a clock costs next to nothing.
    const WORK_BETWEEN_LOOKS: u64 = 1 << 12;

    /// Allows `limit` units. The first unit beyond them fails.
    pub const fn new(limit: u64) -> Self {
        Self { limit, spent: 0, next_look: 0, watcher: None }
    }

    /// A budget that still counts the work, but that only a watcher can end.
    pub const fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// Calls `keep_going` now and then with the work done so far, and stops when it says no.
    pub const fn watched(self, keep_going: &'a dyn Fn(u64) -> bool) -> Self {
        Self { watcher: Some(keep_going), ..self }
    }

    /// The units counted so far, those of lent shares included. It can be above the limit after a
    /// failure.
    pub const fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts work. After one failure, every later call fails too.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Exhausted> {
        self.spent = self.spent.saturating_add(work);
        if self.spent < self.next_look { Ok(()) } else { self.look() }
    }

    /// Counts work towards the watcher's next look, but not towards the limit, and fails as
    /// [`Budget::spend`] does. It is for the work round a solver's own units, such as a pass over
    /// the board, which takes time but must not change what a limit buys.
    #[inline]
    pub fn pace(&mut self, work: usize) -> Result<(), Exhausted> {
        self.next_look = self.next_look.saturating_sub(work as u64);
        self.spend(0)
    }

    /// Fails if the limit is passed or the watcher says to stop, without waiting for its next look.
    pub fn check(&mut self) -> Result<(), Exhausted> {
        self.look()
    }

    #[cold]
    fn look(&mut self) -> Result<(), Exhausted> {
        if self.spent > self.limit || self.watcher.is_some_and(|keep_going| !keep_going(self.spent))
        {
            (self.limit, self.next_look) = (0, 0);
            self.spent = self.spent.max(1);
            return Err(Exhausted);
        }
        self.next_look = self.spent.saturating_add(Self::WORK_BETWEEN_LOOKS).min(self.limit);
        Ok(())
    }

    /// Gives a part of the job at most `limit` of what is left.
    pub fn lend<T>(&mut self, limit: u64, part: impl FnOnce(&mut Budget<'a>) -> T) -> T {
        let limit = self.spent.saturating_add(limit).min(self.limit);
        let mut share = Budget { limit, next_look: self.next_look.min(limit), ..*self };
        let result = part(&mut share);
        (self.spent, self.next_look) = (share.spent, share.next_look);
        result
    }
}

/// Runs independent units of work. The engines have no threads, so a caller who has them lends them.
pub trait Workers {
    /// Calls `work` once on every unit, in any order, and returns when all are done.
    fn each<T: Send>(&self, units: &mut [T], work: impl Fn(&mut T) + Send + Sync);
}

/// Runs the units one after another.
#[derive(Clone, Copy, Debug)]
pub struct OneThread;

impl Workers for OneThread {
    fn each<T: Send>(&self, units: &mut [T], work: impl Fn(&mut T) + Send + Sync) {
        units.iter_mut().for_each(work);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_runs_out_before_the_whole() {
        let mut budget = Budget::new(10);
        assert_eq!(
            budget.lend(4, |share| (share.spend(4), share.spend(1))),
            (Ok(()), Err(Exhausted))
        );
        assert_eq!(
            (budget.spend(5), budget.spend(1), budget.spend(0)),
            (Ok(()), Err(Exhausted), Err(Exhausted))
        );
    }

    #[test]
    fn a_watcher_stops_the_work() {
        let mut budget = Budget::unlimited().watched(&|spent| spent < 100_000);
        while budget.spend(1).is_ok() {}
        assert!((100_000..120_000).contains(&budget.spent()));
    }

    #[test]
    fn paced_work_reaches_the_watcher_and_costs_nothing() {
        let looks = core::cell::Cell::new(0);
        let three_looks = |_| looks.replace(looks.get() + 1) < 3;
        let mut budget = Budget::new(10).watched(&three_looks);
        let done = (0..100_000).take_while(|_| budget.lend(5, |share| share.pace(1)).is_ok());
        assert!((1..20_000).contains(&done.count()));
        assert_eq!((budget.pace(0), budget.spent()), (Err(Exhausted), 1));
        assert_eq!(Budget::new(10).pace(1_000_000), Ok(()));
    }
}
