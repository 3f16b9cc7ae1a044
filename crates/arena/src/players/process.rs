//! Another program's process and its children, whatever protocol it speaks.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use outflank_core::{Game, Position};
use outflank_gtp::{Player, Prompt};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::family::{self, Lifeline};
use crate::forfeit::Forfeit;
use crate::stopwatch::Stopwatch;

/// Starting up has the limit of a move, but never less than this.
pub const LEAST_TIME_TO_START: Duration = Duration::from_secs(10);
/// Far above the `data` that Botzone lets a bot keep.
const LONGEST_ANSWER: u64 = 1 << 20;

/// Picks the answers out of a program's output, until that ends or nobody listens.
pub type Listener = fn(BufReader<ChildStdout>, &SyncSender<String>) -> io::Result<()>;

/// Takes each line that is not blank for an answer.
pub fn plain_lines(
    mut output: BufReader<ChildStdout>,
    answers: &SyncSender<String>,
) -> io::Result<()> {
    let mut line = Vec::new();
    while output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line)? > 0 {
        if !line.trim_ascii().is_empty() {
            let text = String::from_utf8_lossy(line.trim_ascii());
            answers.send(text.into()).map_err(io::Error::other)?;
        }
        line.clear();
    }
    Ok(())
}

/// Starts a program as often as need be.
#[derive(Debug)]
pub struct Launcher {
    command: CommandWrap,
    listener: Listener,
    /// One that has read nothing yet.
    waiting: Option<Process>,
}

impl Launcher {
    /// Starts the first process at once, so that a command that cannot run is found here.
    pub fn start(mut command: Command, listener: Listener) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut command = CommandWrap::from(command);
        family::set_apart(&mut command)?;
        let mut launcher = Self { command, listener, waiting: None };
        launcher.waiting = Some(launcher.launch()?);
        Ok(launcher)
    }

    fn launch(&mut self) -> io::Result<Process> {
        let mut child = self.command.spawn()?;
        let output = BufReader::new(child.stdout().take().expect("it was piped"));
        let ((sender, answers), listener) = (mpsc::sync_channel(1), self.listener);
        let process = Process { _lifeline: family::lifeline(child.as_ref()), child, answers };
        thread::Builder::new().spawn(move || listener(output, &sender))?;
        Ok(process)
    }

    /// A process that has read nothing yet.
    pub fn take(&mut self) -> Result<Process, Forfeit> {
        (self.waiting.take().map_or_else(|| self.launch(), Ok))
            .map_err(|error| Forfeit::Broken(format!("could not be started again: {error}")))
    }

    /// Has one starting up, for the next [`take`](Self::take).
    pub fn warm_up(&mut self) -> Result<(), Forfeit> {
        self.waiting = Some(self.take()?);
        Ok(())
    }
}

/// A running program. Dropping it ends the program, and all that it has started.
#[derive(Debug)]
pub struct Process {
    child: Box<dyn ChildWrapper>,
    answers: Receiver<String>,
    _lifeline: Option<Lifeline>,
}

/// Why there is no answer.
pub enum Silence {
    Ended,
    Late,
}

impl Silence {
    /// `expected` says what a bot should have done.
    pub fn forfeit(self, limit: Duration, expected: &str) -> Forfeit {
        let limit = humantime::format_duration(limit);
        Forfeit::Broken(match self {
            Self::Ended => format!("crashed or quit before answering. {expected}"),
            Self::Late => format!("did not answer within {limit}. {expected}"),
        })
    }
}

impl Process {
    pub fn ask(
        &mut self,
        line: &str,
        limit: Duration,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<String, Silence> {
        let input = self.child.stdin().as_mut().expect("it was piped");
        input.write_all(format!("{line}\n").as_bytes()).map_err(|_| Silence::Ended)?;
        self.receive(limit, should_stop)
    }

    pub fn receive(
        &self,
        limit: Duration,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<String, Silence> {
        let stopwatch = Stopwatch::start();
        while let Some(left) = limit.checked_sub(stopwatch.read()) {
            match self.answers.recv_timeout(left.min(Stopwatch::TICK)) {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended),
                Err(RecvTimeoutError::Timeout) if should_stop() => break,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Silence::Late)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It fails if they have all ended already.
        drop(self.child.kill());
    }
}

/// Has a bot that knows no greeting play a move, to find before a match that it cannot.
pub fn try_out(bot: &mut impl Player<Error = Forfeit>, prompt: &Prompt<'_>) -> Result<(), Forfeit> {
    let (game, move_limit) = (&Game::default(), Some(limit_of(prompt).max(LEAST_TIME_TO_START)));
    bot.choose(&Prompt { game, move_limit, ..*prompt })?;
    bot.begin(0)
}

/// What it costs to print `line` in place of an answer.
pub fn misprint(line: &str, expected: &str) -> Forfeit {
    Forfeit::Broken(format!(
        "printed {}. {expected}. Any log goes to standard error",
        excerpt(line)
    ))
}

/// For a protocol that has moves, and no boards.
pub fn check_start(game: &Game) -> Result<(), Forfeit> {
    let is_usual = game.start() == Position::START;
    is_usual.then_some(()).ok_or_else(|| Forfeit::Broken("cannot be told of a set-up board".into()))
}

/// How long to wait for a move.
pub fn limit_of(prompt: &Prompt<'_>) -> Duration {
    prompt.move_limit.unwrap_or(Duration::MAX)
}

/// Quoted and escaped, so that another program's output stays text.
pub fn excerpt(reply: &str) -> String {
    format!("{:?}", reply.chars().take(60).collect::<String>())
}
