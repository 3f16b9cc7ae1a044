//! Whoever takes part in a match.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::Parser;
use outflank_core::{Color, Level, Move, Position, Square};
use outflank_engine::{Engine, Goal, Settings, Watcher};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

use super::program::Program;
use crate::flags::EngineFlags;

/// Why a player loses without playing on, in words that follow its name.
pub type Forfeit = String;

pub trait Player: Send {
    fn begin(&mut self, seed: u64, limit: Duration) -> Result<(), Forfeit>;

    /// Tells it of a disc that it did not choose.
    fn observe(&mut self, _color: Color, _square: Square) -> Result<(), Forfeit> {
        Ok(())
    }

    /// Its move in a position that has one.
    fn choose(&mut self, position: Position) -> Result<Square, Forfeit>;

    /// Tells it that it has lost by a fault, of which nothing may reach the next game.
    fn recover(&mut self) {}
}

/// A player as the command line describes it.
#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Own(Settings),
    Program(Vec<String>),
    Random,
}

#[derive(Parser)]
#[command(name = "the flags", no_binary_name = true, disable_help_flag = true)]
struct OwnFlags {
    #[command(flatten)]
    engine: EngineFlags,
}

impl Entrant {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut words = shlex::split(text).ok_or("a quotation mark is not closed")?;
        if let Some("strong" | "classic") = words.first().map(String::as_str) {
            words.insert(0, "--engine".into());
        }
        let kind = match words.as_slice() {
            [word] if word == "random" => Kind::Random,
            [first, ..] if !first.starts_with('-') => Kind::Program(words),
            _ => {
                let first_line = |error: clap::Error| {
                    error.to_string().lines().take(1).collect::<String>().replace("error: ", "")
                };
                let flags = OwnFlags::try_parse_from(words).map_err(first_line)?.engine;
                let settings = flags.settings(Level::MAX).map_err(|error| error.to_string())?;
                let mut settings = flags.machine.apply(settings, NonZeroUsize::MIN);
                settings.seed = flags.seed.unwrap_or_default();
                Kind::Own(settings)
            }
        };
        Ok(Self { name: text.trim().into(), kind })
    }

    pub fn player(&self) -> anyhow::Result<Box<dyn Player>> {
        Ok(match &self.kind {
            Kind::Own(settings) => Box::new(Own {
                engine: Engine::new(*settings)?,
                seed: settings.seed,
                limit: Duration::MAX,
            }),
            Kind::Program(command) => Box::new(Program::start(command.clone())?),
            Kind::Random => Box::new(XorShiftRng::seed_from_u64(0)),
        })
    }
}

struct Own {
    engine: Engine,
    seed: u64,
    limit: Duration,
}

/// Ends a search that has already lost on time.
struct Overtime(Instant, Duration);

impl Watcher for Overtime {
    fn should_stop(&mut self) -> bool {
        self.0.elapsed() > self.1
    }
}

impl Player for Own {
    fn begin(&mut self, seed: u64, limit: Duration) -> Result<(), Forfeit> {
        let mut settings = self.engine.settings();
        settings.seed = self.seed.wrapping_add(seed);
        self.limit = limit;
        self.engine.forget();
        self.engine.configure(settings).map_err(|error| format!("failed: {error}"))
    }

    fn choose(&mut self, position: Position) -> Result<Square, Forfeit> {
        let report = self.engine.think_watched(
            position,
            Goal::Move,
            &mut Overtime(Instant::now(), self.limit),
        );
        Ok(report.best.and_then(Move::square).expect("the position has a move"))
    }
}

impl Player for XorShiftRng {
    fn begin(&mut self, seed: u64, _limit: Duration) -> Result<(), Forfeit> {
        *self = Self::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, position: Position) -> Result<Square, Forfeit> {
        Ok(random_square(position, self).expect("the position has a move"))
    }
}

pub fn random_square(position: Position, rng: &mut impl Rng) -> Option<Square> {
    let moves = position.board().moves();
    moves.iter().nth(rng.next_u32().checked_rem(moves.len().into())? as usize)
}
