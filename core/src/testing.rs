//! Seeded inputs for this crate's tests.

use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

use crate::Board;

pub fn rng(seed: u64) -> XorShiftRng {
    XorShiftRng::seed_from_u64(seed)
}

/// Boards from nearly empty to nearly full, many of which no game could reach.
pub fn arbitrary_boards(count: usize) -> impl Iterator<Item = Board> {
    let mut rng = rng(1);
    (0..count).map(move |index| {
        let mut bits = |density| match density % 4 {
            0 => rng.next_u64() & rng.next_u64(),
            1 => rng.next_u64(),
            2 => rng.next_u64() | rng.next_u64(),
            _ => rng.next_u64() | rng.next_u64() | rng.next_u64(),
        };
        let (occupied, opponents) = (bits(index), bits(index / 4));
        Board { mover: occupied & !opponents, opponent: occupied & opponents }
    })
}
