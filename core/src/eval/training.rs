//! What the trainer shares with the evaluation. It is no part of the stable interface.

pub use super::shapes::{COUNTS, PHASE_LEN, SHAPES, shape_start, square_of};
use super::shapes::{PLACES, STARTS};
use super::weights::count_features;
pub use super::weights::{MAGIC, PADDING, STEPS_PER_DISC, VERSION};
use super::{Indexed, Patterns, Weights};
use crate::Board;

/// How many weights add up to a value.
pub const FEATURES: usize = PLACES + 3;

/// The weights of a phase that add up to the value of `board`.
pub fn features(board: Board) -> [usize; FEATURES] {
    let moves = board.moves().bits();
    let replies = board.swapped().moves().bits();
    let counts = count_features(board, moves, replies);
    let own = Indexed::new(board).own;
    core::array::from_fn(|at| match at.checked_sub(PLACES) {
        Some(count) => counts[count],
        None => STARTS[at] + usize::from(own.0[at]),
    })
}

/// The judge of self-play, which searches every move to the same depth.
pub fn judge(weights: Weights<'_>, lookahead: u8) -> Patterns<'_> {
    Patterns { lookahead, minds_wipe_outs: false, ..Patterns::new(weights) }
}
