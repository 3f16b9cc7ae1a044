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
    is_stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn start(budget: Budget, watcher: &'a mut dyn Watcher) -> Self {
        let started = Instant::now();
        Self {
            budget,
            started,
            other_iterations: 0,
            watcher,
            next_report: REPORT_INTERVAL,
            is_stopped: false,
        }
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

    /// A report for the watcher, if it is time for one.
    pub fn due_report(&mut self, tree: &Tree) -> Option<Report> {
        let elapsed = self.started.elapsed();
        (elapsed >= self.next_report).then(|| {
            self.next_report = elapsed + REPORT_INTERVAL;
            self.report(tree)
        })
    }

    /// Hands the watcher any report, and says whether it has ever asked to stop.
    pub fn consult(&mut self, report: Option<Report>) -> bool {
        if let Some(report) = report {
            self.watcher.progress(report);
        }
        self.is_stopped = self.is_stopped || self.watcher.should_stop();
        self.is_stopped
    }
}
