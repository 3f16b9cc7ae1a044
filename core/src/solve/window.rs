//! What a search is asked to tell about a margin.

use core::ops::Neg;

/// The margins that a search must tell apart. Its negation is the opponent's.
pub trait Window: Copy + Neg<Output = Self> {
    /// The highest margin that need not be told from those below it.
    fn floor(self) -> i32;
    /// Whether a move that gets `margin` ends the search.
    fn is_cut_by(self, margin: i32) -> bool;
    /// The window that is left when `margin`, which does not end the search, is in hand.
    fn raised_to(self, margin: i32) -> Self;
}

/// Asks only whether the margin is above this one.
#[derive(Clone, Copy)]
pub struct Above(pub i32);

/// Asks for the margin itself, if it lies between these two.
#[derive(Clone, Copy)]
pub struct Between(pub i32, pub i32);

impl Window for Above {
    #[inline(always)]
    fn floor(self) -> i32 {
        self.0
    }

    #[inline(always)]
    fn is_cut_by(self, margin: i32) -> bool {
        margin > self.0
    }

    #[inline(always)]
    fn raised_to(self, _: i32) -> Self {
        self
    }
}

impl Neg for Above {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0 - 1)
    }
}

impl Window for Between {
    #[inline(always)]
    fn floor(self) -> i32 {
        self.0
    }

    #[inline(always)]
    fn is_cut_by(self, margin: i32) -> bool {
        margin >= self.1
    }

    #[inline(always)]
    fn raised_to(self, margin: i32) -> Self {
        Self(self.0.max(margin), self.1)
    }
}

impl Neg for Between {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.1, -self.0)
    }
}
