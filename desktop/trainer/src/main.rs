//! Learns the pattern weights from self-play and solved endings.

mod checkpoint;
mod course;
mod folding;
mod model;
mod selfplay;

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

use crate::checkpoint::Course;
use crate::model::{Model, STAGE_ENDS, Set};
use crate::selfplay::Sample;

const ROUNDS_TO_A_CHECKPOINT: usize = 10;

/// Learns Outflank's pattern weights from its own games, on every core.
///
/// The defaults reproduce the shipped weights. Run it again to go on from the last checkpoint.
#[derive(Parser)]
struct Args {
    /// The folder for desktop.bin, handheld.bin and the checkpoint
    #[arg(long, default_value = "target/training")]
    output: PathBuf,
    /// Games in each round
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u64).range(50..=1_000_000))]
    games: u64,
    /// Decides every random choice
    #[arg(long, default_value_t = 1)]
    seed: u16,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let course = Course { seed: args.seed.into(), games: args.games };
    let path = args.output.join("checkpoint.bin");
    fs::create_dir_all(&args.output).with_context(|| args.output.display().to_string())?;
    let (done, mut model) =
        checkpoint::load(&path, course).with_context(|| path.display().to_string())?;

    let style = ProgressStyle::with_template("{bar:40} round {pos} of {len}, {elapsed}")?;
    let bar = ProgressBar::new(course::rounds().count() as u64).with_style(style);
    bar.set_position(done as u64);
    let stages: String = STAGE_ENDS.map(|end| format!("{end:>6}")).concat();
    writeln!(
        io::stdout(),
        "Mean error in discs on held-out games, by the most empty squares of a stage"
    )?;
    writeln!(io::stdout(), "round set     {stages}")?;
    let mut held_out = Vec::new();
    for (number, round) in (1..).zip(course::rounds()).skip(done) {
        let seed = course.seed << 48 | (number as u64) << 32;
        held_out.extend(round.run(&mut model, course.games as usize, seed));
        bar.inc(1);
        if number % ROUNDS_TO_A_CHECKPOINT == 0 {
            bar.suspend(|| publish(&args, &model, number, &std::mem::take(&mut held_out)))?;
            checkpoint::save(&path, course, number, &mut model)?;
        }
    }
    Ok(())
}

fn publish(args: &Args, model: &Model, round: usize, held_out: &[Sample]) -> io::Result<()> {
    for (set, name) in [(Set::Desktop, "desktop"), (Set::Handheld, "handheld")] {
        checkpoint::replace(&args.output.join(format!("{name}.bin")), &[&model.encode(set)])?;
        let errors = course::errors(model, set, held_out).map(|error| format!("{error:>6.2}"));
        writeln!(io::stdout(), "{round:>5} {name:<8}{}", errors.concat())?;
    }
    Ok(())
}
