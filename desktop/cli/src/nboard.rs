//! `outflank nboard`: the NBoard protocol, version 2.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use outflank_core::{Game, Level, Move, Policy};
use outflank_engine::{Engine, Goal, MoveReport, Report, Watcher};

use crate::flags::{EngineFlags, WrongCall};
use crate::gtp::GameClock;
use crate::lines::{Line, read_line};

const HINT_INTERVAL: Duration = Duration::from_millis(250);
/// Lines that are read ahead during a search.
const BACKLOG: usize = 256;

/// Plays and gives hints for NBoard, over its protocol on standard input and output
///
/// `set depth N` chooses the level: depths 1 to 7 are those levels, 8 to 11 level 8, 12 to 15
/// level 9, and 16 level 10. Each two plies beyond that double the work. A level or budget given
/// here wins over it.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let settings = args.engine.settings(Level::MAX)?;
    if let Policy::Classic(_) = settings.plan.policy {
        writeln!(io::stderr(), "note: the classic engine's values are mean rewards, not discs")?;
    }
    let (sender, lines) = mpsc::sync_channel(BACKLOG);
    thread::Builder::new().spawn(move || {
        while let Ok(Some(line)) = read_line(&mut io::stdin().lock()) {
            if let Line::Text(line) = line
                && sender.send(line).is_err()
            {
                return;
            }
        }
    })?;
    let mut session = Session {
        flags: &args.engine,
        engine: Engine::new(settings)?,
        inbox: Inbox { lines, waiting: VecDeque::new() },
        game: Game::default(),
        has_game: true,
        depth: 16,
        game_time: None,
    };
    while let Some(line) = session.inbox.next().filter(|line| line != "quit") {
        match session.execute(&line) {
            Err(error) if !error.is::<io::Error>() => say(format!("status {error:#}"))?,
            other => other?,
        }
    }
    Ok(())
}

fn say(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

struct Inbox {
    lines: Receiver<String>,
    waiting: VecDeque<String>,
}

impl Inbox {
    fn next(&mut self) -> Option<String> {
        self.waiting.pop_front().or_else(|| self.lines.recv().ok())
    }

    /// Whether a line has come that ends a search.
    fn interrupts(&mut self) -> bool {
        self.waiting.extend(self.lines.try_iter().take(BACKLOG - self.waiting.len()));
        self.waiting.iter().any(|line| line.starts_with("ping") || line == "quit")
    }
}

struct Session<'a> {
    flags: &'a EngineFlags,
    engine: Engine,
    inbox: Inbox,
    game: Game,
    /// After a game that could not be read, answers about the one before would only mislead.
    has_game: bool,
    depth: u8,
    /// Our clock, if the game has one.
    game_time: Option<GameClock>,
}

impl Session<'_> {
    /// Lines that it does not know are ignored, as the protocol asks.
    fn execute(&mut self, line: &str) -> anyhow::Result<()> {
        let words: Vec<&str> = line.splitn(3, ' ').map(str::trim).collect();
        match words[..] {
            ["nboard", ..] => say("set myname Outflank")?,
            ["set", "depth", depth] => self.depth = depth.parse().context("the depth")?,
            ["set", "game", ggf] => self.set_game(ggf)?,
            ["move", text, ..] => {
                let mv: Move = text.split('/').next().unwrap_or(text).parse()?;
                self.game.play_written(mv)?;
            }
            ["go", ..] => self.go()?,
            ["hint", count, ..] => self.hint(count.parse().context("the number of hints")?)?,
            ["ping", ..] => say(line.replacen("ping", "pong", 1))?,
            ["learn", ..] => say("learned")?,
            _ => {}
        }
        Ok(())
    }

    fn set_game(&mut self, ggf: &str) -> anyhow::Result<()> {
        self.has_game = false;
        let games = outflank_records::read(ggf.as_bytes())?.games;
        self.game = games.into_iter().next().ok_or(anyhow!("no game"))??.game;
        self.has_game = true;
        self.game_time = clock_in(ggf).and_then(|time| GameClock::new(time, Duration::ZERO, 0));
        Ok(())
    }

    fn configure(&mut self, time: Option<Duration>) -> anyhow::Result<()> {
        ensure!(self.has_game, "no game is set");
        let number = if self.depth <= 7 { self.depth.max(1) } else { 6 + self.depth.min(16) / 4 };
        let level = Level::new(number).ok_or(WrongCall("no such level".into()))?;
        let mut settings = self.flags.settings(level)?;
        let budget = &mut settings.plan.budget;
        if !self.flags.limit_thought() {
            budget.iterations =
                budget.iterations.map(|work| work << ((self.depth.clamp(16, 60) - 16) / 2));
        }
        *budget = time.map_or(*budget, |time| budget.capped(time));
        settings.seed = self.engine.settings().seed;
        Ok(self.engine.configure(settings)?)
    }

    fn think(&mut self, goal: Goal, hints: usize) -> io::Result<Report> {
        say("status Thinking")?;
        let mut listener = Listener { inbox: &mut self.inbox, hints, next_hints: HINT_INTERVAL };
        let report = self.engine.think_watched(self.game.position(), goal, &mut listener);
        say_hints(&report, hints)?;
        say(format!("nodestats {} {:.3}", report.iterations, report.elapsed.as_secs_f64()))?;
        say("status").map(|()| report)
    }

    fn go(&mut self) -> anyhow::Result<()> {
        self.configure(self.game_time.map(|clock| clock.allowance(self.game.position())))?;
        let report = self.think(Goal::Move, 0)?;
        self.game_time.iter_mut().for_each(|clock| clock.charge(report.elapsed));
        let best = report.best.unwrap_or(Move::Pass);
        let value =
            report.moves.iter().find(|entry| entry.mv == best).and_then(|entry| entry.value);
        let value = value.map(|discs| format!("{discs:.2}")).unwrap_or_default();
        Ok(say(format!("=== {}/{value}/{:.2}", name(best), report.elapsed.as_secs_f64()))?)
    }

    fn hint(&mut self, count: usize) -> anyhow::Result<()> {
        self.configure(None)?;
        self.think(if count > 1 { Goal::Analysis } else { Goal::Value }, count)?;
        Ok(())
    }
}

/// The time that each side starts with: the `5:00` of `TI[5:00//2:00]`.
fn clock_in(ggf: &str) -> Option<Duration> {
    let time = ggf.split_once("]TI[")?.1.split(['/', ']', ',']).next()?;
    let seconds = time
        .split(':')
        .try_fold(0.0, |sum, field| Some(60.0 * sum + field.parse::<f64>().ok()?))?;
    Duration::try_from_secs_f64(seconds.min(1e9)).ok()
}

struct Listener<'a> {
    inbox: &'a mut Inbox,
    hints: usize,
    next_hints: Duration,
}

impl Watcher for Listener<'_> {
    fn progress(&mut self, report: Report) {
        if report.elapsed >= self.next_hints {
            self.next_hints = report.elapsed + HINT_INTERVAL;
            // A closed pipe is noticed when the search ends.
            drop(say_hints(&report, self.hints));
        }
    }

    fn should_stop(&mut self) -> bool {
        self.inbox.interrupts()
    }
}

fn say_hints(report: &Report, count: usize) -> io::Result<()> {
    for MoveReport { line, value, exact, .. } in report.moves.iter().take(count) {
        let moves: Vec<_> = line.iter().copied().map(name).collect();
        match (exact, value) {
            (Some(margin), _) => {
                say(format!("search {} {} 0 100%", moves.join("-"), margin.get()))?
            }
            (None, Some(discs)) => {
                say(format!("search {} {discs:.2} 0 {}", moves.join("-"), line.len()))?
            }
            (None, None) => {}
        }
    }
    Ok(())
}

fn name(mv: Move) -> String {
    if mv == Move::Pass { "PA".into() } else { mv.to_string().to_uppercase() }
}
