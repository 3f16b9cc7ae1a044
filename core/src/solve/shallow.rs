//! The last few empty squares, where ordering moves and remembering boards cost more than they
//! save. A result outside the window from `alpha` to `beta` is only a bound.

use crate::kernel::{Backend, neighbours, odd_quadrants};
use crate::{Board, Margin, Square, Squares};

const NO_MOVE: i32 = -65;

/// The exact margin of a board with few empty squares.
pub fn solve_shallow(backend: impl Backend, board: Board) -> Margin {
    let odd = odd_quadrants(board.empties());
    Margin::saturating(Shallow { backend, nodes: 0 }.search(board, odd, -64, 64))
}

pub struct Shallow<B> {
    pub backend: B,
    /// Boards reached by a move.
    pub nodes: u64,
}

/// Defines the search of a board whose empty squares are listed, in the order to try them.
/// If the mover is blocked, the loop goes round once more for the opponent, with `sign` at -1.
macro_rules! last_empties {
    ($name:ident, $count:literal, $next:ident, $($square:literal: [$($rest:literal),*]),*) => {
        #[inline(always)]
        fn $name(&mut self, mut board: Board, empty: [Square; $count], alpha: i32, beta: i32) -> i32 {
            let mut alpha = alpha;
            let mut beta = beta;
            let mut sign = 1;
            loop {
                let mut best = NO_MOVE;
                $(if let Some(next) = self.place(board, empty[$square]) {
                    let rest = [$(empty[$rest]),*];
                    best = best.max(-self.$next(next, rest, -beta, -alpha.max(best)));
                    if best >= beta {
                        return sign * best;
                    }
                })*
                if best != NO_MOVE {
                    return sign * best;
                } else if sign < 0 {
                    return -i32::from(board.margin().get());
                }
                (board, alpha, beta, sign) = (board.swapped(), -beta, -alpha, -1);
            }
        }
    };
}

impl<B: Backend> Shallow<B> {
    /// `odd` holds the quadrants with an odd number of empty squares. Moves there come first,
    /// since the mover may then get the last word in that region.
    #[inline(always)]
    pub fn search(&mut self, board: Board, odd: u64, alpha: i32, beta: i32) -> i32 {
        self.backend.enter(
            #[inline(always)]
            move || {
                let moves = self.backend.moves(board);
                if moves == 0 {
                    return match self.backend.moves(board.swapped()) {
                        0 => board.margin().get().into(),
                        _ => -self.search(board.swapped(), odd, -beta, -alpha),
                    };
                }
                let (mut best, mut rest) = (NO_MOVE, moves);
                while rest != 0 && best < beta {
                    let preferred = if rest & odd == 0 { rest } else { rest & odd };
                    let corners = preferred & Squares::CORNERS.bits();
                    let choice = if corners == 0 { preferred } else { corners };
                    let square = Square::wrapping(choice.trailing_zeros());
                    rest ^= square.bit();
                    self.nodes += 1;
                    let next = board.with_flips(square, self.backend.flips(board, square));
                    let odd = odd ^ odd_quadrants(square.into());
                    best = best.max(-match next.empties().len() {
                        4 => {
                            self.four(next, odd_first(next.empties(), odd), -beta, -alpha.max(best))
                        }
                        _ => self.search(next, odd, -beta, -alpha.max(best)),
                    });
                }
                best
            },
        )
    }

    last_empties!(four, 4, three_apart, 0: [1, 2, 3], 1: [0, 2, 3], 2: [3, 0, 1], 3: [2, 0, 1]);
    last_empties!(three, 3, two, 0: [1, 2], 1: [0, 2], 2: [0, 1]);
    last_empties!(two, 2, one, 0: [1], 1: [0]);

    /// [`three`](Self::three) as a function of its own, which keeps the code small.
    #[inline(always)]
    fn three_apart(&mut self, board: Board, empty: [Square; 3], alpha: i32, beta: i32) -> i32 {
        self.backend.enter(
            #[inline(always)]
            move || self.three(board, empty, alpha, beta),
        )
    }

    #[inline(always)]
    fn one(&mut self, board: Board, [square]: [Square; 1], alpha: i32, _beta: i32) -> i32 {
        let lead = 2 * board.mover.count_ones() as i32 - 63;
        let blocked = lead + lead.signum();
        match self.backend.flips(board, square).count_ones() as i32 {
            // Without a move the mover can do no better than the discs that it has.
            0 if blocked <= alpha => blocked,
            0 => match self.backend.flips(board.swapped(), square).count_ones() as i32 {
                0 => blocked,
                lost => lead - 2 * lost - 1,
            },
            won => lead + 2 * won + 1,
        }
    }

    #[inline(always)]
    fn place(&mut self, board: Board, square: Square) -> Option<Board> {
        if neighbours(square) & board.opponent == 0 {
            return None;
        }
        let flips = self.backend.flips(board, square);
        self.nodes += u64::from(flips != 0);
        (flips != 0).then(|| board.with_flips(square, flips))
    }
}

#[inline(always)]
fn odd_first(empties: Squares, odd: u64) -> [Square; 4] {
    let mut rest = empties.bits();
    core::array::from_fn(|_| {
        let square =
            Square::wrapping(if rest & odd == 0 { rest } else { rest & odd }.trailing_zeros());
        rest ^= square.bit();
        square
    })
}
