//! A game that is typed and printed, as in a terminal.

mod output;
mod review;

use outflank_core::{Command, Game, IllegalMove, Move, Status};
use outflank_engine::{EngineKind, Goal};
use outflank_library::{Error, Opponent, StoredGame};
use outflank_records::{Format, plain_characters};

use self::output::name_of;
pub use self::output::{Output, Standing};
use self::review::TextReview;
use crate::jobs::{Answer, Lane, Reply};
use crate::model::context::{Context, Environment, Now};
use crate::model::current::{CurrentGame, best_square};
use crate::settings::{EngineChoice, Setup, Start, TimeControl};
use crate::words::Language;

/// The game that a [`TextGame`] opens with.
#[derive(Debug)]
pub enum FirstGame {
    /// A new one, after these moves.
    New(Box<Game>, Setup),
    /// One from My games.
    Kept(Box<StoredGame>),
}

/// Games that are played by typing. It takes lines and [`Reply`]s, and returns [`Output`]s.
#[derive(Debug)]
pub struct TextGame {
    cx: Context,
    say: Language,
    current: CurrentGame,
    review: Option<TextReview>,
    outputs: Vec<Output>,
    /// Whether the player knows that the library refuses the game.
    is_failure_told: bool,
}

impl TextGame {
    /// The engine that the environment describes overrules the game's.
    pub fn new(environment: Environment, first: FirstGame, now: Now) -> (Self, Vec<Output>) {
        let (say, flags) = (environment.language, environment.engine.clone());
        // Nothing here shows a clock that runs.
        let adapt = |mut setup: Setup| {
            if flags.level.is_some() || flags.engine.is_some() || setup.bot().is_some() {
                let is_classic = flags.kind() == EngineKind::Classic;
                setup.engine =
                    if is_classic { EngineChoice::Classic } else { EngineChoice::Strong };
                (setup.level, setup.match_me) =
                    (flags.level.unwrap_or(Setup::default().level), false);
            }
            Setup { clock: TimeControl::Unlimited, start: Start::Usual, ..setup }
        };
        let mut cx = Context::new(environment, now);
        let (was_at_stake, current) = match first {
            FirstGame::New(start, setup) => {
                (setup.is_matched(), CurrentGame::begin(*start, adapt(setup), &mut cx))
            }
            FirstGame::Kept(game) => (
                game.is_at_stake(),
                CurrentGame::continued(*game, Setup::default(), adapt, &mut cx),
            ),
        };
        let outputs = Vec::from_iter(current.has_human().then(|| Output::Say(say.typing_help())));
        let mut game = Self { cx, say, current, review: None, outputs, is_failure_told: false };
        let outputs = game.step(now, |game| {
            game.tell_if(was_at_stake && !game.current.entry.counts(), Language::no_longer_counts);
            game.introduce();
        });
        (game, outputs)
    }

    /// What to show before the player's next line, unless it waits for a job and not for a line.
    pub fn prompt(&self) -> Option<String> {
        match self.current.referee.status() {
            _ if self.percent().is_some() => None,
            Status::Human(color) => Some(format!("{}> ", name_of(color, self.say))),
            _ => Some("> ".into()),
        }
    }

    /// How far the work has come that it waits for.
    pub fn percent(&self) -> Option<u8> {
        let jobs = &self.cx.jobs;
        self.review
            .as_ref()
            .map(TextReview::percent)
            .or(jobs.percent(Lane::Move))
            .or(jobs.percent(Lane::Hint))
    }

    /// The last words, if there are any moves to give.
    pub fn transcript(&self) -> Option<String> {
        let game = self.current.game();
        (!game.moves().is_empty()).then(|| format!("{}{game}", self.say.transcript()))
    }

    /// Does what the player has typed.
    pub fn type_line(&mut self, line: &str, now: Now) -> Vec<Output> {
        self.step(now, |game| game.obey(line))
    }

    /// Takes in news of a job.
    pub fn hear(&mut self, reply: Reply, now: Now) -> Vec<Output> {
        let Some((lane, news)) = self.cx.jobs.accept(reply) else { return Vec::new() };
        let Some(answer) = news.answer().filter(|_| !self.cx.jobs.is_running(lane)) else {
            return Vec::new();
        };
        self.step(now, |game| match answer {
            Ok(answer) => game.take_answer(lane, answer),
            Err(cause) if lane == Lane::Move => {
                game.outputs.push(Output::Fail(cause.text(game.say)))
            }
            Err(cause) => {
                game.review.take().into_iter().for_each(|review| review.stop(&mut game.cx));
                game.tell(cause.text(game.say));
            }
        })
    }

    /// Does `work`, goes on until a job or a line is needed, and says what has to be said.
    fn step(&mut self, now: Now, work: impl FnOnce(&mut Self)) -> Vec<Output> {
        let (say, id, was_at_stake) =
            (self.say, self.current.entry.id().clone(), self.current.entry.is_at_stake());
        self.cx.now = now;
        work(self);
        if let Status::Passing(color) = self.current.referee.status() {
            self.tell(say.passes(name_of(color, say)));
            self.apply(Command::Pass);
        }
        self.current.ask_engine(&mut self.cx);
        let entry = &self.current.entry;
        self.tell_if(
            was_at_stake && *entry.id() == id && entry.is_helped(),
            Language::stopped_counting,
        );
        self.keep();
        if self.current.is_over() && !self.current.has_human() {
            self.outputs.push(Output::Quit);
        } else if !matches!(self.outputs.last(), Some(Output::Quit)) {
            self.tell_if(
                self.current.is_over() && self.percent().is_none(),
                Language::type_to_play_again,
            );
        }
        self.cx
            .take_effects()
            .into_iter()
            .map(Output::Effect)
            .chain(self.outputs.drain(..))
            .collect()
    }

    /// A failure does not stop the game, and is told once.
    fn keep(&mut self) {
        let failure = self.current.keep(&self.cx).err().or(self.cx.library_error.take());
        if !std::mem::replace(&mut self.is_failure_told, failure.is_some()) {
            let (say, own) = (self.say, self.cx.library.location(self.current.entry.id()));
            let words = |error: Error| {
                if error.location == own { say.not_kept(error) } else { say.library_error(&error) }
            };
            self.outputs.extend(failure.map(words).map(Output::Say));
        }
        self.cx
            .library
            .take_set_aside()
            .into_iter()
            .for_each(|path| self.tell(self.say.set_aside(path)));
    }

    fn obey(&mut self, line: &str) {
        // Chinese keyboards type full-width letters.
        let (say, request) = (self.say, plain_characters(line));
        let (verb, name) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (request.as_str(), request.replace(' ', "").parse()) {
            _ if ["save", "保存"].contains(&plain_characters(verb).as_str()) => self.save(name),
            (_, Ok(Move::Place(square))) => self.apply(Command::Place(square)),
            (_, Ok(Move::Pass)) => self.apply(Command::Pass),
            ("undo" | "u" | "悔棋", _) => self.apply(Command::Undo),
            ("redo" | "r" | "重做", _) => self.apply(Command::Redo),
            ("resign" | "认输", _) => self.apply(Command::Resign),
            ("new" | "restart" | "n" | "新局", _) => {
                let start = Game::new(self.current.game().start());
                self.current = CurrentGame::begin(start, self.current.setup, &mut self.cx);
                self.introduce();
            }
            ("hint" | "h" | "提示", _) if self.current.can_hint() => {
                self.current.ask_hint(Goal::Value, &mut self.cx)
            }
            ("hint" | "h" | "提示", _) => self.tell(say.refusal(IllegalMove::GameOver)),
            ("review" | "复盘", _) => {
                self.review =
                    TextReview::start(&mut self.current, &mut self.cx, say, &mut self.outputs)
            }
            ("help" | "?" | "帮助", _) => {
                self.tell(format!("{}\n{}", say.rules(), say.typing_help()))
            }
            ("quit" | "q" | "exit" | "退出", _) => self.outputs.push(Output::Quit),
            ("", _) => self.tell(say.typing_help()),
            _ => self.tell(format!("{}\n{}", say.not_understood(), say.typing_help())),
        }
    }

    fn take_answer(&mut self, lane: Lane, answer: Answer) {
        let say = self.say;
        match (lane, answer) {
            (Lane::Move, Answer::Searched(report)) => {
                let answer = best_square(&report).and_then(|square| self.current.answer(square));
                let Some(command @ Command::Answer(_, square)) = answer else {
                    return;
                };
                self.tell(say.plays(name_of(report.position.mover(), say), square));
                self.apply(command);
            }
            (Lane::Hint, Answer::Searched(report)) => {
                let best = report.moves.first().and_then(|best| {
                    Some(say.hint_with_value(
                        best.mv,
                        best.appraisal?.to_string().replace("book", &say.book()),
                    ))
                });
                self.outputs.extend(best.map(Output::Say));
            }
            (lane, answer) => {
                let review = self.review.take();
                self.review =
                    review.and_then(|own| own.hear(lane, answer, &mut self.cx, &mut self.outputs));
            }
        }
    }

    fn apply(&mut self, command: Command) {
        match self.current.apply(command, &mut self.cx) {
            Ok(()) => self.outputs.extend(Output::of(&self.current, self.cx.now.uptime, self.say)),
            Err(refused) => self.tell(self.say.refusal(refused)),
        }
    }

    fn introduce(&mut self) {
        if let Opponent::Matched(level) = self.current.entry.opponent() {
            self.tell(self.say.matched_level(level));
        }
        self.outputs.extend(Output::of(&self.current, self.cx.now.uptime, self.say));
    }

    /// People type a name here as they would for a shell, with quotes.
    fn save(&mut self, name: &str) {
        let (name, entry) = (name.trim().trim_matches(['"', '\'']), &self.current.entry);
        if let Some(format) = Format::of_path(name.as_ref()) {
            let text = format.write(entry.record());
            return self.outputs.push(Output::Save {
                name: name.into(),
                text,
                game: entry.id().clone(),
            });
        }
        let (id, library) = (entry.id(), &self.cx.library);
        if self.cx.library.load(id).is_ok_and(|kept| kept.is_some()) && !self.is_failure_told {
            self.tell(self.say.kept_in(library.location(id)));
        }
        self.tell(self.say.how_to_save());
    }

    fn tell(&mut self, text: String) {
        self.outputs.push(Output::Say(text));
    }

    fn tell_if(&mut self, condition: bool, words: fn(Language) -> String) {
        self.outputs.extend(condition.then(|| Output::Say(words(self.say))));
    }
}
