//! `outflank match`: two engines over paired openings.

mod game;
mod openings;
mod player;
mod program;
mod results;
mod score;

use std::num::NonZeroUsize;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Context;
use clap::value_parser;
use outflank_core::{Color, Game};
use outflank_engine::{cores, fresh_seed};

use self::game::Played;
use self::player::{Entrant, Player};
use self::results::Results;
use crate::flags::{WrongCall, values};
use crate::output::progress_bar;

const EXAMPLES: &str = "\
Examples:
  outflank match '--level 5' '--level 4'
  outflank match '--exploration 0.5 --iterations 2000' '--exploration 1.4 --iterations 2000'
  outflank match 'python3 my_bot.py' random --games 20 --csv games.csv";

/// Plays two engines over balanced openings, each with both colours
///
/// A crash, an illegal move or a move past the limit loses that game, and the match goes on.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Our engine's flags in quotes, the command of a GTP program, or `random`
    #[arg(allow_hyphen_values = true, value_parser = Entrant::parse)]
    a: Entrant,
    /// The opponent, likewise
    #[arg(allow_hyphen_values = true, value_parser = Entrant::parse)]
    b: Entrant,
    /// How many games; an odd number is rounded up
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=20_000))]
    games: u32,
    /// Games to play at once [default: the machine's cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// A move that takes longer loses the game
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = values::time)]
    move_limit: Duration,
    /// Chooses the openings and our engines' random choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Writes a row for each game
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Writes each game's moves, one game a line
    #[arg(long, value_name = "FILE")]
    transcripts: Option<PathBuf>,
    /// Prints the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    if args.csv.as_ref().zip(args.transcripts.as_ref()).is_some_and(|(a, b)| is_one_file(a, b)) {
        return Err(WrongCall("--csv and --transcripts need a file each".into()).into());
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let games = args.games.next_multiple_of(2) as usize;
    let jobs = args.jobs.map_or(NonZeroUsize::get(cores()), usize::from).min(games);
    let seat_both = |_| Ok([args.a.player()?, args.b.player()?]);
    let tables = (0..jobs).map(seat_both).collect::<anyhow::Result<Vec<_>>>()?;
    let mut results = Results::create(args, seed)?;
    let bar = progress_bar(games as u64, "{bar:30} {pos}/{len} games, {eta} left  {msg}");
    bar.tick();
    let schedule = Schedule {
        openings: openings::balanced(seed).take(games / 2).collect(),
        next: AtomicUsize::new(0),
        seed,
        move_limit: args.move_limit,
    };

    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for mut players in tables {
            let (schedule, sender) = (&schedule, sender.clone());
            let work = move || {
                std::iter::from_fn(|| schedule.play_next(&mut players))
                    .try_for_each(|game| sender.send(game).ok())
            };
            thread::Builder::new()
                .spawn_scoped(scope, work)
                .context("cannot start that many --jobs")?;
        }
        drop(sender);
        finished.into_iter().try_for_each(|played| {
            bar.suspend(|| results.add(played))?;
            bar.set_message(results.standing());
            bar.inc(1);
            anyhow::Ok(())
        })
    })?;
    drop(bar);
    results.print()
}

/// Neither need exist yet.
fn is_one_file(a: &Path, b: &Path) -> bool {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| path::absolute(path)).ok();
    resolved(a) == resolved(b)
}

struct Schedule {
    openings: Vec<Game>,
    next: AtomicUsize,
    seed: u64,
    move_limit: Duration,
}

impl Schedule {
    fn play_next(&self, players: &mut [Box<dyn Player>; 2]) -> Option<Played> {
        let index = self.next.fetch_add(1, Ordering::Relaxed);
        let opening = self.openings.get(index / 2)?;
        let fixture = game::Fixture {
            index,
            a_color: Color::BOTH[index % 2],
            seed: self.seed.rotate_left(32) ^ index as u64,
            move_limit: self.move_limit,
        };
        Some(fixture.play(opening, players))
    }
}
