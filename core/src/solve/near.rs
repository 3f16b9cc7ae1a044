//! Proofs near the end, where the weights are too slow to pay. Like the deep search, it only asks
//! whether a margin is above `alpha`, and answers with a bound on that side.

use heapless::Vec;

use super::recent::Recent;
use super::tail::{NO_MOVE, Tail};
use super::window::Above;
use super::{order, stability};
use crate::eval::take_greatest;
use crate::kernel::Backend;
use crate::{Board, Slot, Squares};

/// The most empty squares that it takes.
pub const NEAR: u8 = 11;
/// With fewer, ordering the moves costs more than it saves.
const ORDERING_FROM: u8 = 6;

pub struct Near<'a, B, S> {
    pub tail: Tail<B>,
    pub recent: Recent<'a, S>,
}

impl<B: Backend, S: Slot> Near<'_, B, S> {
    /// It is given the board's `moves`, since ordering the parent's has found them.
    #[inline(always)]
    pub fn search(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        if board.empties().len() < ORDERING_FROM {
            return self.tail.search(board, moves, Above(alpha));
        }
        let backend = self.tail.backend;
        backend.enter(
            #[inline(always)]
            move || {
                if moves == 0 {
                    return match backend.moves(board.swapped()) {
                        0 => board.margin().get().into(),
                        moves => -self.search(board.swapped(), moves, -alpha - 1),
                    };
                }
                let place = self.recent.place(board);
                if let Some(bound) = place.as_ref().and_then(|place| place.answer(alpha)) {
                    return bound;
                }
                if let Some(ceiling) = stability::ceiling(board, alpha) {
                    return ceiling;
                }
                let bound = self.choose(board, moves, alpha);
                if let Some(place) = place {
                    place.learn(alpha, bound);
                }
                bound
            },
        )
    }

    #[inline(always)]
    fn choose(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        let backend = self.tail.backend;
        // Each score has the index of its child in its lowest byte.
        let mut scores = Vec::<i32, { NEAR as usize }>::new();
        let mut children = Vec::<(Board, u64), { NEAR as usize }>::new();
        for square in Squares::from_bits(moves) {
            let next = board.with_flips(square, backend.flips(board, square));
            let replies = backend.moves(next);
            let score = order::by_sight(next, replies) << 8 | children.len() as i32;
            let is_kept = scores.push(score).is_ok() & children.push((next, replies)).is_ok();
            assert!(is_kept, "there are no more moves than empty squares");
        }
        let mut best = NO_MOVE;
        while best <= alpha
            && let Some(score) = take_greatest(&mut scores)
        {
            let (next, replies) = children[usize::from(score as u8)];
            self.tail.nodes += 1;
            best = best.max(-self.search(next, replies, -alpha - 1));
        }
        best
    }
}
