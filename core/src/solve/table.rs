//! What the solver remembers about boards that it has seen.

use core::cell::Cell;

use crate::{Board, Square, kernel};

/// Sixteen bytes of a solver's table. A table is a slice of slots, which start as zeros. What the
/// words mean may change from release to release.
///
/// `Cell<[u64; 2]>` serves one thread. For several, use `Endgame` from `outflank-engine`, whose
/// slots are two atomics with no lock: an entry that is torn by a race fails its check.
pub trait Slot {
    /// The words last set.
    fn get(&self) -> [u64; 2];
    /// Stores the words.
    fn set(&self, words: [u64; 2]);
}

impl Slot for Cell<[u64; 2]> {
    #[inline(always)]
    fn get(&self) -> [u64; 2] {
        Cell::get(self)
    }

    #[inline(always)]
    fn set(&self, words: [u64; 2]) {
        Cell::set(self, words);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The margin is proven to lie from `low` to `high`.
    pub low: i8,
    pub high: i8,
    pub best: Option<Square>,
    /// Whether some thread is searching the board now.
    pub is_busy: bool,
}

impl Entry {
    pub const UNKNOWN: Self = Self { low: -64, high: 64, best: None, is_busy: false };

    /// The bound that answers whether the margin is above `alpha`, if one does.
    #[inline(always)]
    pub fn answer(self, alpha: i32) -> Option<i32> {
        let (low, high) = (self.low.into(), self.high.into());
        if low > alpha { Some(low) } else { (high <= alpha).then_some(high) }
    }
}

/// A board's place in the table, and the 96 bits by which it is known there.
#[derive(Clone, Copy)]
pub struct Key {
    hash: u64,
    check: u32,
    empties: u8,
}

impl Key {
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let mix = |word: u64, factor: u64| {
            let product = (word ^ word >> 32).wrapping_mul(factor);
            product ^ product >> 29
        };
        let opponent = mix(board.opponent, 0x9e37_79b9_7f4a_7c15);
        let hash = mix(mix(board.mover, 0xd6e8_feb8_6659_fd93) ^ opponent, 0xbf58_476d_1ce4_e5b9);
        Self { hash, check: (opponent >> 32) as u32, empties: board.empties().len() }
    }
}

const BUSY: u8 = 128;

pub struct Table<'a, S>(&'a [[S; 2]]);

impl<'a, S: Slot> Table<'a, S> {
    pub fn new(slots: &'a [S]) -> Self {
        Self(slots.as_chunks().0)
    }

    #[inline(always)]
    fn pair(&self, key: Key) -> Option<&'a [S; 2]> {
        self.0.get((((key.hash >> 32) * self.0.len() as u64) >> 32) as usize)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        if let Some(pair) = self.pair(key) {
            kernel::prefetch(pair);
        }
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Entry {
        let Some([first, second]) = self.pair(key) else { return Entry::UNKNOWN };
        let Some(data) = data_for(key, first).or_else(|| data_for(key, second)) else {
            return Entry::UNKNOWN;
        };
        let [low, high, best, flags] = data.to_le_bytes();
        let is_busy = flags & BUSY != 0;
        Entry { low: low as i8, high: high as i8, best: Square::new(best), is_busy }
    }

    /// Takes the board's own slot, or else the one whose board is quicker to solve again.
    #[inline(always)]
    pub fn set(&self, key: Key, entry: Entry) {
        let Some([first, second]) = self.pair(key) else { return };
        let empties = |slot: &S| (slot.get()[1] >> 24) as u8 & !BUSY;
        let takes_second = data_for(key, first).is_none()
            && (data_for(key, second).is_some() || empties(second) < empties(first));
        let best = entry.best.map_or(u8::MAX, |square| square.index() as u8);
        let flags = key.empties | if entry.is_busy { BUSY } else { 0 };
        let data = u32::from_le_bytes([entry.low as u8, entry.high as u8, best, flags]);
        let word = u64::from(key.check) << 32 | u64::from(data);
        if takes_second { second } else { first }.set([key.hash ^ word, word]);
    }
}

#[inline(always)]
fn data_for(key: Key, slot: &impl Slot) -> Option<u32> {
    let [sealed, word] = slot.get();
    (sealed ^ word == key.hash && (word >> 32) as u32 == key.check).then_some(word as u32)
}
