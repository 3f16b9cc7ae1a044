//! Measuring a search against its budget, and telling whoever watches it.

use std::time::{Duration, Instant};

use outflank_core::Budget;

use crate::Report;
use crate::run::Tree;

const REPORT_INTERVAL: Duration = Duration::from_millis(50);

/// Follows a search from the thread that started it.
pub trait Watcher {
    /// Called about 20 times a second.
    fn progress(&mut self, _report: Report) {}

    /// Asked thousands of times a second. The search ends at the first `true`.
    fn should_stop(&mut self) -> bool {
        false
    }
}

/// No one is watching.
impl Watcher for () {}

pub struct Meter<'a> {
    pub budget: Budget,
    pub started: Instant,
    /// Work that the tree does not count: the solver's, or that of other trees.
    pub other_iterations: u64,
    watcher: &'a mut dyn Watcher,
    next_report: Duration,
}

impl<'a> Meter<'a> {
    pub fn start(budget: Budget, watcher: &'a mut dyn Watcher) -> Self {
        let started = Instant::now();
        Self { budget, started, other_iterations: 0, watcher, next_report: REPORT_INTERVAL }
    }

    pub fn percent(&self, tree: &Tree) -> u8 {
        self.budget.percent_spent(tree.iterations() + self.other_iterations, self.started.elapsed())
    }

    pub fn report(&self, tree: &Tree) -> Report {
        let iterations = tree.iterations() + self.other_iterations;
        Report {
            iterations,
            elapsed: self.started.elapsed(),
            percent: self.percent(tree),
            ..Report::of(tree)
        }
    }

    /// Reports if that is due, and asks the watcher whether to stop.
    pub fn is_stopped(&mut self, tree: &Tree) -> bool {
        let elapsed = self.started.elapsed();
        if elapsed >= self.next_report {
            self.next_report = elapsed + REPORT_INTERVAL;
            let report = self.report(tree);
            self.watcher.progress(report);
        }
        self.watcher.should_stop()
    }
}
