//! What has been proven about a move.

use core::ops::Neg;

use crate::{Discs, Margin};

/// The range in which a final margin is proven to lie. A range above zero is a proven win, which
/// says less than an exact margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: Margin,
    pub high: Margin,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { low: Margin::MIN, high: Margin::MAX };

    #[inline]
    pub const fn exactly(margin: Margin) -> Self {
        Self { low: margin, high: margin }
    }

    #[inline]
    pub fn exact(self) -> Option<Margin> {
        (self.low == self.high).then_some(self.low)
    }

    /// The range for a player who can choose either.
    #[inline]
    pub fn best_of(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    /// What two proofs about the same move say together. Should a judge's proofs contradict each
    /// other, the range closes on the nearer of its own ends.
    #[inline]
    pub fn narrowed(self, other: Self) -> Self {
        let within = |margin: Margin| margin.max(self.low).min(self.high);
        Self { low: within(other.low), high: within(other.high) }
    }

    #[inline]
    pub fn clamp(self, value: Discs) -> Discs {
        value.max(self.low.into()).min(self.high.into())
    }

    /// Whether more search could show this move to be worth more than `floor`.
    #[inline]
    pub fn is_open_above(self, floor: Margin) -> bool {
        self.high > self.low.max(floor)
    }
}

impl Neg for Bounds {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }
}
