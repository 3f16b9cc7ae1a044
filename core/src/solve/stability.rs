//! The cut-off from discs that can never be turned.

use crate::Board;
use crate::kernel::stable_opponents;

/// Unless the opponent has this many discs to spare, too few of them are likely to be stable.
const SPARE_DISCS: i32 = 5;

/// The most that the mover can get, if the opponent's stable discs hold that to `alpha` or less.
#[inline(always)]
pub fn ceiling(board: Board, alpha: i32) -> Option<i32> {
    let beside = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    let is_promising = beside(board.opponent) + 2 * SPARE_DISCS <= alpha;
    is_promising.then(|| beside(stable_opponents(board))).filter(|&ceiling| ceiling <= alpha)
}
