//! `outflank gtp`: the framing of the Go Text Protocol, version 2.

mod session;

use std::io::{self, BufRead, Write};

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
    serve(args, io::stdin().lock(), io::stdout().lock())
}

pub fn serve(args: &Args, mut input: impl BufRead, mut out: impl Write) -> anyhow::Result<()> {
    let mut session = Session::new(&args.engine)?;
    while let Some(line) = read_line(&mut input)? {
        let (text, is_whole) = match &line {
            Line::Text(text) => (text, true),
            Line::TooLong(start) => (start, start.contains('#')),
        };
        let text = without_noise(text);
        let mut words = text.split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        let command = words.next();
        if id.is_none() && command.is_none() && is_whole {
            continue;
        }
        let id = id.unwrap_or_default();
        let command = command.unwrap_or_default().to_ascii_lowercase();
        let arguments: Vec<_> = words.collect();
        let reply =
            if is_whole { session.execute(&command, &arguments) } else { Err("line too long") };
        match &reply {
            Ok(text) => write!(out, "={id} {text}\n\n")?,
            Err(failure) => write!(out, "?{id} {failure}\n\n")?,
        }
        out.flush()?;
        if command == "quit" && reply.is_ok() {
            break;
        }
    }
    Ok(())
}

/// The line without the comment and control characters that GTP ignores.
fn without_noise(line: &str) -> String {
    line.chars().take_while(|&c| c != '#').filter(|&c| c == '\t' || !c.is_control()).collect()
}
