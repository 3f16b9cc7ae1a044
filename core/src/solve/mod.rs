//! Perfect play to the end of the game, reached by passes that are more and more sure.

mod confidence;
mod deep;
mod near;
mod order;
mod pass;
mod recent;
mod stability;
mod stretch;
mod table;
mod tail;
mod watch;
mod window;
mod wipe_out;

use core::fmt;

pub use self::confidence::Confidence;
use self::deep::Deep;
use self::near::{NEAR, Near};
pub use self::pass::{Answer, Question};
use self::recent::Recent;
use self::table::Table;
use self::tail::Tail;
pub(crate) use self::tail::solve_shallow;
pub use self::watch::Effort;
use self::watch::Watch;
use crate::eval::{Cache, Key, Lookahead, Pruning};
use crate::kernel::with_backend;
use crate::{Board, Kernel, Margin, Move, Slot, Weights};

/// One slot in so many serves the searches that order moves and those near the end, up to this many.
const CACHE_SHARE: usize = 4;
const LARGEST_CACHE: usize = 1 << 20;

/// The result of a board under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Solution {
    /// The final margin for the side to move.
    pub margin: Margin,
    /// A move that gets it. `None` only if the game is over.
    pub best: Option<Move>,
}

impl Solution {
    /// Solves `board` by the passes of `ask`, unless one is stopped. Guesses come first, to fill
    /// the table with good moves and to say where the margin lies.
    #[doc(hidden)]
    pub fn by(board: Board, mut ask: impl FnMut(Question) -> Answer) -> Option<Self> {
        let mut question = Question::first(board);
        loop {
            let Answer { best, low, confidence, is_whole, .. } = ask(question);
            if !is_whole || confidence == Confidence::PROVEN {
                return is_whole.then_some(Self { margin: low, best });
            }
            question.confidence = question.next_toward_proof();
            question.hunch = Some(low);
        }
    }
}

/// An exact solver, with a table that the caller owns. The table may be of any size, even empty,
/// and may be kept from one board to the next.
///
/// ```
/// # use core::cell::Cell;
/// # use outflank_core::{Position, Solver, Weights};
/// let position: Position =
///     "-XXXXXX---OXXXXOOOOOOXXOOOOOXOXOOOOXOXOOOOXOOOXOOXOXXXOOXOOOOO-O X".parse()?;
/// let table = [const { Cell::new([0; 2]) }; 256];
/// let mut solver = Solver::new(&table, Weights::handheld());
/// let solution = solver.solve(position.board(), |nodes| nodes > 100_000);
/// assert_eq!(solution.map(|solution| solution.margin.get()), Some(24));
/// # Ok::<(), outflank_core::PositionError>(())
/// ```
pub struct Solver<'a, S> {
    slots: &'a [S],
    weights: Weights<'a>,
    kernel: Kernel,
    /// Which it is of how many that share the table.
    thread: (usize, usize),
    effort: Effort,
}

impl<'a, S: Slot> Solver<'a, S> {
    /// The weights only decide which moves are tried first, so they cannot change a margin.
    pub fn new(table: &'a [S], weights: Weights<'a>) -> Self {
        Self {
            slots: table,
            weights,
            kernel: Kernel::best(),
            thread: (0, 1),
            effort: Effort::default(),
        }
    }

    /// Uses `kernel` in place of the fastest one.
    pub fn set_kernel(&mut self, kernel: Kernel) {
        self.kernel = kernel;
    }

    /// Says that it is number `index` of `count` solvers on the same board in the same table, so that
    /// they divide the work between them. The first to finish has the answer.
    #[doc(hidden)]
    pub fn set_thread(&mut self, index: usize, count: usize) {
        assert!(index < count);
        self.thread = (index, count);
    }

    /// How many boards it has reached by a move, in all its solves.
    pub fn nodes(&self) -> u64 {
        self.effort.nodes
    }

    /// Solves `board`, unless `stop` says otherwise. That is given [`nodes`](Self::nodes) every
    /// few thousand, and more often far from the end, where each one takes long.
    pub fn solve(&mut self, board: Board, mut stop: impl FnMut(u64) -> bool) -> Option<Solution> {
        Solution::by(board, |question| self.ask(question, &mut |effort| stop(effort.nodes)))
    }

    /// All the work of its solves.
    #[doc(hidden)]
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// One pass, unless `stop`, which is given the [`effort`](Self::effort), cuts it short.
    #[doc(hidden)]
    pub fn ask(&mut self, question: Question, stop: &mut dyn FnMut(Effort) -> bool) -> Answer {
        self.ask_watched(question, &mut |effort, _| stop(effort))
    }

    /// The same, where `stop` is also told how much of the pass is likely to be done, in 2³²ths.
    #[doc(hidden)]
    pub fn ask_watched(
        &mut self,
        question: Question,
        stop: &mut dyn FnMut(Effort, u32) -> bool,
    ) -> Answer {
        let before = self.effort;
        let mut stop = |effort, done| stop(before + effort, done);
        let ((caches, slots), (index, count)) = (self.parts(), self.thread);
        let each = recent::slots_used(caches.len() / 2 / count);
        let (recent, cached) = (&caches[index * each..][..each], &caches[count * each..]);
        with_backend!(self.kernel, |backend| {
            let mut deep = Deep {
                near: Near { tail: Tail { backend, nodes: 0 }, recent: Recent::new(recent) },
                table: Table::new(slots),
                lookahead: Lookahead::new(
                    backend,
                    self.weights,
                    Cache::new(cached, 0),
                    Pruning::WARY,
                ),
                watch: &mut Watch::new(&mut stop),
                is_shared: count > 1,
                confidence: question.confidence,
                guesses: 0,
            };
            let answer = pass::ask(&mut deep, question);
            self.effort = before + deep.effort();
            answer
        })
    }

    /// The best play from `board`, as far as the table remembers it. The last moves are not kept
    /// there, and are quickly solved again.
    #[doc(hidden)]
    pub fn line(&self, mut board: Board) -> impl Iterator<Item = Move> {
        let table = Table::new(self.parts().1);
        let mut afresh = Solver::<S> { slots: &[], thread: (0, 1), ..*self };
        core::iter::from_fn(move || {
            let remembered = match board.empties().len() {
                0..=NEAR => afresh.solve(board, |_| false)?.best,
                _ => table.get(Key::of(board)).best.map(Move::Place),
            };
            let mv = board.turn().moves().find(|&mv| mv == Move::Pass || Some(mv) == remembered)?;
            board = board.after(mv);
            Some(mv)
        })
    }

    /// The slots of the caches, and those of the table proper.
    fn parts(&self) -> (&'a [S], &'a [S]) {
        self.slots.split_at((self.slots.len() / CACHE_SHARE).min(LARGEST_CACHE) & !1)
    }
}

/// Leaves out the table, which may have millions of slots.
impl<S> fmt::Debug for Solver<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("nodes", &self.effort.nodes).finish_non_exhaustive()
    }
}
