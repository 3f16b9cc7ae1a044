//! Going through a game to find what each move cost.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use outflank_core::{Budget, Color, Game, Level, Move, Plan, Ply, Policy, Position, Square};

use crate::{Endgame, Engine, Goal, MemoryError, Report, Settings, Watcher, cores};

/// A final margin, proven or guessed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Appraisal {
    /// The margin in discs.
    pub discs: f64,
    /// Whether it is the margin under perfect play.
    pub is_exact: bool,
}

/// One disc of a game, beside the best that was to be had. Values are the mover's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// How many plies of the game, passes included, came before it.
    pub ply: usize,
    /// Counted from 1 by the discs placed.
    pub number: usize,
    /// Who played it.
    pub color: Color,
    /// The square played.
    pub played: Square,
    /// The best square found, which is the one played unless another is better.
    pub best: Square,
    /// What the move played is worth.
    pub value: Appraisal,
    /// What the best move is worth.
    pub best_value: Appraisal,
}

impl ReviewedMove {
    /// The discs that the move gave away. It is never negative.
    pub fn loss(&self) -> f64 {
        self.best_value.discs - self.value.discs
    }

    /// Whether the loss is proven, and not an estimate.
    pub fn is_exact(&self) -> bool {
        self.value.is_exact && self.best_value.is_exact
    }

    /// Black's margin after the move.
    pub fn black_margin(&self) -> f64 {
        if self.color == Color::Black { self.value.discs } else { -self.value.discs }
    }
}

/// The moves of a game that have been reviewed, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review(Vec<ReviewedMove>);

impl Review {
    /// With this many empty squares or fewer, every loss is solved, whatever the budget.
    pub const EXACT_EMPTIES: u8 = 18;
    /// A smaller loss is within the doubt of an estimate.
    const SLIP: f64 = 1.0;

    /// The usual settings: every core, and about ten seconds a game on two.
    pub fn settings() -> Settings {
        let mut settings = Settings::new(Plan::strong(Level::MAX));
        settings.plan.budget = Budget::iterations(6_000);
        settings.threads = cores();
        settings
    }

    /// Reviews each disc of the game's [`line`](Game::line), from the last to the first, and
    /// hands it to `each` as it is done. Each thread takes whole moves, and each move gets up to
    /// three searches of the plan's budget. A classic plan is replaced by the usual one.
    pub fn run(
        game: &Game,
        settings: Settings,
        should_stop: impl Fn() -> bool + Sync,
        mut each: impl FnMut(ReviewedMove),
    ) -> Result<Self, MemoryError> {
        let placed = game.plies().enumerate().filter(|(_, ply)| ply.mv != Move::Pass);
        let jobs: Vec<_> = (1..).zip(placed).collect();
        let threads = settings.threads.get().min(jobs.len()).min(settings.memory >> 11).max(1);
        let reviewers = (0..threads).map(|_| Reviewer::new(settings, threads, &should_stop));
        let reviewers = reviewers.collect::<Result<Vec<_>, _>>()?;
        let (taken, mut review) = (AtomicUsize::new(0), Self::default());
        thread::scope(|scope| {
            let (sender, done) = mpsc::channel();
            for mut reviewer in reviewers {
                let jobs = &jobs;
                let taken = &taken;
                let sender = sender.clone();
                let mut next = move || {
                    let &(number, (index, ply)) =
                        jobs.iter().nth_back(taken.fetch_add(1, Ordering::Relaxed))?;
                    sender.send(reviewer.review(ply, index, number)?).ok()
                };
                scope.spawn(move || while next().is_some() {});
            }
            drop(sender);
            for reviewed in done {
                review.add(reviewed);
                each(reviewed);
            }
        });
        Ok(review)
    }

    /// Puts a move in its place.
    pub fn add(&mut self, reviewed: ReviewedMove) {
        self.0.insert(self.0.partition_point(|earlier| earlier.ply < reviewed.ply), reviewed);
    }

    /// The moves so far, in the order of the game.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.0
    }

    /// The discs that `color` gave away in all.
    pub fn total_loss(&self, color: Color) -> f64 {
        self.0.iter().filter(|mv| mv.color == color).fold(0.0, |total, mv| total + mv.loss())
    }

    /// The clear mistakes of `color`, worst first.
    pub fn mistakes(&self, color: Color) -> Vec<ReviewedMove> {
        let is_mistake = |mv: &ReviewedMove| mv.color == color && mv.loss() >= 2.0 * Self::SLIP;
        let mut mistakes: Vec<_> = self.0.iter().copied().filter(is_mistake).collect();
        mistakes.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        mistakes
    }

    /// The move that lost the game: the last with which the side that ends behind went from level
    /// or better to behind. If it drifted there, its worst move after it was last level.
    pub fn losing_move(&self) -> Option<ReviewedMove> {
        let end = self.0.last()?.black_margin();
        let loser = if end > 0.0 { Color::White } else { Color::Black };
        let own = || self.0.iter().filter(|mv| mv.color == loser);
        let last_level = own().rfind(|mv| mv.best_value.discs > -Self::SLIP);
        let is_decisive =
            |mv: &&ReviewedMove| mv.value.discs <= -Self::SLIP && mv.loss() >= Self::SLIP;
        let since = own().filter(|mv| last_level.is_none_or(|level| mv.ply >= level.ply));
        let worst_since = || since.filter(is_decisive).max_by(|a, b| a.loss().total_cmp(&b.loss()));
        last_level
            .filter(is_decisive)
            .or_else(worst_since)
            .copied()
            .filter(|_| end.abs() >= Self::SLIP)
    }
}

struct Reviewer<'a, F> {
    engine: Engine,
    endgame: Endgame,
    stop: Stop<'a, F>,
}

struct Stop<'a, F>(&'a F);

impl<F: Fn() -> bool> Watcher for Stop<'_, F> {
    fn should_stop(&mut self) -> bool {
        (self.0)()
    }
}

impl<'a, F: Fn() -> bool> Reviewer<'a, F> {
    fn new(
        mut settings: Settings,
        threads: usize,
        should_stop: &'a F,
    ) -> Result<Self, MemoryError> {
        let share = settings.memory.min(Settings::MAX_MEMORY) / threads;
        let plan = &mut settings.plan;
        // Only the strong policy gives values in discs.
        if !matches!(plan.policy, Policy::Strong(_)) {
            *plan = Review::settings().plan;
        }
        // A kept tree would give one of two moves a head start.
        plan.keep_tree = false;
        plan.noise = Default::default();
        plan.greed = Default::default();
        settings.threads = std::num::NonZeroUsize::MIN;
        let table = if share >= 2 << 10 { share / 4 } else { 0 };
        Ok(Self {
            engine: Engine::new(Settings { memory: share - table, ..settings })?,
            endgame: Endgame::new(&Settings { memory: table, ..settings })?,
            stop: Stop(should_stop),
        })
    }

    /// `None` if it is stopped.
    fn review(
        &mut self,
        Ply { position, mv, .. }: Ply,
        ply: usize,
        number: usize,
    ) -> Option<ReviewedMove> {
        let is_solved = position.board().empties().len() <= Review::EXACT_EMPTIES;
        let (favourite, proven) = self.search(position, is_solved)?;
        let (played, favourite) = (mv.square()?, favourite?.square()?);
        let mut value_of = |square| {
            if square == favourite && proven.is_exact {
                return Some(proven);
            }
            let reply = self.search(position.play(Move::Place(square)).ok()?, is_solved)?.1;
            Some(Appraisal { discs: 0.0 - reply.discs, ..reply })
        };
        // Both moves get a search of their own, since the first one favoured its favourite.
        let value = value_of(played)?;
        let rival = if played == favourite { value } else { value_of(favourite)? };
        let (best, mut best_value) =
            if rival.discs > value.discs { (favourite, rival) } else { (played, value) };
        // A move's margin may be proven without it being proven the best.
        best_value.is_exact &= proven.is_exact;
        Some(ReviewedMove { ply, number, color: position.mover(), played, best, value, best_value })
    }

    fn search(
        &mut self,
        position: Position,
        must_solve: bool,
    ) -> Option<(Option<Move>, Appraisal)> {
        if must_solve || position.is_over() {
            let solution = self.endgame.solve(position, |_| self.stop.should_stop())?;
            return Some((
                solution.best,
                Appraisal { discs: solution.margin.get().into(), is_exact: true },
            ));
        }
        let Report { best, moves, margin, .. } =
            self.engine.think_watched(position, Goal::Value, &mut self.stop);
        let discs = margin.map(|margin| margin.get().into()).or(moves.first()?.value)?;
        (!self.stop.should_stop())
            .then_some((best, Appraisal { discs, is_exact: margin.is_some() }))
    }
}
