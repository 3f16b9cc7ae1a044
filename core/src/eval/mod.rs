//! The strong engine's judge: pattern weights, a short lookahead, and exact endings.

mod indices;
mod lookahead;
mod shapes;
mod weights;

use rand_core::Rng;

pub(crate) use self::indices::Indexed;
pub(crate) use self::lookahead::{INFINITY, Lookahead};
pub use self::weights::{Weights, WeightsError};
use crate::kernel::{Backend, with_backend};
use crate::solve::solve_shallow;
use crate::{Board, Discs, Judge, Kernel, Squares, Verdict};

/// What the trainer shares with the evaluation. It is no part of the stable interface.
pub mod training {
    pub use super::shapes::{COUNTS, PHASE_LEN, SHAPES, shape_start, square_of};
    use super::shapes::{PLACES, STARTS};
    pub use super::weights::{MAGIC, PADDING, STEPS_PER_DISC, VERSION};
    use super::{Board, Indexed, weights};

    /// How many weights add up to a value.
    pub const FEATURES: usize = PLACES + 3;

    /// The weights of a phase that add up to the value of `board`.
    pub fn features(board: Board) -> [usize; FEATURES] {
        let moves = board.moves().bits();
        let replies = board.swapped().moves().bits();
        let counts = weights::count_features(board, moves, replies);
        let own = Indexed::new(board).own;
        core::array::from_fn(|at| match at.checked_sub(PLACES) {
            Some(count) => counts[count],
            None => STARTS[at] + usize::from(own.0[at]),
        })
    }
}

/// Values boards by the patterns on them, and solves those that are nearly full.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Patterns<'a> {
    /// What each pattern is worth.
    pub weights: Weights<'a>,
    /// The instructions to use.
    pub kernel: Kernel,
    /// Plies of alpha-beta search behind each value. Each one makes judging about three times
    /// slower.
    pub lookahead: u8,
    /// Whether a move that leaves the opponent a disc or two is looked at more deeply. Patterns
    /// are local, so they cannot see that a side is about to be wiped out.
    #[doc(hidden)]
    pub minds_wipe_outs: bool,
}

impl<'a> Patterns<'a> {
    /// Moves that look this much worse than the best get only a rough value.
    const ROUGH_BELOW: i32 = 3 * Discs::SCALE;

    /// A judge without lookahead, on the fastest kernel.
    pub fn new(weights: Weights<'a>) -> Self {
        Self { weights, kernel: Kernel::best(), lookahead: 0, minds_wipe_outs: true }
    }

    /// Solving a board with this many empty squares costs about as much as a few estimates.
    fn solves(&self, empties: u8) -> bool {
        empties <= 5 + self.lookahead.min(4)
    }

    #[inline(always)]
    fn value(&self, backend: impl Backend, board: Board) -> Verdict {
        if self.solves(board.empties().len()) {
            return Verdict::Exact(solve_shallow(backend, board));
        }
        let search = Lookahead { backend, weights: self.weights };
        let at = Indexed::new(board);
        Verdict::Estimate(Discs::from_steps(match self.lookahead {
            0 => self.weights.evaluate(backend, board, &at.own),
            depth => search.search(&at, depth, -INFINITY, INFINITY),
        }))
    }

    #[inline(always)]
    fn value_moves(&self, backend: impl Backend, board: Board, verdicts: &mut [Verdict]) {
        let moves = Squares::from_bits(backend.moves(board));
        if self.solves(board.empties().len().saturating_sub(1)) {
            for (square, verdict) in moves.zip(verdicts) {
                let next = board.with_flips(square, backend.flips(board, square));
                *verdict = Verdict::Exact(-solve_shallow(backend, next));
            }
            return;
        }
        let search = Lookahead { backend, weights: self.weights };
        let at = Indexed::new(board);
        let (mut ranking, mut best) = (search.ranked(&at, moves), -INFINITY);
        while let Some((square, mut value)) = ranking.pop() {
            let flips = backend.flips(board, square);
            if self.minds_wipe_outs && is_near_wipe_out(board.with_flips(square, flips)) {
                value = -search.search(
                    &at.after(square, flips),
                    self.lookahead.max(2),
                    -INFINITY,
                    INFINITY,
                );
            } else if self.lookahead > 0 {
                let rough = best - Self::ROUGH_BELOW;
                let searched =
                    -search.search(&at.after(square, flips), self.lookahead, -INFINITY, -rough);
                // Below the window the result is a ceiling, and the glance is the better guess.
                value = if searched <= rough { searched.min(value) } else { searched };
            }
            best = best.max(value);
            let rank = (moves.bits() & (square.bit() - 1)).count_ones() as usize;
            if let Some(verdict) = verdicts.get_mut(rank) {
                *verdict = Verdict::Estimate(Discs::from_steps(value));
            }
        }
    }
}

/// In the opening a side often has few discs, and is in no danger.
#[inline(always)]
fn is_near_wipe_out(board: Board) -> bool {
    board.mover.count_ones() <= 2 && board.opponent.count_ones() >= 9
}

impl Judge for Patterns<'_> {
    fn judge(&mut self, board: Board, _rng: &mut impl Rng) -> Verdict {
        with_backend!(self.kernel, |backend| backend.enter(
            #[inline(always)]
            || self.value(backend, board)
        ))
    }

    fn judge_moves(&mut self, board: Board, verdicts: &mut [Verdict], _rng: &mut impl Rng) {
        with_backend!(self.kernel, |backend| backend.enter(
            #[inline(always)]
            || self.value_moves(backend, board, verdicts)
        ));
    }
}
