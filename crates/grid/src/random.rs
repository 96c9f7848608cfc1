use rand_core::RngCore;
use rand_pcg::Pcg64Mcg;

/// Names a board: the same seed gives the same board on every platform and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed of a batch's `index`-th board. The first board has the batch's own seed.
    pub const fn nth(self, index: u64) -> Self {
        // Mixing keeps the batches of neighbouring seeds from overlapping.
        if index == 0 { self } else { Self(mix(mix(self.0) ^ index)) }
    }
}

/// A random stream whose values never change. The range and shuffle steps are written here
/// because `rand` does not promise that of its own.
#[derive(Clone, Debug)]
pub struct Random(Pcg64Mcg);

impl Random {
    /// The stream of a seed. The seed is mixed first, so neighbouring seeds give unrelated streams.
    ///
    /// ```
    /// use binkan_grid::{Random, Seed};
    ///
    /// let roll = |seed| Random::new(seed).below(6);
    /// assert_eq!(roll(Seed(7)), roll(Seed(7)));
    /// assert!(roll(Seed(7).nth(1)) < 6);
    /// ```
    pub fn new(seed: Seed) -> Self {
        let high = mix(seed.0);
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(mix(high))))
    }

    /// A uniform number below `bound`, or 0 when `bound` is 0 (Lemire 2019).
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// A uniform number from 0 up to, but never, 1.
    pub fn fraction(&mut self) -> f64 {
        /// It fits a 32-bit `usize`, so every platform draws the same.
        const STEPS: usize = 1 << 30;
        self.below(STEPS) as f64 / STEPS as f64
    }

    /// Puts the items in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for settled in 0..items.len().saturating_sub(1) {
            items.swap(settled, settled + self.below(items.len() - settled));
        }
    }
}

/// One step of SplitMix64.
const fn mix(value: u64) -> u64 {
    let mut bits = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
