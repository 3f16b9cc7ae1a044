//! `outflank gtp`: the framing of the Go Text Protocol, version 2.

mod clock;
mod session;

use std::io::{self, Write};

pub use self::clock::GameClock;
use self::session::Session;
use crate::flags::EngineFlags;
use crate::lines::{Line, read_line};

/// Plays for another program, over the Go Text Protocol on standard input and output
///
/// Squares are Othello's, with a1 at the top left. Forced passes may be sent or left out.
/// Without a level or a budget it uses the game clock if there is one, and level 10 if not.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut session = Session::new(&args.engine)?;
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    while let Some(line) = read_line(&mut input)? {
        let Line::Text(line) = line else {
            write!(out, "? line too long\n\n")?;
            continue;
        };
        let line = without_noise(&line);
        let mut words = line.split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        let command = words.next();
        if id.is_none() && command.is_none() {
            continue;
        }
        let id = id.unwrap_or_default();
        let command = command.unwrap_or_default();
        match session.execute(command, &words.collect::<Vec<_>>()) {
            Ok(reply) => write!(out, "={id} {reply}\n\n")?,
            Err(failure) => write!(out, "?{id} {failure}\n\n")?,
        }
        out.flush()?;
        if command == "quit" {
            break;
        }
    }
    Ok(())
}

/// The line in lower case, without the comment and control characters that GTP ignores.
fn without_noise(line: &str) -> String {
    let text = line.chars().take_while(|&c| c != '#').filter(|&c| c == '\t' || !c.is_control());
    text.map(|c| c.to_ascii_lowercase()).collect()
}
