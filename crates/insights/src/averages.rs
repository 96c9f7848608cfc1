//! The averages of speed solving.

use alloc::vec::Vec;

use binkan_locales::{Message, message};

/// The mean of a run of solves, less the fastest and the slowest twentieth, rounded up. An abandoned
/// solve is the slowest, and with more of those than are left out the mean is infinite: a DNF.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Average {
    pub of: usize,
    pub current: f64,
    pub best: f64,
}

impl Average {
    /// The mean of three leaves nothing out.
    const MEAN: usize = 3;
    const RUNS: [usize; 6] = [5, 12, 50, 100, 1000, Self::MEAN];

    /// Each that there are enough attempts for. The mean of three is last, as scripts know it.
    pub fn all(attempts: &[f64]) -> Vec<Self> {
        Self::RUNS.iter().filter_map(|&run| Self::of(run, attempts)).collect()
    }

    pub fn name(&self) -> Message {
        if self.of == Self::MEAN {
            message!("mo-run", run = self.of)
        } else {
            message!("ao-run", run = self.of)
        }
    }

    /// `None` with fewer attempts than a run.
    fn of(run: usize, attempts: &[f64]) -> Option<Self> {
        /// An abandoned solve, in milliseconds: longer than any run of real ones.
        const DNF: i64 = 1 << 50;
        // Whole milliseconds, so that a sum can be kept up to date with no drift.
        let millis = |&seconds: &f64| DNF.min((seconds * 1000.0 + 0.5) as i64);
        let trimmed = if run == Self::MEAN { 0 } else { run.div_ceil(20) };
        let mut sorted: Vec<i64> = attempts.get(..run)?.iter().map(millis).collect();
        sorted.sort_by(i64::cmp);
        let mut total: i64 = sorted.iter().sum();
        let middle = |total: i64, sorted: &[i64]| {
            total - sorted[..trimmed].iter().chain(&sorted[run - trimmed..]).sum::<i64>()
        };
        let mut best = middle(total, &sorted);
        for (leaving, entering) in
            attempts.iter().map(millis).zip(attempts[run..].iter().map(millis))
        {
            let [from, to] =
                [leaving, entering].map(|it| sorted.partition_point(|&time| time < it));
            let to = to - usize::from(to > from);
            match to > from {
                true => sorted.copy_within(from + 1..=to, from),
                false => sorted.copy_within(to..from, to + 1),
            }
            (sorted[to], total) = (entering, total - leaving + entering);
            best = best.min(middle(total, &sorted));
        }
        let mean = |sum: i64| match sum < DNF {
            true => sum as f64 / (1000 * (run - 2 * trimmed)) as f64,
            false => f64::INFINITY,
        };
        Some(Self { of: run, current: mean(middle(total, &sorted)), best: mean(best) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_is_the_least_of_every_run() {
        let attempts: Vec<f64> = (0..1100).map(|at| f64::from(at * 7919 % 101)).collect();
        for run in Average::RUNS {
            let each = attempts.windows(run).map(|one| Average::of(run, one).unwrap().current);
            let all = Average::of(run, &attempts).unwrap();
            assert_eq!(
                (all.best, Some(all.current)),
                (each.clone().fold(1e9, f64::min), each.clone().next_back())
            );
        }
    }

    #[test]
    fn one_abandoned_solve_is_left_out_and_two_are_a_dnf() {
        let average = Average::of(5, &[1.0, 2.0, 3.0, 4.0, f64::INFINITY, f64::INFINITY]).unwrap();
        assert_eq!((average.best, average.current), (3.0, f64::INFINITY));
        let mean = Average::of(3, &[1.0, 2.0, 6.0, f64::INFINITY]).unwrap();
        assert_eq!((mean.best, mean.current), (3.0, f64::INFINITY));
    }
}
