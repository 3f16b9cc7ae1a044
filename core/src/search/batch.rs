//! Leaves on their way from selection to backup.

use heapless::Vec;
use rand_core::Rng;

use crate::{Board, Discs, Judge, Verdict};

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
    path: Vec<u32, MAX_PATH>,
    pub board: Board,
    pub verdict: Option<Verdict>,
}

impl Leaf {
    #[inline]
    pub fn at_root(board: Board) -> Self {
        Self { path: Vec::new(), board, verdict: None }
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

    /// The simulation phase: has `judge` value every leaf that does not end the game.
    pub fn judge(&mut self, judge: &mut impl Judge, rng: &mut impl Rng) {
        let open = self.leaves.iter().filter(|leaf| leaf.verdict.is_none());
        let boards: Vec<Board, N> = open.map(|leaf| leaf.board).collect();
        let mut verdicts = [Verdict::Estimate(Discs::default()); N];
        judge.judge_all(&boards, &mut verdicts[..boards.len()], rng);
        let open = self.leaves.iter_mut().filter(|leaf| leaf.verdict.is_none());
        for (leaf, verdict) in open.zip(verdicts) {
            leaf.verdict = Some(verdict);
        }
    }
}
