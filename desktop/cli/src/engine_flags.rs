//! The flags that choose and tune the engine, shared by every command that searches.

use std::num::NonZeroUsize;
use std::time::Duration;

use bytesize::ByteSize;
use clap::{ValueEnum, value_parser};
use outflank_core::{Budget, FinalMove, Fixed, Kernel, Level, Plan, Policy, Reward};
use outflank_engine::{Settings, cores};

/// Flags that are each valid, but not together or not on this machine.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Engine")]
pub struct EngineFlags {
    /// Which engine thinks
    #[arg(long)]
    engine: Option<EngineKind>,
    /// A preset from 1 (a first game) to 10; other flags override parts of it
    #[arg(long, value_name = "1..10", value_parser = parse_level)]
    level: Option<Level>,
    /// Work for each move; with --time, whichever ends first
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    iterations: Option<u64>,
    /// Time for each move, such as 250ms or 2s
    #[arg(long, value_parser = parse_time)]
    time: Option<Duration>,
    /// A ceiling on the search's memory, from 1KiB [default: 64MiB]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<usize>,
    /// Threads to search with [default: every core for a budget of time alone, otherwise 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Repeats a run that has one thread and a budget of work
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Starts each move from an empty tree
    #[arg(long)]
    new_tree: bool,
    #[command(flatten)]
    kernel: KernelFlag,
    #[command(flatten)]
    classic: ClassicFlags,
}

#[derive(clap::Args, Clone, Debug)]
pub struct KernelFlag {
    /// The instructions to use: auto, portable or avx2. All give the same results
    #[arg(long = "kernel", value_name = "NAME", default_value = "auto", value_parser = parse_kernel)]
    pub kernel: Kernel,
}

#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Classic engine")]
struct ClassicFlags {
    /// A textbook set-up, by its number of iterations; other flags override parts of it
    #[arg(long, conflicts_with = "level")]
    textbook: Option<Textbook>,
    /// The c in w/n + c·√(2 ln N / n) [default: 0.4]
    #[arg(long, value_name = "C", value_parser = |text: &str| parse_fixed(text, 10_000.0))]
    exploration: Option<Fixed>,
    /// What a playout earns [default: win]
    #[arg(long)]
    reward: Option<RewardName>,
    /// Stops a playout after N moves and counts the discs there
    #[arg(long, value_name = "N")]
    playout_limit: Option<u32>,
    /// The chance of following the best tried move while untried ones remain [default: 0]
    #[arg(long, value_name = "P", value_parser = |text: &str| parse_fixed(text, 1.0))]
    descend_probability: Option<Fixed>,
    /// How the move is chosen at the end [default: visits]
    #[arg(long)]
    final_move: Option<FinalMoveName>,
    /// Leaves played out together, up to 64; 1 is the textbook loop [default: 1 below 5,000
    /// iterations, otherwise 16]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=Plan::MAX_BATCH as i64))]
    batch: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum EngineKind {
    /// UCB1 with random playouts
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Textbook {
    /// Playouts cut at 10 moves, descend probability 0.3, reward by discs, final move by mean
    #[value(name = "100")]
    Hundred,
    /// Whole playouts, reward by win, final move by visits
    #[value(name = "1000")]
    Thousand,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum RewardName {
    /// 1, ½ or 0
    Win,
    /// ±(100 + the disc difference)
    Discs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum FinalMoveName {
    /// The most visited
    Visits,
    /// The best mean reward
    Mean,
}

impl EngineFlags {
    /// The settings that the flags ask for. Without a level or a budget, `default_level` applies.
    pub fn settings(&self, default_level: Level) -> Result<Settings, WrongCall> {
        let has_budget = self.iterations.is_some() || self.time.is_some();
        let level = self.level.unwrap_or(if has_budget { Level::MAX } else { default_level });
        let mut plan = self.classic.plan(level);
        if has_budget {
            plan.budget = Budget::default();
            (plan.budget.iterations, plan.budget.time) = (self.iterations, self.time);
        }
        plan.keep_tree &= !self.new_tree;

        let mut settings = Settings::new(plan);
        let threads = self.threads.and_then(|count| NonZeroUsize::new(count.into()));
        let usual_threads = plan.budget.iterations.map_or(cores(), |_| NonZeroUsize::MIN);
        settings.threads = threads.unwrap_or(usual_threads);
        settings.memory = self.memory.unwrap_or(settings.memory);
        settings.seed = self.seed.unwrap_or(settings.seed);
        settings.kernel = self.kernel.kernel;
        Ok(settings)
    }
}

impl ClassicFlags {
    fn plan(&self, level: Level) -> Plan {
        let mut plan = match self.textbook {
            Some(Textbook::Hundred) => Plan::TEXTBOOK_100,
            Some(Textbook::Thousand) => Plan::TEXTBOOK_1000,
            None => Plan::classic(level),
        };
        let limit = self.playout_limit.map(|moves| u8::try_from(moves).unwrap_or(u8::MAX));
        plan.playout_limit = limit.or(plan.playout_limit);
        plan.batch = self.batch.or(plan.batch);
        if let Policy::Classic(classic) = &mut plan.policy {
            classic.exploration = self.exploration.unwrap_or(classic.exploration);
            classic.descend_probability =
                self.descend_probability.unwrap_or(classic.descend_probability);
            classic.reward = self.reward.map_or(classic.reward, |name| match name {
                RewardName::Win => Reward::Win,
                RewardName::Discs => Reward::Discs,
            });
            classic.final_move = self.final_move.map_or(classic.final_move, |name| match name {
                FinalMoveName::Visits => FinalMove::Visits,
                FinalMoveName::Mean => FinalMove::Mean,
            });
        }
        plan
    }
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is a whole number from 1 to 10")
}

pub fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let time = humantime::parse_duration(text).ok().filter(|time| !time.is_zero());
    time.ok_or("a time is a positive number and its unit, such as 250ms or 2s")
}

fn parse_memory(text: &str) -> Result<usize, &'static str> {
    let bytes = text.parse::<ByteSize>().ok().filter(|&size| size >= ByteSize::kib(1));
    let bytes = bytes.ok_or("a search needs a size of at least 1KiB, such as 4KiB or 64MiB")?;
    Ok(usize::try_from(bytes.as_u64()).unwrap_or(usize::MAX))
}

fn parse_fixed(text: &str, max: f64) -> Result<Fixed, String> {
    let number = text.parse().ok().filter(|number| (0.0..=max).contains(number));
    number.map(Fixed::from_f64).ok_or_else(|| format!("expected a number from 0 to {max}"))
}

fn parse_kernel(name: &str) -> Result<Kernel, String> {
    let kernel = if name == "auto" { Some(Kernel::best()) } else { Kernel::named(name) };
    kernel.ok_or_else(|| {
        let cause = if Kernel::NAMES.contains(&name) {
            format!("this CPU cannot run the {name} kernel")
        } else {
            format!("this build has no {name} kernel")
        };
        let available: Vec<_> = Kernel::available().map(Kernel::name).collect();
        format!("{cause}; choose from auto, {}", available.join(", "))
    })
}
