//! The last few empty squares, where ordering moves and remembering boards cost more than they
//! save. A result outside the window is only a bound.

use super::stability;
use super::window::{Between, Window};
use crate::kernel::{Backend, lone, neighbours};
use crate::{Board, Margin, Square, Squares};

pub const NO_MOVE: i32 = -65;

/// The exact margin of a board with few empty squares.
pub fn solve_shallow(backend: impl Backend, board: Board) -> Margin {
    let mut tail = Tail { backend, nodes: 0 };
    Margin::saturating(tail.search(board, backend.moves(board), Between(-64, 64)))
}

pub struct Tail<B> {
    pub backend: B,
    /// Boards reached by a move.
    pub nodes: u64,
}

/// Defines the search of a board whose empty squares are listed, in the order to try them.
/// If the mover is blocked, the loop goes round once more for the opponent, with `sign` at -1.
macro_rules! last_empties {
    ($name:ident, $count:literal, $next:ident, $($square:literal: [$($rest:literal),*]),*) => {
        #[inline(always)]
        fn $name(&mut self, mut board: Board, empty: [Square; $count], mut window: impl Window) -> i32 {
            let mut sign = 1;
            loop {
                let mut best = NO_MOVE;
                $(if let Some(next) = self.place(board, empty[$square]) {
                    let rest = [$(empty[$rest]),*];
                    best = best.max(-self.$next(next, rest, -window.raised_to(best)));
                    if window.is_cut_by(best) {
                        return sign * best;
                    }
                })*
                if best != NO_MOVE {
                    return sign * best;
                } else if sign < 0 {
                    return -i32::from(board.margin().get());
                }
                (board, window, sign) = (board.swapped(), -window, -1);
            }
        }
    };
}

impl<B: Backend> Tail<B> {
    /// Those of the board's `moves` that touch no empty square come first, since the mover then has
    /// the last word in that region.
    #[inline(always)]
    pub fn search(&mut self, board: Board, moves: u64, window: impl Window) -> i32 {
        self.backend.enter(
            #[inline(always)]
            move || {
                if moves == 0 {
                    return match self.backend.moves(board.swapped()) {
                        0 => board.margin().get().into(),
                        moves => -self.search(board.swapped(), moves, -window),
                    };
                }
                if let Some(ceiling) = stability::ceiling(board, window.floor()) {
                    return ceiling;
                }
                let (mut best, mut rest, lone) = (NO_MOVE, moves, lone(board.empties().bits()));
                while rest != 0 && !window.is_cut_by(best) {
                    let choice = preferring(Squares::CORNERS.bits(), preferring(lone, rest));
                    let square = Square::wrapping(choice.trailing_zeros());
                    rest ^= square.bit();
                    self.nodes += 1;
                    let next = board.with_flips(square, self.backend.flips(board, square));
                    let window = -window.raised_to(best);
                    best = best.max(-match next.empties().len() {
                        4 if let Some(ceiling) = stability::ceiling(next, window.floor()) => {
                            ceiling
                        }
                        4 => self.four(next, lone_first(next.empties()), window),
                        _ => self.search(next, self.backend.moves(next), window),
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
    fn three_apart(&mut self, board: Board, empty: [Square; 3], window: impl Window) -> i32 {
        self.backend.enter(
            #[inline(always)]
            move || self.three(board, empty, window),
        )
    }

    #[inline(always)]
    fn one(&mut self, board: Board, [square]: [Square; 1], window: impl Window) -> i32 {
        let lead = 2 * board.mover.count_ones() as i32 - 63;
        let blocked = lead + lead.signum();
        match self.backend.count_last_flips(board, square) as i32 {
            // Without a move the mover can do no better than the discs that it has.
            0 if blocked <= window.floor() => blocked,
            0 => match self.backend.count_last_flips(board.swapped(), square) as i32 {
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
fn lone_first(empties: Squares) -> [Square; 4] {
    let (mut rest, lone) = (empties.bits(), lone(empties.bits()));
    core::array::from_fn(|_| {
        let square = Square::wrapping(preferring(lone, rest).trailing_zeros());
        rest ^= square.bit();
        square
    })
}

/// Those of `squares` that are `wanted`, or all if none is.
#[inline(always)]
fn preferring(wanted: u64, squares: u64) -> u64 {
    if squares & wanted == 0 { squares } else { squares & wanted }
}
