//! The averages of speed solving.

use alloc::vec::Vec;

/// The mean of a run of solves, less the fastest and the slowest twentieth, rounded up. An abandoned
/// solve is the slowest, and with more of those than are left out the mean is infinite: a DNF.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Average {
    pub of: usize,
    pub current: f64,
    pub best: f64,
}

impl Average {
    pub const RUNS: [usize; 4] = [5, 12, 50, 100];

    /// `None` with fewer attempts than a run.
    pub(crate) fn of(run: usize, attempts: &[f64]) -> Option<Self> {
        let trimmed = run.div_ceil(20);
        let mut sorted: Vec<f64> = attempts.get(..run)?.into();
        sorted.sort_unstable_by(f64::total_cmp);
        let mean = |sorted: &[f64]| {
            sorted[trimmed..run - trimmed].iter().sum::<f64>() / (run - 2 * trimmed) as f64
        };
        let mut best = mean(&sorted);
        for (&leaving, &entering) in attempts.iter().zip(&attempts[run..]) {
            sorted.remove(sorted.partition_point(|&time| time < leaving));
            sorted.insert(sorted.partition_point(|&time| time < entering), entering);
            if entering < leaving {
                best = best.min(mean(&sorted));
            }
        }
        Some(Self { of: run, current: mean(&sorted), best })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_is_the_least_of_every_run() {
        let attempts: Vec<f64> = (0..300).map(|at| f64::from(at * 7919 % 101)).collect();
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
    }
}
