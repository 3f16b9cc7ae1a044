//! The one way of carrying out a plan. Its driver, a [`Thinker`](crate::Thinker) or
//! `outflank-engine`, brings the memory, the judge, the clock and any threads.

use core::time::Duration;

use rand_core::Rng;

pub use super::beliefs::{Belief, Beliefs};
use super::handover::{self, Reach};
pub use super::handover::{slots_for, slots_for_judge};
use super::ladder;
pub use crate::solve::{Answer, Confidence, Effort, Question};
use crate::{Batch, Goal, Margin, Move, Node, Plan, Policy, Position, Search, Squares, Strong};

/// What is to be done next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// One iteration, which gives every move a value in case the solve is stopped.
    Glance,
    /// A call of [`Course::solve`].
    Solve,
    /// Turns of [`Walker`]s, until they run out or the course [`is_over`](Course::is_over).
    Grow,
    /// Nothing but [`Course::choose`].
    Choose,
}

/// A solver with its table.
pub trait Prover {
    /// How many slots the table has.
    fn slots(&self) -> usize;
    /// Empties so many slots to work in, and forgets the effort.
    fn begin(&mut self, slots: usize);
    /// One pass, unless `stop`, which is given the [`effort`](Self::effort), cuts it short.
    fn ask(&mut self, question: Question, stop: &mut dyn FnMut(Effort) -> bool) -> Answer;
    /// The work since [`begin`](Self::begin).
    fn effort(&self) -> Effort;
}

/// The way from a position to a move.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    plan: Plan,
    goal: Goal,
    stage: Stage,
    keeps_tree: bool,
    threads: usize,
    barred: Squares,
    solver_iterations: u64,
    beliefs: Beliefs,
}

impl Course {
    /// Moves the root of `search` to `position`, with its subtree if the plan keeps it. So many
    /// `threads` can solve.
    pub fn begin(
        mut plan: Plan,
        goal: Goal,
        position: Position,
        search: &mut Search<impl AsRef<[Node]> + AsMut<[Node]>>,
        threads: usize,
    ) -> Self {
        if let Policy::Strong(strong) = &mut plan.policy
            && goal == Goal::Analysis
            && plan.widens_analysis
            && strong.exploration == Strong::TUNED.exploration
        {
            strong.exploration = Plan::ANALYSIS_EXPLORATION;
        }
        let is_quick = plan.budget.time.is_none_or(|time| time_to_compact(search) <= time / 4);
        let keeps_tree = plan.keep_tree && is_quick && search.policy() == plan.policy;
        let stage = if goal == Goal::Move && position.turn().moves().nth(1).is_none() {
            Stage::Choose
        } else if handover::reach(&plan, goal, position.board(), threads) != Reach::Nothing {
            Stage::Glance
        } else {
            Stage::Grow
        };
        let mut course = Self {
            plan,
            goal,
            stage,
            keeps_tree,
            threads,
            barred: Squares::NONE,
            solver_iterations: 0,
            beliefs: Beliefs::NONE,
        };
        if keeps_tree {
            search.set_root(position);
        } else {
            search.restart(position, plan.policy);
        }
        if stage == Stage::Glance && is_answered(search, goal) {
            course.stage = Stage::Choose;
        } else if stage == Stage::Glance {
            // The solver's first guesses could contradict what a kept tree has proven.
            search.restart(position, plan.policy);
        }
        course
    }

    /// Has a search for the [`Goal::Value`] look for the best of the other moves, of which there
    /// must be one. The tree then takes these for lost, and must not be kept.
    pub fn bar(&mut self, search: &mut Search<impl AsRef<[Node]> + AsMut<[Node]>>, moves: Squares) {
        self.barred = moves;
        moves
            .iter()
            .for_each(|square| search.prove(Move::Place(square), Margin::MIN..=Margin::MIN));
    }

    /// Whether what earlier searches found is still used.
    pub fn keeps_tree(&self) -> bool {
        self.keeps_tree
    }

    /// What the solver has found but perhaps not proven. It overrules the tree's estimates.
    pub fn beliefs(&self) -> &Beliefs {
        &self.beliefs
    }

    /// The plan, as it is fitted to the goal.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// What is to be done next.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Moves on from a stage that the driver has done.
    pub fn advance(&mut self) {
        self.stage = if self.stage == Stage::Glance { Stage::Solve } else { Stage::Choose };
    }

    /// The solver's work, in iterations.
    pub fn solver_iterations(&self) -> u64 {
        self.solver_iterations
    }

    /// Gives the solver its share of the budget, and the tree what it proves. `watch` is shown the
    /// beliefs and the solver's iterations so far, and answers with the time spent, or `None` to
    /// end the course.
    pub fn solve<P: AsRef<[Node]> + AsMut<[Node]>>(
        &mut self,
        search: &mut Search<P>,
        prover: &mut impl Prover,
        mut watch: impl FnMut(&Search<P>, &Beliefs, u64) -> Option<Duration>,
    ) {
        let (plan, board) = (&self.plan, search.root().board());
        let reach = handover::reach(plan, self.goal, board, self.threads);
        let is_partial = reach == Reach::GuessAtBest;
        let goal = if is_partial { Goal::Value } else { self.goal };
        let needs_tree = |beliefs: &Beliefs| is_partial || beliefs.best().is_none();
        let mut is_stopped = false;
        prover.begin(handover::slots_within(plan, self.threads, board, prover.slots()));
        let ask = |question, search: &Search<P>, beliefs: &Beliefs| {
            let needs_tree = needs_tree(beliefs);
            prover.ask(question, &mut |effort| {
                let done = handover::iterations(plan, effort);
                let elapsed = watch(search, beliefs, done);
                is_stopped |= elapsed.is_none();
                let done = done + search.iterations();
                elapsed.is_none_or(|elapsed| handover::is_overdue(plan, needs_tree, done, elapsed))
            })
        };
        let first = Question { barred: self.barred, ..Question::first(board) };
        self.beliefs = ladder::climb(search, goal, first, reach == Reach::Proof, ask);
        self.solver_iterations = handover::iterations(plan, prover.effort());
        let is_answered = !needs_tree(&self.beliefs) || search.is_solved();
        self.stage = if is_answered || is_stopped { Stage::Choose } else { Stage::Grow };
    }

    /// Whether the tree is solved or, if the clock was read, the time is up. Also stops the tree
    /// from compacting once that would overrun the time.
    #[inline]
    pub fn is_over(
        &self,
        search: &mut Search<impl AsRef<[Node]> + AsMut<[Node]>>,
        elapsed: impl FnOnce() -> Option<Duration>,
    ) -> bool {
        let time_left = self.plan.budget.time.and_then(|all| Some(all.saturating_sub(elapsed()?)));
        if time_left.is_some_and(|left| time_to_compact(search) > left) {
            search.set_compacting(false);
        }
        time_left == Some(Duration::ZERO) || search.is_solved()
    }

    /// The move that the goal asks for. `None` only if the game is over.
    pub fn choose(&self, search: &Search<impl AsRef<[Node]>>, rng: &mut impl Rng) -> Option<Move> {
        match (self.beliefs.best(), self.goal) {
            (Some((mv, _)), _) => Some(mv),
            (None, Goal::Move) => self.plan.choose(search, rng),
            (None, _) => search.best(),
        }
    }
}

/// One thread's share of the budget.
#[derive(Clone, Copy, Debug, Default)]
pub struct Walker {
    /// Iterations that it has taken from the budget and not yet selected.
    owed: usize,
}

impl Walker {
    /// Selects up to `size` leaves, and says whether the budget had any left. `claim` adds to the
    /// count of iterations that are done or under way, and gives the count before.
    #[inline]
    pub fn select<const N: usize>(
        &mut self,
        course: &Course,
        search: &mut Search<impl AsRef<[Node]> + AsMut<[Node]>>,
        batch: &mut Batch<N>,
        size: usize,
        claim: impl FnOnce(u64) -> u64,
        rng: &mut impl Rng,
    ) -> bool {
        let wanted = size.saturating_sub(self.owed) as u64;
        self.owed += course.plan.budget.iterations_left(claim(wanted)).min(wanted) as usize;
        if self.owed == 0 {
            return false;
        }
        search.select(batch, self.owed, rng);
        self.owed -= batch.len();
        true
    }
}

/// Whether the tree has proven all that `goal` asks for.
fn is_answered(search: &Search<impl AsRef<[Node]>>, goal: Goal) -> bool {
    let floor = search.candidates().map(|candidate| *candidate.proven().start()).max();
    let ceiling = search.candidates().map(|candidate| *candidate.proven().end()).max();
    if goal == Goal::Analysis { search.is_solved() } else { floor == ceiling }
}

/// A generous guess at how long compacting or re-rooting the tree takes.
fn time_to_compact(search: &Search<impl AsRef<[Node]>>) -> Duration {
    Duration::from_nanos(20 * search.nodes_used() as u64)
}
