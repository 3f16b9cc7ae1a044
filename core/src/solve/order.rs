//! Which move to try first: the one that is likeliest to end the search, and quickest to prove. The
//! weights were fitted to what each move cost, at nodes of solves from the engine's own games.

use crate::kernel::{count_anchored, grown, lone};
use crate::{Board, Discs, Squares};

/// A score for the move that leads to `next` and leaves the opponent `replies`, from those alone.
#[inline(always)]
pub fn by_sight(next: Board, replies: u64) -> i32 {
    3 * count_anchored(next.opponent) as i32
        - 20 * count(replies)
        - 16 * count(replies & Squares::CORNERS.bits())
        - 12 * count(replies & lone(next.empties().bits()))
        - 4 * count(frontier(next))
}

/// The same, where the weights put the move `lead` above the question, in [`Discs`] steps. The
/// further ahead a move is, the less another disc counts.
#[inline(always)]
pub fn by_value(next: Board, replies: u64, lead: i32) -> i32 {
    let up_to = |discs: i32| lead.min(discs * Discs::SCALE);
    (5 * lead + 6 * up_to(6) + 6 * up_to(14)) / 16
        - 420 * count(replies)
        - 200 * count(replies & Squares::CORNERS.bits())
        - 170 * count(frontier(next))
}

/// The squares where the mover may soon have a move.
#[inline(always)]
fn frontier(board: Board) -> u64 {
    grown(board.opponent) & board.empties().bits()
}

#[inline(always)]
fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}
