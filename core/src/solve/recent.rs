//! What the solver has just proven about boards near the end. They are many and soon solved again,
//! so they get a table of their own that stays in the CPU's cache.

use crate::{Board, Slot};

/// A slot holds the mover's discs, and a hash of the board less the top byte, which its place
/// among this many slots or more implies. So within one table no two boards are alike.
const FEWEST_SLOTS: usize = 1 << 8;
/// More would fall out of the cache.
const MOST_SLOTS: usize = 1 << 13;
const IS_FLOOR: u8 = 1;

/// How many of the slots `on_offer` are of use: a power of two, or none.
pub fn slots_used(on_offer: usize) -> usize {
    if on_offer < FEWEST_SLOTS { 0 } else { 1 << on_offer.min(MOST_SLOTS).ilog2() }
}

pub struct Recent<'a, S>(&'a [S]);

/// Where one board belongs.
pub struct Place<'a, S> {
    slot: &'a S,
    words: [u64; 2],
}

impl<'a, S: Slot> Recent<'a, S> {
    /// The `slots` are as many as [`slots_used`] gives.
    pub fn new(slots: &'a [S]) -> Self {
        Self(slots)
    }

    #[inline(always)]
    pub fn place(&self, board: Board) -> Option<Place<'a, S>> {
        let hash = (board.mover.wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(32))
            .wrapping_add(board.opponent)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = self.0.get((((hash >> 32) * self.0.len() as u64) >> 32) as usize)?;
        Some(Place { slot, words: [!board.mover, hash << 8] })
    }
}

impl<S: Slot> Place<'_, S> {
    /// A bound that says whether the margin is above `alpha`.
    #[inline(always)]
    pub fn answer(&self, alpha: i32) -> Option<i32> {
        let [sealed, word] = self.slot.get();
        let margin = i32::from((word as u8 & !IS_FLOOR) as i8);
        let is_here = (sealed ^ word ^ self.words[0]) | (word ^ self.words[1]) >> 8 == 0;
        (is_here & ((word as u8 & IS_FLOOR != 0) == (margin > alpha))).then_some(margin)
    }

    /// Keeps such a bound. Margins are even, which leaves a bit for its side.
    #[inline(always)]
    pub fn learn(&self, alpha: i32, margin: i32) {
        let word = self.words[1] | u64::from(margin as u8 | (u8::from(margin > alpha) * IS_FLOOR));
        self.slot.set([self.words[0] ^ word, word]);
    }
}

#[cfg(test)]
mod tests {
    use core::cell::Cell;
    use std::vec;

    use super::*;
    use crate::testing::arbitrary_boards;

    #[test]
    fn a_bound_answers_for_its_own_board_and_side_alone() {
        let slots = vec![Cell::new([0; 2]); slots_used(FEWEST_SLOTS + 9)];
        let recent = Recent::new(&slots);
        let mut boards = arbitrary_boards(3_000).collect::<std::collections::HashSet<_>>();
        for (board, margin) in boards.drain().zip((-64..=64).step_by(2).cycle()) {
            let place = recent.place(board).unwrap();
            let answers = || [-3, -1, 0, 3].map(|step| place.answer(margin + step));
            assert_eq!(answers(), [None; 4]);
            place.learn(margin - 1, margin);
            assert_eq!(answers(), [Some(margin), Some(margin), None, None]);
            place.learn(margin, margin);
            assert_eq!(answers(), [None, None, Some(margin), Some(margin)]);
        }
    }
}
