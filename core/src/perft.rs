//! Counting the leaves of the game tree, to check the rules against known totals.

use crate::kernel::{Backend, with_backend};
use crate::{Board, Kernel, Position};

/// How many lines of play are `depth` plies long. A pass is a ply, and a game that ends sooner is
/// one line.
///
/// ```
/// # use outflank_core::{Kernel, Position, perft};
/// assert_eq!(perft(Position::START, 4, Kernel::best()), 244);
/// ```
pub fn perft(position: Position, depth: u8, kernel: Kernel) -> u64 {
    match depth {
        0 => 1,
        _ => with_backend!(kernel, |backend| leaves(backend, position.board(), depth)),
    }
}

#[inline(always)]
fn leaves(backend: impl Backend, board: Board, depth: u8) -> u64 {
    backend.enter(
        #[inline(always)]
        move || {
            let last_ply = |board| u64::from(backend.moves(board).count_ones().max(1));
            if depth == 1 {
                return last_ply(board);
            }
            let mut total = 0;
            for mv in backend.turn(board).moves() {
                let next = backend.play(board, mv);
                total += if depth == 2 { last_ply(next) } else { leaves(backend, next, depth - 1) };
            }
            total.max(1)
        },
    )
}
