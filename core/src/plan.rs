//! How an engine thinks about a move, and for how long.

use core::time::Duration;

use crate::{Classic, FinalMove, Fixed, Level, Policy, Reward};

/// When to stop thinking: at whichever limit comes first, or never if there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Budget {
    /// A limit on work, which gives the same move on every machine.
    pub iterations: Option<u64>,
    /// A limit on time.
    pub time: Option<Duration>,
}

impl Budget {
    /// A budget of work alone.
    pub const fn iterations(iterations: u64) -> Self {
        Self { iterations: Some(iterations), time: None }
    }

    /// A budget of time alone.
    pub const fn time(time: Duration) -> Self {
        Self { iterations: None, time: Some(time) }
    }

    /// This budget, but for no longer than `time`.
    #[must_use]
    pub fn capped(self, time: Duration) -> Self {
        Self { time: Some(self.time.map_or(time, |own| own.min(time))), ..self }
    }

    /// How many more iterations are allowed.
    pub fn iterations_left(&self, done: u64) -> u64 {
        self.iterations.map_or(u64::MAX, |limit| limit.saturating_sub(done))
    }

    /// Whether a limit has been reached.
    pub fn is_spent(&self, iterations: u64, elapsed: Duration) -> bool {
        self.iterations_left(iterations) == 0 || self.time.is_some_and(|limit| elapsed >= limit)
    }

    /// How much is spent, from 0 to 100.
    pub fn percent_spent(&self, iterations: u64, elapsed: Duration) -> u8 {
        let millis = |time: Duration| time.as_millis() as u64;
        let percent = |done: u64, limit: u64| done.saturating_mul(100) / limit.max(1);
        let work = self.iterations.map_or(0, |limit| percent(iterations, limit));
        let time = self.time.map_or(0, |limit| percent(millis(elapsed), millis(limit)));
        work.max(time).min(100) as u8
    }
}

/// Everything that decides an engine's move, apart from its seed and its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// How the tree is grown.
    pub policy: Policy,
    /// When to stop.
    pub budget: Budget,
    /// Stops each playout after this many moves.
    pub playout_limit: Option<u8>,
    /// How many leaves are judged together. By default, [`batch_size`](Self::batch_size) decides.
    pub batch: Option<u8>,
    /// Whether the subtree of the move played is kept for the next move.
    pub keep_tree: bool,
}

impl Plan {
    /// The largest batch.
    pub const MAX_BATCH: usize = 64;

    /// A textbook set-up: 100 iterations, a descend probability of 0.3, playouts cut at 10 moves,
    /// a reward of ±(100 + disc difference) and the final move by mean.
    pub const TEXTBOOK_100: Self = Self {
        policy: Policy::Classic(Classic {
            descend_probability: Fixed::ratio(3, 10),
            reward: Reward::Discs,
            final_move: FinalMove::Mean,
            ..TEXTBOOK
        }),
        budget: Budget::iterations(100),
        playout_limit: Some(10),
        ..Self::TEXTBOOK_1000
    };

    /// A textbook set-up: 1,000 iterations, whole playouts, a reward of win, draw or loss and the
    /// final move by visits.
    pub const TEXTBOOK_1000: Self = Self {
        policy: Policy::Classic(TEXTBOOK),
        budget: Budget::iterations(1_000),
        playout_limit: None,
        batch: Some(1),
        keep_tree: false,
    };

    /// For hints: sound, whatever the opponent's level, and quick on a desktop.
    pub const HINT: Self = Self::classic(Level::new(9).unwrap());

    /// Below this many iterations a batch saves little time and costs strength.
    const SMALL_BUDGET: u64 = 5_000;

    /// The classic engine at `level`.
    pub const fn classic(level: Level) -> Self {
        const ITERATIONS: [u64; 10] =
            [8, 20, 50, 140, 400, 1_200, 4_000, 20_000, 150_000, 1_000_000];
        let iterations = ITERATIONS[level.index()];
        Self {
            policy: Policy::Classic(Classic::TUNED),
            budget: Budget::iterations(iterations),
            playout_limit: None,
            batch: None,
            // Without a kept tree, a move depends on nothing but the position and the seed.
            keep_tree: iterations >= Self::SMALL_BUDGET,
        }
    }

    /// How many leaves to judge together: [`batch`](Self::batch) if it is set, otherwise 1 for a
    /// small budget and enough to fill the vector lanes for a large one.
    pub fn batch_size(&self) -> usize {
        let small = self.budget.iterations.is_some_and(|limit| limit < Self::SMALL_BUDGET);
        let default = if small { 1 } else { crate::kernel::WIDEST_BATCH };
        self.batch.map_or(default, |size| usize::from(size).clamp(1, Self::MAX_BATCH))
    }
}

const TEXTBOOK: Classic = Classic { exploration: Fixed::ONE, ..Classic::TUNED };
