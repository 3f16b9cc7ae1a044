//! An engine that owns its memory.

use std::time::Duration;

use outflank_core::{Margin, Node, Plan, Policy, Position, Search};
use rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

use crate::endgame::typical_nodes;
use crate::meter::Meter;
use crate::run::{self, Tree};
use crate::{Endgame, MemoryError, Report, Settings, Watcher, memory};

/// Decides whether to try the solver within a budget of time. Slower machines only try too soon.
const SOLVER_NODES_PER_MICROSECOND: u64 = 30;
/// The solver gives up once this much of the budget is spent, which leaves the tree time to choose.
const SOLVER_PERCENT: u8 = 80;
/// The tree stands still while the solver works, so a budget with no limit counts as this much time.
const OPEN_ENDED: Duration = Duration::from_secs(20);
const SMALLEST_POOL: usize = Node::MIN_POOL * size_of::<Node>();

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// A move to play, with the plan's noise. The only legal move is given at once.
    Move,
    /// The best move and what it is worth.
    Value,
    /// A value for every legal move.
    Analysis,
}

/// How the memory is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shares {
    trees: usize,
    pool: usize,
    table: usize,
}

impl Shares {
    fn of(settings: &Settings) -> Self {
        let bytes = settings.memory.min(Settings::MAX_MEMORY);
        let table = if settings.plan.solves {
            (bytes / 2).min(bytes.saturating_sub(SMALLEST_POOL))
        } else {
            0
        };
        // A playout costs no more than the walk to its leaf, so classic walkers would only queue
        // for a shared tree.
        let trees = match settings.plan.policy {
            Policy::Classic(_) => {
                run::walkers(settings).min((bytes - table) / SMALLEST_POOL).max(1)
            }
            _ => 1,
        };
        Self {
            trees,
            pool: ((bytes - table) / trees).min(Node::MAX_POOL * size_of::<Node>()),
            table,
        }
    }
}

/// Searches positions one after another, keeping what it can from one to the next.
#[derive(Debug)]
pub struct Engine {
    tree: Tree,
    /// The trees of the classic engine's other walkers.
    helpers: Vec<Tree>,
    endgame: Endgame,
    settings: Settings,
}

impl Engine {
    /// Reserves the engine's memory.
    pub fn new(settings: Settings) -> Result<Self, MemoryError> {
        Self::reserve(settings).map_err(|error| error.of_whole(settings.memory))
    }

    fn reserve(settings: Settings) -> Result<Self, MemoryError> {
        let shares = Shares::of(&settings);
        let new_tree = || {
            Search::new(memory::zeroed(shares.pool)?, Position::START, settings.plan.policy)
                .map_err(|_| MemoryError::TooLittle(settings.memory))
        };
        Ok(Self {
            tree: new_tree()?,
            helpers: (1..shares.trees).map(|_| new_tree()).collect::<Result<_, _>>()?,
            endgame: Endgame::new(Settings { memory: shares.table, ..settings })?,
            settings,
        })
    }

    /// The settings in force.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Changes the settings. A new seed begins a new game, for which the tree is forgotten. After
    /// an error the old settings stand.
    pub fn configure(&mut self, settings: Settings) -> Result<(), MemoryError> {
        if Shares::of(&settings) != Shares::of(&self.settings) {
            *self = Self::new(settings)?;
        } else if (settings.seed, settings.weights) != (self.settings.seed, self.settings.weights) {
            self.forget();
        }
        self.settings = settings;
        self.endgame.configure(&settings);
        Ok(())
    }

    /// Drops all that earlier searches found, so that the next one is as from cold.
    pub fn forget(&mut self) {
        for tree in self.helpers.iter_mut().chain([&mut self.tree]) {
            tree.restart(Position::START, self.settings.plan.policy);
        }
    }

    /// The tree of the last search.
    pub fn tree(&self) -> &Search<impl AsRef<[Node]> + use<>> {
        &self.tree
    }

    /// Searches `position` until the budget is spent or the answer is proven.
    pub fn think(&mut self, position: Position, goal: Goal) -> Report {
        self.think_watched(position, goal, &mut ())
    }

    /// [`think`](Self::think), with a watcher who sees progress and can stop the search.
    pub fn think_watched(
        &mut self,
        position: Position,
        goal: Goal,
        watcher: &mut impl Watcher,
    ) -> Report {
        let mut meter = Meter::start(self.settings.plan.budget, watcher);
        let mut rng = XorShiftRng::seed_from_u64(position.seed(self.settings.seed));
        self.move_root(position);
        let has_choice = goal != Goal::Move || self.tree.candidates().len() > 1;
        if has_choice && !self.hand_over(goal, &mut meter, &mut rng) {
            run::search(&mut self.tree, &mut self.helpers, &self.settings, &mut meter, &mut rng);
        }
        let mut report = meter.report(&self.tree);
        if goal == Goal::Move {
            report.best = self.settings.plan.choose(&self.tree, &mut rng);
        }
        report
    }

    fn move_root(&mut self, position: Position) {
        let Settings { plan, kernel, .. } = self.settings;
        let reuse_time = run::time_to_compact(&self.tree) * (1 + self.helpers.len() as u32);
        let is_quick = reuse_time <= plan.budget.time.map_or(Duration::MAX, |time| time / 4);
        let keeps = plan.keep_tree && is_quick && self.tree.policy() == plan.policy;
        // What the helpers know of the present root is in the main tree already.
        let helpers_keep = keeps && position != self.tree.root();
        let helpers = self.helpers.iter_mut().map(|helper| (helper, helpers_keep));
        for (tree, keeps) in helpers.chain([(&mut self.tree, keeps)]) {
            if keeps {
                tree.set_root(position);
            } else {
                tree.restart(position, plan.policy);
            }
            tree.set_kernel(kernel);
        }
    }

    /// Tries the solver if the budget is likely to be enough, and says whether it was.
    fn hand_over(&mut self, goal: Goal, meter: &mut Meter<'_>, rng: &mut XorShiftRng) -> bool {
        let (plan, position) = (self.settings.plan, self.tree.root());
        let cost = if goal == Goal::Analysis { 5 } else { 1 };
        if !plan.solves
            || typical_nodes(position.board()).saturating_mul(cost) > self.affordable_nodes()
        {
            return false;
        }
        // One iteration gives every move a value, in case the search is stopped.
        self.tree.step(&mut self.settings.patterns(), rng);
        let tree = &mut self.tree;
        let stop = |nodes| {
            meter.other_iterations = nodes / nodes_per_iteration(&plan);
            let report = meter.due_report(tree);
            meter.consult(report) || meter.percent(tree) >= SOLVER_PERCENT
        };
        let is_answered = if goal == Goal::Analysis {
            for (mv, margin) in self.endgame.solve_moves(position, stop) {
                tree.prove(mv, margin..=margin);
            }
            tree.is_solved()
        } else if let Some(solution) = self.endgame.solve(position, stop) {
            for mv in position.turn().moves() {
                let low = if Some(mv) == solution.best { solution.margin } else { Margin::MIN };
                tree.prove(mv, low..=solution.margin);
            }
            true
        } else {
            false
        };
        meter.other_iterations = self.endgame.nodes() / nodes_per_iteration(&plan);
        is_answered
    }

    fn affordable_nodes(&self) -> u64 {
        let Settings { plan, threads, .. } = self.settings;
        let by_work = plan.budget.iterations_left(0).saturating_mul(nodes_per_iteration(&plan));
        let rate = u128::from(SOLVER_NODES_PER_MICROSECOND) * threads.get() as u128;
        let nodes_in = |time: Duration| (time.as_micros() * rate).try_into().unwrap_or(u64::MAX);
        let nodes = by_work.min(plan.budget.time.map_or(u64::MAX, nodes_in));
        if nodes == u64::MAX { nodes_in(OPEN_ENDED) } else { nodes }
    }
}

/// How many of the solver's nodes count as one iteration. They take about as long.
fn nodes_per_iteration(plan: &Plan) -> u64 {
    [60, 160, 400, 800, 2_000][usize::from(plan.lookahead).min(4)]
}
