//! Numbers of layouts. They are only added and multiplied, never subtracted, and neither type can
//! overflow or underflow where it is used, so a weight is zero exactly when there is no layout.

use core::ops::{Add, Mul};

pub(crate) trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;

    /// A whole number below 2^256.
    fn whole(value: f64) -> Self;

    fn narrowed(wide: Wide) -> Self;

    fn widened(self) -> Wide;

    /// This weight's share of itself and the other together: 0 and 1 only when exactly so.
    fn share_beside(self, other: Self) -> f64;
}

/// So many cells have at most 2^1000 layouts, and `f64` reaches almost 2^1024.
pub(super) const MOST_PLAIN_CELLS: usize = 1000;

/// Built from its bits, since `core` has no `powi`: a float with only an exponent is a power of
/// two.
pub(super) const fn power_of_two(exponent: u32) -> f64 {
    const EXPONENT_BIAS: u64 = f64::MAX_EXP as u64 - 1;
    const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
    debug_assert!(exponent as u64 <= EXPONENT_BIAS);
    f64::from_bits((EXPONENT_BIAS + exponent as u64) << FRACTION_BITS)
}

/// Keeps a share that was rounded to 0 or 1 from passing for a certainty.
fn strictly_between(share: f64) -> f64 {
    share.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON / 2.0)
}

impl Weight for f64 {
    const ZERO: Self = 0.0;

    fn whole(value: f64) -> Self {
        value
    }

    fn narrowed(wide: Wide) -> Self {
        wide.to_f64()
    }

    fn widened(self) -> Wide {
        let mut wide = Wide::whole(self);
        while wide.digits >= BLOCK {
            wide = wide.carried();
        }
        wide
    }

    fn share_beside(self, other: Self) -> f64 {
        let share = self / (self + other);
        if self == 0.0 || other == 0.0 { share } else { strictly_between(share) }
    }
}

/// A float with an exponent of its own: `digits * BLOCK^blocks`, with `digits` zero or from 1 up to
/// `BLOCK`. The exponent moves in such large steps that most sums and products leave it alone.
/// It is packed into 12 bytes, since a hard count keeps tens of millions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, packed(4))]
pub(crate) struct Wide {
    digits: f64,
    blocks: i32,
}

/// The product of two numbers' digits, which is below `BLOCK` squared, must fit in an `f64`.
pub(super) const BLOCK_BITS: u32 = 256;
const BLOCK: f64 = power_of_two(BLOCK_BITS);
const _: () = assert!((BLOCK * BLOCK).is_finite());

/// So many blocks, up or down, take any digits beyond the range of `f64`.
const BLOCKS_OUT_OF_RANGE: u32 = 6;

impl Wide {
    /// Brings digits that are below `BLOCK` squared back into range.
    #[inline]
    fn carried(self) -> Self {
        if self.digits < BLOCK {
            self
        } else {
            Self { digits: self.digits * (1.0 / BLOCK), blocks: self.blocks + 1 }
        }
    }

    pub(crate) fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// The divisor must not be zero.
    pub(crate) fn over(self, divisor: Self) -> Self {
        let (digits, blocks) = (self.digits / divisor.digits, self.blocks - divisor.blocks);
        match digits {
            0.0 => Self::ZERO,
            ..1.0 => Self { digits: digits * BLOCK, blocks: blocks - 1 },
            _ => Self { digits, blocks },
        }
    }

    /// Infinite or zero when out of range.
    pub(crate) fn to_f64(self) -> f64 {
        let factor = if self.blocks < 0 { 1.0 / BLOCK } else { BLOCK };
        (0..self.blocks.unsigned_abs().min(BLOCKS_OUT_OF_RANGE))
            .fold(self.digits, |value, _| value * factor)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) =
            if self.blocks >= other.blocks { (self, other) } else { (other, self) };
        // Two blocks down, the smaller is far below the larger's last digit.
        let scale = [1.0, 1.0 / BLOCK, 0.0][(large.blocks - small.blocks).min(2) as usize];
        Self { digits: large.digits + small.digits * scale, ..large }.carried()
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let blocks = (self.blocks + other.blocks).max(Self::ZERO.blocks);
        Self { digits: self.digits * other.digits, blocks }.carried()
    }
}

impl Weight for Wide {
    // So far below every count that no product lifts it among them.
    const ZERO: Self = Self { digits: 0.0, blocks: i32::MIN / 4 };

    #[inline]
    fn whole(value: f64) -> Self {
        if value == 0.0 { Self::ZERO } else { Self { digits: value, blocks: 0 } }
    }

    fn narrowed(wide: Wide) -> Self {
        wide
    }

    fn widened(self) -> Wide {
        self
    }

    fn share_beside(self, other: Self) -> f64 {
        let share = self.over(self + other).to_f64();
        if self.is_zero() || other.is_zero() { share } else { strictly_between(share) }
    }
}
