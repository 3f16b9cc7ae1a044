//! The loop that spends a budget, on one thread or several.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use outflank_core::{Judge, Node, Playouts, Policy, Search};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

use crate::assistant::{Assistant, Leaves};
use crate::meter::Meter;
use crate::{Report, Settings};

pub type Tree = Search<Box<[Node]>>;

/// A generous guess at how long compacting or re-rooting the tree takes.
pub fn time_to_compact(tree: &Tree) -> Duration {
    Duration::from_nanos(20 * tree.nodes_used() as u64)
}

/// How many threads walk a tree. Each of the rest is the [`Assistant`] of one of them.
pub fn walkers(settings: &Settings) -> usize {
    match settings.plan.policy {
        Policy::Classic(_) => settings.threads.get().div_ceil(2),
        _ => settings.threads.get(),
    }
}

/// Grows `tree`. Other walkers take one of the `helpers` each, which end up in `tree`; if there
/// are none, they share it.
pub fn search(
    tree: &mut Tree,
    helpers: &mut [Tree],
    settings: &Settings,
    meter: &mut Meter<'_>,
    rng: &mut XorShiftRng,
) {
    let solver_work = meter.other_iterations;
    let run = Run {
        settings,
        started: meter.started,
        claimed: AtomicU64::new(solver_work + tree.iterations()),
        is_over: AtomicBool::new(false),
    };
    let trees = std::iter::once(&mut *tree).chain(&mut *helpers);
    let trees: Vec<_> = trees.map(|tree| Shared(Mutex::new(tree))).collect();
    thread::scope(|scope| {
        for (walker, tree) in (0..walkers(settings)).zip(trees.iter().cycle()).skip(1) {
            let (run, mut rng) = (&run, XorShiftRng::seed_from_u64(rng.next_u64()));
            let work = move || run.work(walker, tree, None, &mut rng);
            // A thread that the system refuses only makes the search slower.
            drop(thread::Builder::new().spawn_scoped(scope, work));
        }
        run.work(0, &trees[0], Some(meter), rng);
    });
    helpers.iter().for_each(|helper| tree.absorb(helper));
    meter.other_iterations = solver_work;
}

struct Run<'a> {
    settings: &'a Settings,
    started: Instant,
    /// Iterations that are done or under way.
    claimed: AtomicU64,
    is_over: AtomicBool,
}

/// Aligned so that two threads' locks never share a cache line.
#[repr(align(128))]
struct Shared<'a>(Mutex<&'a mut Tree>);

impl<'a> Shared<'a> {
    /// The lock is held for a microsecond or two, which is far less than it takes to sleep and wake.
    fn lock(&self) -> MutexGuard<'_, &'a mut Tree> {
        for _ in 0..50 {
            if let Ok(tree) = self.0.try_lock() {
                return tree;
            }
            (0..8).for_each(|_| std::hint::spin_loop());
        }
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Run<'_> {
    fn work(
        &self,
        walker: usize,
        shared: &Shared<'_>,
        meter: Option<&mut Meter<'_>>,
        rng: &mut XorShiftRng,
    ) {
        let Settings { plan, kernel, threads, .. } = *self.settings;
        let Policy::Classic(_) = plan.policy else {
            return self.iterate(shared, meter, self.settings.patterns(), None, rng);
        };
        let playouts = Playouts::new(kernel, plan.playout_limit);
        let has_assistant = walkers(self.settings) + walker < threads.get();
        let mut assistant = has_assistant
            .then(|| Assistant::spawn(playouts, XorShiftRng::seed_from_u64(rng.next_u64())).ok())
            .flatten();
        self.iterate(shared, meter, playouts, assistant.as_mut(), rng);
        for mut batch in assistant.into_iter().flat_map(Assistant::finish) {
            shared.lock().back_up(&mut batch);
        }
    }

    /// Holds the lock to back up and select, and judges without it.
    fn iterate(
        &self,
        shared: &Shared<'_>,
        mut meter: Option<&mut Meter<'_>>,
        mut judge: impl Judge,
        mut assistant: Option<&mut Assistant>,
        rng: &mut XorShiftRng,
    ) {
        let mut batch = Leaves::default();
        let mut owed = 0;
        for round in 0_u64.. {
            let mut tree = shared.lock();
            tree.back_up(&mut batch);
            // Reading the clock costs a tenth of the quickest iteration, so it is not done every time.
            let is_checked = round % 4 == 1;
            if tree.is_solved() || (is_checked && self.is_out_of_time(&mut tree)) {
                self.is_over.store(true, Relaxed);
            }
            if owed == 0 {
                owed = self.claim();
            }
            if owed == 0 || self.is_over.load(Relaxed) {
                return;
            }
            let meter = meter.as_deref_mut().filter(|_| is_checked);
            let due = meter.map(|meter| (self.due_report(&tree, meter), meter));
            tree.select(&mut batch, owed, rng);
            owed -= batch.len();
            drop(tree);

            // A watcher may be slow, and must not hold up the other threads.
            if due.is_some_and(|(report, meter)| meter.consult(report)) {
                self.is_over.store(true, Relaxed);
            }
            if batch.is_empty() {
                thread::yield_now();
            }
            if !assistant.as_mut().is_some_and(|assistant| assistant.trade(&mut batch)) {
                batch.judge(&mut judge, rng);
            }
        }
    }

    /// Takes the next batch of iterations from the budget.
    fn claim(&self) -> usize {
        let plan = &self.settings.plan;
        let mut size = plan.batch_size() as u64;
        // Each turn at a shared tree drags its top from another core's cache. Once the tree is large
        // enough not to mind, threads take several leaves a turn.
        if self.settings.threads.get() > 1 && matches!(plan.policy, Policy::Strong(_)) {
            size = size.max((self.claimed.load(Relaxed) / 256).min(8));
        }
        plan.budget.iterations_left(self.claimed.fetch_add(size, Relaxed)).min(size) as usize
    }

    /// Also stops the tree from compacting once that would overrun the time.
    fn is_out_of_time(&self, tree: &mut Tree) -> bool {
        let Some(time) = self.settings.plan.budget.time else { return false };
        let time_left = time.saturating_sub(self.started.elapsed());
        if time_to_compact(tree) > time_left {
            tree.set_compacting(false);
        }
        time_left.is_zero()
    }

    fn due_report(&self, tree: &Tree, meter: &mut Meter<'_>) -> Option<Report> {
        meter.other_iterations = self.claimed.load(Relaxed).saturating_sub(tree.iterations());
        meter.due_report(tree)
    }
}
