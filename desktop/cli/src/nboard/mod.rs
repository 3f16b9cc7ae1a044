//! `outflank nboard`: the NBoard protocol, version 2.

mod clocks;
mod inbox;
mod session;

use std::io::{self, BufRead, BufReader, Write};

use self::inbox::Inbox;
use self::session::Session;
use crate::flags::EngineFlags;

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
    serve(args, BufReader::new(io::stdin()), io::stdout().lock())
}

pub fn serve(
    args: &Args,
    input: impl BufRead + Send + 'static,
    out: impl Write,
) -> anyhow::Result<()> {
    let inbox = Inbox::open(input)?;
    let mut session = Session::new(&args.engine, inbox.interruptions(), out)?;
    for line in inbox.take_while(|line| line != "quit") {
        session.answer(&line)?;
    }
    Ok(())
}
