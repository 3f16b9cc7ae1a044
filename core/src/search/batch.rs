//! Leaves on their way from selection to backup.

use heapless::Vec;
use rand_core::Rng;

use crate::{Board, Discs, Judge, Squares, Verdict};

/// The longest path from the root. A deeper node is judged as a leaf, which bounds the stack.
const MAX_PATH: usize = 64;

/// Up to `N` leaves that have been selected and wait to be judged and backed up.
///
/// Judging needs no access to the search, so other threads can select meanwhile.
#[derive(Debug, Default)]
pub struct Batch<const N: usize> {
    pub(super) leaves: Vec<Leaf, N>,
    /// The search's epoch when the leaves were selected.
    pub(super) epoch: u32,
}

#[derive(Debug)]
pub struct Leaf {
    path: Vec<u32, MAX_PATH, u8>,
    pub board: Board,
    pub verdict: Option<Verdict>,
    /// The moves to judge one by one, in place of the board as a whole.
    pub moves: Squares,
    pub move_verdicts: Vec<Verdict, 64, u8>,
    /// Whether those stand for a judge's own priors.
    pub has_own_priors: bool,
}

const UNJUDGED: Verdict = Verdict::Estimate(Discs::whole(0));

impl Leaf {
    #[inline]
    pub fn at_root(board: Board) -> Self {
        Self {
            path: Vec::new(),
            board,
            verdict: None,
            moves: Squares::NONE,
            move_verdicts: Vec::new(),
            has_own_priors: false,
        }
    }

    #[inline]
    pub fn ask_for(&mut self, moves: Squares) {
        self.moves = moves;
        self.move_verdicts.resize(moves.len().into(), UNJUDGED).expect("there are 64 squares");
    }

    /// What the board is worth to its mover. One that was not judged counts as a draw.
    #[inline]
    pub fn value(&self) -> Verdict {
        let best_move = || self.move_verdicts.iter().copied().max_by_key(|verdict| verdict.discs());
        self.verdict.or_else(best_move).unwrap_or(UNJUDGED)
    }

    #[inline]
    fn is_open(&self) -> bool {
        self.verdict.is_none() && self.moves.is_empty()
    }

    /// Adds a node to the path, and says whether there is room for another.
    #[inline(always)]
    pub fn enter(&mut self, index: usize) -> bool {
        self.path.push(index as u32).is_ok() && !self.path.is_full()
    }

    /// The nodes from the root to the leaf.
    #[inline]
    pub fn path(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.path.iter().map(|&index| index as usize)
    }
}

impl<const N: usize> Batch<N> {
    /// A batch without leaves.
    pub const fn new() -> Self {
        Self { leaves: Vec::new(), epoch: 0 }
    }

    /// How many leaves wait.
    pub fn len(&self) -> usize {
        self.leaves.len()
    }

    /// Whether no leaf waits.
    pub fn is_empty(&self) -> bool {
        self.leaves.is_empty()
    }

    /// What each leaf is worth to its side to move, once the batch has been judged.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.leaves.iter().map(Leaf::value)
    }

    /// The simulation phase: has `judge` value every leaf that does not end the game.
    pub fn judge(&mut self, judge: &mut impl Judge, rng: &mut impl Rng) {
        for leaf in self.leaves.iter_mut().filter(|leaf| !leaf.moves.is_empty()) {
            judge.judge_moves(leaf.board, &mut leaf.move_verdicts, rng);
        }
        let boards: Vec<Board, N> = self.open_boards().collect();
        let mut verdicts = [UNJUDGED; N];
        judge.judge_all(&boards, &mut verdicts[..boards.len()], rng);
        self.settle(&verdicts);
    }

    /// The boards that wait to be judged move by move, each with room for its moves' verdicts.
    #[doc(hidden)]
    pub fn open_moves(&mut self) -> impl Iterator<Item = (Board, &mut [Verdict])> {
        let leaves = self.leaves.iter_mut().filter(|leaf| !leaf.moves.is_empty());
        leaves.map(|leaf| (leaf.board, leaf.move_verdicts.as_mut_slice()))
    }

    /// Says that the moves' verdicts stand for priors, which are not to be widened near the end.
    #[doc(hidden)]
    pub fn keep_priors(&mut self) {
        self.leaves.iter_mut().for_each(|leaf| leaf.has_own_priors = true);
    }

    /// The boards that wait to be judged as a whole.
    #[doc(hidden)]
    #[inline]
    pub fn open_boards(&self) -> impl Iterator<Item = Board> {
        self.leaves.iter().filter(|leaf| leaf.is_open()).map(|leaf| leaf.board)
    }

    /// Gives each of the [`open_boards`](Self::open_boards) its verdict.
    #[doc(hidden)]
    #[inline]
    pub fn settle(&mut self, verdicts: &[Verdict]) {
        let open = self.leaves.iter_mut().filter(|leaf| leaf.is_open());
        for (leaf, &verdict) in open.zip(verdicts) {
            leaf.verdict = Some(verdict);
        }
    }
}
