//! Sorting outside the solvers' inner loops.
//!
//! The standard sort is compiled again for each type and key, at about a kilobyte of the page's
//! download each time. These share one copy, by sorting indices.

use alloc::vec::Vec;
use core::cmp::Ordering;

pub trait Arrange<T> {
    /// Stable.
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Stable, with the least key first.
    fn arrange<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (one, other) in swaps(self.len(), &|one, other| compare(&self[one], &self[other])) {
            self.swap(one, other);
        }
    }
}

/// The swaps that sort a list.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    let mut swaps = Vec::new();
    // Each cycle of the permutation is walked once, and its first item is carried to its end.
    for start in 0..length {
        let mut at = start;
        while sources[at] != start && sources[at] != at {
            let source = core::mem::replace(&mut sources[at], at);
            swaps.push((at, source));
            at = source;
        }
        sources[at] = at;
    }
    swaps
}

/// Each value once, the least first.
pub fn distinct<T: Ord>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut values: Vec<T> = values.into_iter().collect();
    values.arrange_by(T::cmp);
    values.dedup();
    values
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Random, Seed};

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = Random::new(Seed(1));
        for length in 0..200 {
            let mut ours: Vec<_> = (0..length).map(|index| (random.below(20), index)).collect();
            let mut standard = ours.clone();
            ours.arrange(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
