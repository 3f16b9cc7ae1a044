//! The loop that spends a budget on one tree, on one thread or several.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use outflank_core::{Batch, Plan, Playouts, Search};
use rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

use crate::engine::Pool;
use crate::{Report, Settings};

const REPORT_INTERVAL: Duration = Duration::from_millis(50);

/// Follows a search from the thread that started it.
pub trait Watcher {
    /// Called about 20 times a second.
    fn progress(&mut self, _report: Report) {}

    /// Asked after every batch. The search ends at the first `true`.
    fn should_stop(&mut self) -> bool {
        false
    }
}

/// No one is watching.
impl Watcher for () {}

/// A generous guess at how long compacting or re-rooting the tree takes.
pub fn time_to_compact(search: &Search<Pool>) -> Duration {
    Duration::from_nanos(20 * search.nodes_used() as u64)
}

pub fn search(
    search: &mut Search<Pool>,
    settings: &Settings,
    started: Instant,
    watcher: &mut impl Watcher,
) {
    let seed = search.root().seed(settings.seed);
    let tree = Mutex::new(Shared { search, leaves_out: 0, is_over: false });
    let run = Run { tree, settings, started };
    thread::scope(|scope| {
        for helper in 1..settings.threads.get() as u64 {
            let run = &run;
            let work = move || run.work(seed.wrapping_add(helper), &mut ());
            // A thread that the system refuses only makes the search slower.
            drop(thread::Builder::new().spawn_scoped(scope, work));
        }
        run.work(seed, watcher);
    });
}

struct Run<'a> {
    tree: Mutex<Shared<'a>>,
    settings: &'a Settings,
    started: Instant,
}

struct Shared<'a> {
    search: &'a mut Search<Pool>,
    leaves_out: usize,
    is_over: bool,
}

impl<'a> Run<'a> {
    fn lock(&self) -> MutexGuard<'_, Shared<'a>> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Holds the lock to back up and select, and judges without it.
    fn work(&self, seed: u64, watcher: &mut impl Watcher) {
        let Settings { plan, kernel, .. } = *self.settings;
        let mut rng = XorShiftRng::seed_from_u64(seed);
        let mut judge = Playouts::new(kernel, plan.playout_limit);
        let mut batch = Batch::<{ Plan::MAX_BATCH }>::new();
        let mut next_report = REPORT_INTERVAL;
        loop {
            let is_stopped = watcher.should_stop();
            let mut shared = self.lock();
            shared.leaves_out -= batch.len();
            shared.search.back_up(&mut batch);

            let (done, elapsed) = (shared.search.iterations(), self.started.elapsed());
            // Even the shortest time allows one batch, so that the move is more than a guess.
            let is_spent = done > 0 && plan.budget.is_spent(done, elapsed);
            let left = plan.budget.iterations_left(done + shared.leaves_out as u64);
            shared.is_over |= is_stopped || is_spent || left == 0 || shared.search.is_solved();
            if shared.is_over {
                return;
            }
            if plan.budget.time.is_some_and(|time| elapsed + time_to_compact(shared.search) > time)
            {
                shared.search.set_compacting(false);
            }
            let report = (elapsed >= next_report).then(|| {
                next_report = elapsed + REPORT_INTERVAL;
                Report::of(shared.search, plan.budget, elapsed)
            });
            // Selecting nothing lets the other threads' leaves come home before a compaction.
            if !(shared.search.needs_compacting() && shared.leaves_out > 0) {
                let size = left.min(plan.batch_size() as u64) as usize;
                shared.search.select(&mut batch, size, &mut rng);
                shared.leaves_out += batch.len();
            }
            drop(shared);

            if let Some(report) = report {
                watcher.progress(report);
            }
            if batch.is_empty() {
                thread::yield_now();
            }
            batch.judge(&mut judge, &mut rng);
        }
    }
}
