//! The kernel for 32-bit CPUs, down to those that can neither count bits nor multiply wide.

use super::backend::{Backend, Playout};
use super::rays::INNER_COLUMNS;
use crate::{Board, Move, Square};

#[derive(Clone, Copy)]
pub struct Narrow;

/// Rows 1 to 4, and rows 5 to 8.
#[inline(always)]
fn halves(squares: u64) -> (u32, u32) {
    (squares as u32, (squares >> 32) as u32)
}

#[inline(always)]
fn whole(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// The squares that follow a run of `through` from `mover`, both ways along a column or diagonal.
/// A run crosses from one half into the other at most once.
#[inline(always)]
fn run_ends<const STEP: u32>(mover: (u32, u32), through: (u32, u32)) -> (u32, u32) {
    let rise = |run: u32, through: u32| run | through & run << STEP;
    let fall = |run: u32, through: u32| run | through & run >> STEP;
    let up_low = rise(rise(through.0 & mover.0 << STEP, through.0), through.0);
    let up_high = through.1 & (mover.1 << STEP | (mover.0 | up_low) >> (32 - STEP));
    let up_high = rise(rise(up_high, through.1), through.1);
    let down_high = fall(fall(through.1 & mover.1 >> STEP, through.1), through.1);
    let down_low = through.0 & (mover.0 >> STEP | (mover.1 | down_high) << (32 - STEP));
    let down_low = fall(fall(down_low, through.0), through.0);
    (
        up_low << STEP | down_low >> STEP | down_high << (32 - STEP),
        up_high << STEP | up_low >> (32 - STEP) | down_high >> STEP,
    )
}

/// The same along the rows of one half.
#[inline(always)]
fn row_ends(mover: u32, inner: u32) -> u32 {
    let pairs = inner & inner >> 1;
    let mut down = inner & mover >> 1;
    down |= inner & down >> 1;
    down |= pairs & down >> 2;
    down |= pairs & down >> 2;
    // Toward higher bits, the carry of an addition runs through the opponent's discs by itself.
    (inner.wrapping_add(inner & mover << 1) & !inner) | down >> 1
}

#[inline(always)]
fn moves(board: Board) -> u64 {
    let (mover, opponent) = (halves(board.mover), halves(board.opponent));
    let inner = halves(board.opponent & INNER_COLUMNS);
    let column = run_ends::<8>(mover, opponent);
    let rising = run_ends::<7>(mover, inner);
    let falling = run_ends::<9>(mover, inner);
    let low = row_ends(mover.0, inner.0) | column.0 | rising.0 | falling.0;
    let high = row_ends(mover.1, inner.1) | column.1 | rising.1 | falling.1;
    whole(low, high) & board.empties().bits()
}

/// The four rays from a square that lead toward higher bits if `UP`, and otherwise toward lower.
///
/// A window of 32 bits holds the square and three steps along each, so that one shift tests any of
/// them. Whatever lies further is all in one half of the board.
struct Rays<const UP: bool> {
    /// The mover's discs and the opponent's, in the window and in that half.
    near: (u32, u32),
    far: (u32, u32),
    index: u32,
}

impl<const UP: bool> Rays<UP> {
    #[inline(always)]
    fn ahead(squares: u32, distance: u32) -> u32 {
        if UP { squares << distance } else { squares >> distance }
    }

    /// Whether the window has a disc at that distance from the square.
    #[inline(always)]
    fn holds(window: u32, distance: u32) -> bool {
        window & Self::bit(distance) != 0
    }

    #[inline(always)]
    fn bit(distance: u32) -> u32 {
        Self::ahead(if UP { 1 } else { 1 << 31 }, distance)
    }

    /// The discs that are turned in the window, and those beyond it.
    #[inline(always)]
    fn flips(&self) -> (u32, u32) {
        let columns = INNER_COLUMNS as u32;
        let inner = self.near.1 & columns.rotate_right(self.index + u32::from(!UP));
        let flips = self.along::<8>((self.near.1, self.far.1), (self.along_row(inner), 0));
        let flips = self.along::<7>((inner, self.far.1 & columns), flips);
        self.along::<9>((inner, self.far.1 & columns), flips)
    }

    #[inline(always)]
    fn along_row(&self, inner: u32) -> u32 {
        if !Self::holds(inner, 1) {
            return 0;
        }
        Self::outflanked(Self::bit(1), 1, inner, self.near.0).unwrap_or(0)
    }

    /// Adds one ray's discs to `near` and `far`.
    #[inline(always)]
    fn along<const STEP: u32>(&self, through: (u32, u32), (near, far): (u32, u32)) -> (u32, u32) {
        let ends_at = |steps: u32| {
            let run = (1..steps).fold(0, |run, step| run | Self::bit(step * STEP));
            Self::holds(self.near.0, steps * STEP).then_some((near | run, far))
        };
        let found = if !Self::holds(through.0, STEP) {
            None
        } else if !Self::holds(through.0, 2 * STEP) {
            ends_at(2)
        } else if !Self::holds(through.0, 3 * STEP) {
            ends_at(3)
        } else {
            let fourth =
                if UP { self.index + 4 * STEP - 32 } else { self.index.wrapping_sub(4 * STEP) };
            let run = Self::bit(STEP) | Self::bit(2 * STEP) | Self::bit(3 * STEP);
            Self::outflanked(1_u32.unbounded_shl(fourth), STEP, through.1, self.far.0)
                .map(|rest| (near | run, far | rest))
        };
        found.unwrap_or((near, far))
    }

    /// The run from `next` on, which may be empty, if the mover's disc ends it.
    #[inline(always)]
    fn outflanked(mut next: u32, step: u32, through: u32, mover: u32) -> Option<u32> {
        let mut run = 0;
        while next & through != 0 {
            run |= next;
            next = Self::ahead(next, step);
        }
        (next & mover != 0).then_some(run)
    }
}

/// [`Square::bit`], without the library call that a wide shift is.
#[inline(always)]
fn disc(square: Square) -> u64 {
    let bit = 1 << (square.index() % 32);
    let high = bit * (square.index() as u32 / 32);
    whole(bit - high, high)
}

/// The set bits of each byte of `word`, counted in that byte.
#[inline(always)]
fn count_in_bytes(word: u32) -> u32 {
    let pairs = word - (word >> 1 & 0x5555_5555);
    let nibbles = (pairs & 0x3333_3333) + (pairs >> 2 & 0x3333_3333);
    (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f
}

/// Where the set bit is that has `rank` others below it.
#[inline(always)]
fn nth_bit(mut word: u32, mut rank: u32) -> u32 {
    // The second test never ends the loop. It keeps so short a one from being unrolled.
    while rank > 0 && word != 0 {
        word &= word - 1;
        rank -= 1;
    }
    word.trailing_zeros()
}

impl Backend for Narrow {
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(never)]
    fn moves(self, board: Board) -> u64 {
        moves(board)
    }

    #[inline(never)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let (mover, opponent) = (halves(board.mover), halves(board.opponent));
        let index = square.index() as u32;
        let (at, is_high) = (index % 32, index >= 32);

        let above = |(low, high): (u32, u32)| {
            if is_high { high >> at } else { low >> at | high << 1 << (31 - at) }
        };
        let near = (above(mover), above(opponent));
        let (up, far_up) = Rays::<true> { near, far: (mover.1, opponent.1), index }.flips();

        let below = |(low, high): (u32, u32)| {
            if is_high { high << (31 - at) | low >> 1 >> at } else { low << (31 - at) }
        };
        let near = (below(mover), below(opponent));
        let (down, far_down) = Rays::<false> { near, far: (mover.0, opponent.0), index }.flips();

        let own_half = up << at | down >> (31 - at);
        if is_high {
            whole(down << 1 << at | far_down, own_half)
        } else {
            whole(own_half, up >> 1 >> (31 - at) | far_up)
        }
    }

    #[inline(always)]
    fn play(self, board: Board, mv: Move) -> Board {
        let Move::Place(square) = mv else { return board.swapped() };
        let flips = self.flips(board, square);
        Board { mover: board.opponent ^ flips, opponent: board.mover | flips | disc(square) }
    }

    #[inline(always)]
    fn count_last_flips(self, board: Board, square: Square) -> u32 {
        self.flips(board, square).count_ones()
    }

    /// It has its own copy of `moves`, and keeps as little as it can from ply to ply.
    fn play_out(self, games: &mut [Playout], plies: u8) {
        for game in games {
            let (mut board, mut left) = (game.board, u32::from(plies));
            while left > 0 {
                let (moves, roll) = (moves(board), game.roll());
                if moves != 0 {
                    board = self.play(board, Move::Place(self.pick(moves, roll)));
                    left -= 1;
                    if board.empties().is_empty() {
                        break;
                    }
                } else if self.moves(board.swapped()) != 0 {
                    (board, left) = (board.swapped(), left - 1);
                } else {
                    break;
                }
            }
            let played = u32::from(plies) - left;
            game.board = if played % 2 == 1 { board.swapped() } else { board };
        }
    }

    #[inline(always)]
    fn pick(self, squares: u64, roll: u32) -> Square {
        let (low, high) = halves(squares);
        let count = |word| count_in_bytes(word).wrapping_mul(0x0101_0101) >> 24;
        let in_low = count(low);
        let rank = (roll * (in_low + count(high))) >> 16;
        match rank.checked_sub(in_low) {
            None => Square::wrapping(nth_bit(low, rank)),
            Some(rank) => Square::wrapping(32 + nth_bit(high, rank)),
        }
    }
}
