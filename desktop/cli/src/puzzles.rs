//! `outflank puzzles`.

use std::io::{self, Write};

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use outflank_application::coach::{Coach, Idea, Puzzle, RatedPuzzle};
use outflank_engine::{Settings, SystemClock, block_on, fresh_seed};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

/// Makes endgame puzzles in which one move alone wins, or prints the rated ones
///
/// Each is a line of OBF: the board, the side to move, and every move's exact score, best first.
///
/// With --rating or --theme it prints the app's rated puzzles instead, which come from the middle game
/// too. Each line has the board, the side to move, the one good move, the theme and the rating.
#[derive(clap::Args)]
pub struct Args {
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: u64,
    /// The empty squares in each, from 4 to 16
    #[arg(long, value_name = "K", default_value_t = 8, value_parser = value_parser!(u8)
        .range(i64::from(*Puzzle::EMPTIES.start())..=i64::from(*Puzzle::EMPTIES.end())))]
    empties: u8,
    /// Gives the same puzzles again
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Prints the rated puzzles nearest to this, from 400 to 2400
    #[arg(long, value_name = "R", conflicts_with_all = ["empties", "seed"])]
    rating: Option<u16>,
    /// Prints rated puzzles on this theme, the easiest first unless --rating is given
    #[arg(long, conflicts_with_all = ["empties", "seed"], value_parser =
        PossibleValuesParser::new(Idea::ALL.map(Idea::key)).try_map(|key| Idea::named(&key).context("no such theme")))]
    theme: Option<Idea>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    if args.rating.is_some() || args.theme.is_some() {
        let near = RatedPuzzle::near(args.rating.unwrap_or_default(), args.theme);
        let mut wanted = near.iter().zip(0..args.count);
        return Ok(wanted.try_for_each(|(puzzle, _)| writeln!(io::stdout(), "{puzzle}"))?);
    }
    let clock = SystemClock::unsliced();
    let mut coach = Coach::new(Settings::default(), &clock)?;
    let mut seeds = XorShiftRng::seed_from_u64(args.seed.unwrap_or_else(fresh_seed));
    for _ in 0..args.count {
        let puzzle = block_on(coach.endgame_puzzle(args.empties, seeds.next_u64()));
        writeln!(io::stdout(), "{}", puzzle.context("the engine has failed")?.to_obf())?;
    }
    Ok(())
}
