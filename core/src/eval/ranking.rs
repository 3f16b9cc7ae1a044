//! Moves that are taken out best first.

use heapless::Vec;

use crate::Square;

/// Finding the best each time beats sorting, since a search seldom wants more than the first few.
pub struct Ranking(Vec<i32, 64>);

impl Ranking {
    #[inline(always)]
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a square that is not yet there. Its score must fit in 25 bits.
    #[inline(always)]
    pub fn push(&mut self, square: Square, score: i32) {
        self.0.push(score << 6 | square.index() as i32).expect("there are 64 squares");
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Square, i32)> {
        take_greatest(&mut self.0).map(|best| (Square::wrapping(best as u32), best >> 6))
    }
}

/// Leaves the others in any order, which needs no branch.
#[inline(always)]
pub fn take_greatest<const N: usize>(scores: &mut Vec<i32, N>) -> Option<i32> {
    let mut greatest = scores.pop()?;
    for score in scores {
        (greatest, *score) = (greatest.max(*score), greatest.min(*score));
    }
    Some(greatest)
}
