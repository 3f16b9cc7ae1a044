//! The GTP commands.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use outflank_core::{Budget, ByColor, Color, Game, Level, Move, Position, Turn};
use outflank_engine::{Engine, Goal, Settings, cores, fresh_seed};

use crate::diagram::Diagram;
use crate::flags::EngineFlags;
use crate::game_clock::GameClock;

const COMMANDS: &[&str] = &[
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "list_games",
    "set_game",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
    "loadsgf",
];

const SYNTAX_ERROR: &str = "syntax error";
const ILLEGAL_MOVE: &str = "illegal move";

/// The text of a reply, or of a failure.
type Reply = Result<String, &'static str>;

pub struct Session {
    engine: Engine,
    settings: Settings,
    keeps_seed: bool,
    /// Whether a game clock only caps the budget, and does not replace it.
    keeps_budget: bool,
    game: Game,
    /// The game's length before each move that was sent, since one may imply a pass.
    undo_points: Vec<usize>,
    /// The threads to use when the game clock is the whole budget.
    timed_threads: NonZeroUsize,
    /// Whether `time_settings` has said that there is no limit, which `time_left` cannot change.
    is_untimed: bool,
    starting_clock: Option<GameClock>,
    clocks: ByColor<Option<GameClock>>,
}

impl Session {
    pub fn new(flags: &EngineFlags) -> anyhow::Result<Self> {
        let settings = flags.settings(Level::MAX)?;
        Ok(Self {
            engine: Engine::new(settings)?,
            settings,
            keeps_seed: flags.seed.is_some(),
            keeps_budget: flags.has_budget(),
            game: Game::default(),
            undo_points: Vec::new(),
            timed_threads: flags.machine.apply(settings, cores()).threads,
            is_untimed: false,
            starting_clock: None,
            clocks: ByColor::default(),
        })
    }

    /// Carries out a command that is in lower case.
    pub fn execute(&mut self, command: &str, arguments: &[&str]) -> Reply {
        match (command, arguments) {
            ("protocol_version", _) => return Ok("2".into()),
            ("name", _) => return Ok("Outflank".into()),
            ("version", _) => return Ok(env!("CARGO_PKG_VERSION").into()),
            ("known_command", [name]) => return Ok(COMMANDS.contains(name).to_string()),
            ("list_commands", _) => return Ok(COMMANDS.join("\n")),
            ("list_games", _) => return Ok("Othello".into()),
            ("genmove", [color]) => return self.generate(parse_color(color)?, true),
            ("reg_genmove", [color]) => return self.generate(parse_color(color)?, false),
            ("showboard", _) => return Ok(self.show_board()),
            ("final_score", _) => return final_score(self.game.position()),
            ("quit", _) => {}
            ("set_game", [name]) if is_our_game(name) => {}
            ("set_game", [_, ..]) => return Err("unsupported game"),
            ("boardsize", [size]) if parse::<u32>(size)? != 8 => return Err("unacceptable size"),
            ("boardsize", [_]) | ("clear_board", _) => self.clear_board(),
            ("komi", [komi]) => {
                parse::<f64>(komi)?;
            }
            ("play", [color, mv]) => self.play(parse_color(color)?, parse(mv)?)?,
            ("undo", _) => self.game.seek(self.undo_points.pop().ok_or("cannot undo")?),
            ("time_settings", [main, period, moves]) => {
                self.starting_clock =
                    GameClock::new(seconds(main)?, seconds(period)?, parse(moves)?);
                self.is_untimed = self.starting_clock.is_none();
                self.clocks = ByColor::from_fn(|_| self.starting_clock);
            }
            ("time_left", [color, left, moves]) => {
                let clock = &mut self.clocks[parse_color(color)?];
                let corrected = GameClock::corrected(*clock, seconds(left)?, parse(moves)?);
                *clock = (!self.is_untimed).then_some(corrected);
            }
            ("loadsgf", [file]) => self.load(file, usize::MAX)?,
            ("loadsgf", [file, number]) => self.load(file, parse(number)?)?,
            _ if COMMANDS.contains(&command) => return Err(SYNTAX_ERROR),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    fn clear_board(&mut self) {
        self.game = Game::default();
        self.undo_points.clear();
        self.clocks = ByColor::from_fn(|_| self.starting_clock);
        if !self.keeps_seed {
            self.settings.seed = fresh_seed();
        }
        self.engine.forget();
    }

    /// Takes up the first game of a file, just before the disc with this number is placed.
    fn load(&mut self, file: &str, number: usize) -> Result<(), &'static str> {
        let games = outflank_records::open(Path::new(file)).map(|collection| collection.games);
        let Ok([Ok(record), ..]) = games.as_deref() else { return Err("cannot load file") };
        self.game = Game::new(record.game.start());
        self.undo_points.clear();
        for square in record.game.placed().take(number.saturating_sub(1)) {
            self.undo_points.push(self.game.moves().len());
            self.game.place(square).expect("it has been played before");
        }
        Ok(())
    }

    /// The game with `color` to move, after the other side's pass if that is forced.
    fn game_for(&self, color: Color) -> Result<Game, &'static str> {
        let mut game = self.game.clone();
        if game.position().mover() != color {
            game.play(Move::Pass).map_err(|_| ILLEGAL_MOVE)?;
        }
        Ok(game)
    }

    /// Whether a pass by `color` is true but no move: the game is over, or it is not their turn.
    fn is_idle(&self, color: Color) -> bool {
        let position = self.game.position();
        let is_blocked_in_waiting =
            position.mover() != color && position.board().swapped().moves().is_empty();
        position.is_over() || is_blocked_in_waiting
    }

    fn play(&mut self, color: Color, mv: Move) -> Result<(), &'static str> {
        if mv == Move::Pass && self.is_idle(color) {
            self.undo_points.push(self.game.moves().len());
            return Ok(());
        }
        let mut game = self.game_for(color)?;
        game.play(mv).map_err(|_| ILLEGAL_MOVE)?;
        self.undo_points.push(self.game.moves().len());
        self.game = game;
        Ok(())
    }

    fn generate(&mut self, color: Color, plays_it: bool) -> Reply {
        if self.is_idle(color) {
            self.undo_points.extend(plays_it.then(|| self.game.moves().len()));
            return Ok(Move::Pass.to_string());
        }
        let position = self.game_for(color).map_err(|_| "wrong color")?.position();
        let started = Instant::now();
        let mut settings = self.settings;
        if let Some(clock) = self.clocks[color] {
            if !self.keeps_budget {
                settings.plan.budget = Budget::UNLIMITED;
                settings.threads = self.timed_threads;
            }
            settings.plan.budget = settings.plan.budget.capped(clock.allowance(position));
        }
        self.engine.configure(settings).map_err(|_| "out of memory")?;
        let mv = self.engine.think(position, Goal::Move).best.unwrap_or(Move::Pass);
        if plays_it {
            self.play(color, mv)?;
            if let Some(clock) = &mut self.clocks[color] {
                clock.charge(started.elapsed());
            }
        }
        Ok(mv.to_string())
    }

    fn show_board(&self) -> String {
        let position = self.game.position();
        let diagram = Diagram { position, last_move: None }.to_string();
        let plain = anstream::adapter::strip_str(&diagram);
        format!("\n{plain}\n{}, {} to move", position.counts(), position.mover())
    }
}

fn final_score(position: Position) -> Reply {
    let Turn::Over(margin) = position.turn() else { return Err("cannot score") };
    Ok(match position.leader() {
        Some(Color::Black) => format!("B+{}", margin.get().abs()),
        Some(Color::White) => format!("W+{}", margin.get().abs()),
        None => "0".into(),
    })
}

fn parse<T: std::str::FromStr>(word: &str) -> Result<T, &'static str> {
    word.parse().map_err(|_| SYNTAX_ERROR)
}

fn is_our_game(name: &str) -> bool {
    ["othello", "reversi"].iter().any(|ours| name.eq_ignore_ascii_case(ours))
}

fn parse_color(word: &str) -> Result<Color, &'static str> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err(SYNTAX_ERROR),
    }
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    let seconds = parse::<f64>(word)?.clamp(0.0, u32::MAX.into());
    Duration::try_from_secs_f64(seconds).map_err(|_| SYNTAX_ERROR)
}
