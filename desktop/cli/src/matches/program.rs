//! Another program, spoken to in GTP. It is sent no passes, since some engines refuse them.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail};
use outflank_core::{Color, Position, Square};

use super::player::{Forfeit, Player};
use crate::lines::{Line, read_line};

/// Starting up is not a move, so it is allowed this long even under a shorter limit.
const STARTUP_TIME: Duration = Duration::from_secs(10);
const TIME_TO_QUIT: Duration = Duration::from_millis(300);

pub struct Program {
    command: Vec<String>,
    /// Dropped after a fault, so that a late or stray reply cannot spoil the next game.
    process: Option<Process>,
    limit: Duration,
}

struct Process {
    child: Child,
    /// The first line of each reply.
    replies: Receiver<String>,
}

impl Process {
    fn spawn(command: &[String]) -> io::Result<Self> {
        let mut child = Command::new(&command[0])
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut output = BufReader::new(child.stdout.take().expect("it was piped"));
        let (sender, replies) = mpsc::sync_channel(1);
        let process = Self { child, replies };
        thread::Builder::new().spawn(move || {
            while let Ok(Some(line)) = read_line(&mut output) {
                if let Line::Text(line) = line
                    && line.starts_with(['=', '?'])
                    && sender.send(line).is_err()
                {
                    return;
                }
            }
        })?;
        Ok(process)
    }

    fn ask(&mut self, request: &str, limit: Duration) -> Result<String, RecvTimeoutError> {
        let input = self.child.stdin.as_mut().expect("it was piped");
        input
            .write_all(format!("{request}\n").as_bytes())
            .map_err(|_| RecvTimeoutError::Disconnected)?;
        self.replies.recv_timeout(limit)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.ask("quit", TIME_TO_QUIT).is_ok() {
            // Its output closes as it ends, which cuts this wait short.
            drop(self.replies.recv_timeout(TIME_TO_QUIT));
        }
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}

impl Program {
    /// Fails unless the program starts and answers, since then a match would say nothing about it.
    pub fn start(command: Vec<String>) -> anyhow::Result<Self> {
        let name = command.join(" ");
        let process =
            Process::spawn(&command).with_context(|| format!("cannot start {}", command[0]))?;
        let mut program = Self { command, process: Some(process), limit: STARTUP_TIME };
        match program.exchange("protocol_version") {
            Ok(_) => Ok(program),
            Err(why) => bail!("{name} {why}. A bot answers every command, and flushes each answer"),
        }
    }

    /// The whole reply, which begins with `=` or `?`.
    fn exchange(&mut self, request: &str) -> Result<String, Forfeit> {
        let process = self.process.take().map_or_else(|| Process::spawn(&self.command), Ok);
        let mut process =
            process.map_err(|error| format!("could not be started again: {error}"))?;
        let reply = process.ask(request, self.limit).map_err(|error| match error {
            RecvTimeoutError::Timeout => format!(
                "did not answer `{request}` within {} (only a line that begins with = or ? counts)",
                humantime::format_duration(self.limit)
            ),
            RecvTimeoutError::Disconnected => {
                format!("crashed or quit before answering `{request}`")
            }
        })?;
        self.process = Some(process);
        Ok(reply)
    }

    fn ask(&mut self, request: &str) -> Result<String, Forfeit> {
        let reply = self.exchange(request)?;
        let text = reply
            .strip_prefix('=')
            .ok_or_else(|| format!("refused `{request}`: {}", excerpt(&reply)))?;
        Ok(text.trim().into())
    }
}

impl Player for Program {
    fn begin(&mut self, _seed: u64, limit: Duration) -> Result<(), Forfeit> {
        self.limit = limit.max(STARTUP_TIME);
        // Not every engine knows these two, and one that does not may refuse them.
        self.exchange("set_game Othello")?;
        self.exchange("boardsize 8")?;
        self.ask("clear_board")?;
        self.limit = limit;
        Ok(())
    }

    fn observe(&mut self, color: Color, square: Square) -> Result<(), Forfeit> {
        self.ask(&format!("play {color} {square}").to_lowercase()).map(drop)
    }

    fn choose(&mut self, position: Position) -> Result<Square, Forfeit> {
        let reply = self.ask(&format!("genmove {}", position.mover()).to_lowercase())?;
        reply.parse().map_err(|_| match reply.to_lowercase().as_str() {
            "resign" => "resigned".into(),
            "pass" => "passed although it had a move".into(),
            _ => format!("answered {} in place of a square", excerpt(&reply)),
        })
    }

    fn recover(&mut self) {
        self.process = None;
    }
}

/// Quoted and escaped, so that another program's output stays text.
fn excerpt(reply: &str) -> String {
    format!("{:?}", reply.chars().take(60).collect::<String>())
}
