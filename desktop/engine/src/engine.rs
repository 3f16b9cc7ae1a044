//! An engine that owns its memory.

use std::time::{Duration, Instant};

use outflank_core::{Node, Position, Search};

use crate::run::{self, Watcher};
use crate::{Report, Settings};

/// A pool on the heap.
pub(crate) type Pool = Box<[Node]>;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// A move to play. The only legal move is given at once.
    Move,
    /// A value for every legal move.
    Analysis,
}

/// The memory asked for cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MemoryError {
    /// Too little to hold a position's moves.
    #[error("{0} bytes of memory are too few: a search needs at least 1 KiB")]
    TooLittle(usize),
    /// The system refused it.
    #[error("the system cannot spare {} MiB of memory", .0 >> 20)]
    Refused(usize),
}

/// Searches positions one after another, keeping what it can from one to the next.
#[derive(Debug)]
pub struct Engine {
    search: Search<Pool>,
    settings: Settings,
}

impl Engine {
    /// Reserves the engine's memory.
    pub fn new(settings: Settings) -> Result<Self, MemoryError> {
        let nodes = (settings.memory / size_of::<Node>()).min(Node::MAX_POOL);
        let pool = bytemuck::try_zeroed_slice_box(nodes)
            .map_err(|()| MemoryError::Refused(nodes * size_of::<Node>()))?;
        let search = Search::new(pool, Position::START, settings.plan.policy)
            .map_err(|_| MemoryError::TooLittle(settings.memory))?;
        Ok(Self { search, settings })
    }

    /// The settings in force.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Changes the settings. A new seed begins a new game, for which the tree is forgotten. After
    /// an error the old settings stand.
    pub fn configure(&mut self, settings: Settings) -> Result<(), MemoryError> {
        if settings.memory != self.settings.memory {
            *self = Self::new(settings)?;
        } else if settings.seed != self.settings.seed {
            self.forget();
        }
        self.settings = settings;
        Ok(())
    }

    /// Drops all that earlier searches found, so that the next one is as from cold.
    pub fn forget(&mut self) {
        self.search.restart(Position::START, self.settings.plan.policy);
    }

    /// The tree of the last search.
    pub fn tree(&self) -> &Search<Box<[Node]>> {
        &self.search
    }

    /// Searches `position` until the budget is spent or every move is proven.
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
        let started = Instant::now();
        self.move_root(position);
        if goal == Goal::Analysis || self.search.candidates().len() > 1 {
            run::search(&mut self.search, &self.settings, started, watcher);
        }
        Report::of(&self.search, self.settings.plan.budget, started.elapsed())
    }

    fn move_root(&mut self, position: Position) {
        let Settings { plan, kernel, .. } = self.settings;
        let reuse_time = run::time_to_compact(&self.search);
        let is_quick = reuse_time <= plan.budget.time.map_or(Duration::MAX, |time| time / 10);
        if plan.keep_tree && is_quick && self.search.policy() == plan.policy {
            self.search.set_root(position);
        } else {
            self.search.restart(position, plan.policy);
        }
        self.search.set_kernel(kernel);
    }
}
