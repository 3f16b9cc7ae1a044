//! The judge that values boards by their patterns.

use rand_core::Rng;

use super::{INFINITY, Indexed, Lookahead, Weights};
use crate::kernel::{Backend, with_backend};
use crate::solve::solve_shallow;
use crate::{Board, Discs, Judge, Kernel, Move, Square, Squares, Verdict};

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
    pub(super) minds_wipe_outs: bool,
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
            for (square, verdict) in moves.iter().zip(verdicts) {
                let next = board.with_flips(square, backend.flips(board, square));
                *verdict = Verdict::Exact(-solve_shallow(backend, next));
            }
            return;
        }
        let search = Lookahead { backend, weights: self.weights };
        let at = Indexed::new(board);
        let (mut ranking, mut best) = (search.ranked(&at, moves), -INFINITY);
        while let Some((square, mut value)) = ranking.pop() {
            let (depth, floor) = if self.minds_wipe_outs && nears_wipe_out(backend, board, square) {
                (self.lookahead.max(2), -INFINITY)
            } else {
                (self.lookahead, best - Self::ROUGH_BELOW)
            };
            if depth > 0 {
                let searched = search.value_of(&at, square, depth, (floor, INFINITY));
                // Below the window the result is a ceiling, and the glance is the better guess.
                value = if searched <= floor { searched.min(value) } else { searched };
            }
            best = best.max(value);
            let rank = (moves.bits() & (square.bit() - 1)).count_ones() as usize;
            if let Some(verdict) = verdicts.get_mut(rank) {
                *verdict = Verdict::Estimate(Discs::from_steps(value));
            }
        }
    }
}

/// Whether a move leaves the opponent a disc or two. In the opening that is common, and no danger.
#[inline(always)]
fn nears_wipe_out(backend: impl Backend, board: Board, square: Square) -> bool {
    let next = backend.play(board, Move::Place(square));
    next.mover.count_ones() <= 2 && next.opponent.count_ones() >= 9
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
