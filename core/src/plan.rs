//! How an engine thinks about a move, and for how long.

use rand_core::Rng;

use crate::{
    Budget, Candidate, Classic, Discs, FinalMove, Fixed, Level, Move, Node, Policy, Reward, Search,
    Strong,
};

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
    /// The [`lookahead`](crate::Patterns::lookahead) of the strong engine's judge.
    pub lookahead: u8,
    /// Whether the exact [`Solver`](crate::Solver) takes over once the budget allows.
    pub solves: bool,
    /// [`choose`](Self::choose) misjudges each move by up to this much, either way; unless it is
    /// zero, by at least two discs in the opening.
    pub noise: Discs,
    /// [`choose`](Self::choose) overrates a move by this much for each disc that it turns, as
    /// beginners do.
    pub greed: Discs,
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
        ..Self::classic(Level::MIN)
    };

    /// For hints: sound, whatever the opponent's level, and quick on a desktop.
    pub const HINT: Self = Self { noise: Discs::whole(0), ..Self::strong(Level::new(9).unwrap()) };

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
            lookahead: 0,
            solves: false,
            noise: Discs::whole(0),
            greed: Discs::whole(0),
        }
    }

    /// The strong engine at `level`. Up to [`Level::HANDHELD_MAX`] it needs no solver's table and
    /// keeps no tree, so a microcontroller can play it.
    pub const fn strong(level: Level) -> Self {
        // Iterations, lookahead, and noise and greed in quarters of a disc.
        const LEVELS: [(u64, u8, i32, i32); 10] = [
            (1, 0, 256, 96),
            (1, 0, 100, 10),
            (1, 0, 36, 1),
            (6, 0, 18, 0),
            (25, 0, 12, 0),
            (150, 0, 8, 0),
            (1_200, 0, 2, 0),
            (2_000, 1, 1, 0),
            (6_000, 2, 1, 0),
            (35_000, 3, 1, 0),
        ];
        let (iterations, lookahead, noise, greed) = LEVELS[level.index()];
        let is_roomy = level.number() > Level::HANDHELD_MAX.number();
        Self {
            policy: Policy::Strong(Strong::TUNED),
            budget: Budget::iterations(iterations),
            playout_limit: None,
            batch: Some(1),
            keep_tree: is_roomy,
            lookahead,
            solves: is_roomy,
            noise: Discs::from_steps(noise * Discs::SCALE / 4),
            greed: Discs::from_steps(greed * Discs::SCALE / 4),
        }
    }

    /// The move to play after `search`: its best, unless noise or greed makes another look
    /// better. `None` only if the game is over.
    pub fn choose(&self, search: &Search<impl AsRef<[Node]>>, rng: &mut impl Rng) -> Option<Move> {
        let best = search.best()?;
        let best = search.candidates().find(|candidate| candidate.mv() == best)?;
        let is_faultless =
            (self.noise, self.greed) == Default::default() || self.solves && best.exact().is_some();
        if is_faultless || !matches!(search.policy(), Policy::Strong(_)) {
            return Some(best.mv());
        }
        let board = search.root().board();
        let is_opening = board.empties().len() > 52 && self.noise > Discs::default();
        let noise = if is_opening { self.noise.max(OPENING_NOISE) } else { self.noise };
        let appeal = |candidate: &Candidate<'_>| {
            // A move that the search passed over does not gain by having been searched less.
            let value = candidate.value().min(best.value()).unwrap_or_default().bits() >> 8;
            let turned = candidate.mv().square().map_or(0, |square| board.flips(square).len());
            let [first, second, ..] = rng.next_u32().to_be_bytes().map(i32::from);
            value + self.greed.steps() * i32::from(turned) + noise.steps() * (first - second) / 255
        };
        search.candidates().max_by_key(appeal).map(|candidate| candidate.mv())
    }

    /// How many leaves to judge together: [`batch`](Self::batch) if it is set, otherwise 1 for a
    /// small budget and enough to fill the vector lanes for a large one.
    pub fn batch_size(&self) -> usize {
        let small = self.budget.iterations.is_some_and(|limit| limit < Self::SMALL_BUDGET);
        let default = if small { 1 } else { crate::kernel::WIDEST_BATCH };
        self.batch.map_or(default, |size| usize::from(size).clamp(1, Self::MAX_BATCH))
    }
}

/// Over the first eight moves, so that games vary at every level.
const OPENING_NOISE: Discs = Discs::whole(2);
const TEXTBOOK: Classic = Classic { exploration: Fixed::ONE, ..Classic::TUNED };
