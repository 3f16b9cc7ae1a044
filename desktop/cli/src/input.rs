//! The INPUT argument: a transcript, a board, a file or standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use outflank_core::{Game, TranscriptError};

const MAX_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Input {
    /// A transcript (f5d6c3), a board with its side to move, a file, or - for standard input
    /// [default: the start]
    #[arg(value_name = "INPUT")]
    words: Vec<OsString>,
}

/// Puts a space before a board that begins with empty squares, or it would be taken for a flag.
pub fn shield_board(argument: OsString) -> OsString {
    let is_board = |text: &str| {
        let squares = text.chars().take_while(|c| "-XOxo*. ".contains(*c)).count();
        text.starts_with('-') && squares >= 8
    };
    match argument.to_str() {
        Some(text) if is_board(text) => format!(" {text}").into(),
        _ => argument,
    }
}

impl Input {
    pub fn is_stdin(&self) -> bool {
        self.words == ["-"]
    }

    pub fn game(&self) -> anyhow::Result<Game> {
        if self.is_stdin() {
            return read_game(io::stdin()).context("standard input");
        }
        let typed = self.words.join(" ".as_ref());
        let path = Path::new(&typed);
        let game = typed.to_string_lossy().parse::<Game>();
        let is_no_game = matches!(game, Err(TranscriptError::NotAMove { .. }));
        if path.exists() || (is_no_game && path.extension().is_some() && self.words.len() == 1) {
            let game = File::open(path).map_err(Into::into).and_then(read_game);
            return game.with_context(|| path.display().to_string());
        }
        Ok(game?)
    }
}

fn read_game(source: impl Read) -> anyhow::Result<Game> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "the input is larger than the limit of 1 MiB");
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let is_title = |line: &&str| match line.parse::<Game>() {
        Ok(game) => game == Game::default(),
        Err(error) => matches!(error, TranscriptError::NotAMove { number: 1, .. }),
    };
    let lines: Vec<&str> = text.split(['\r', '\n']).skip_while(is_title).collect();
    if lines.is_empty() {
        bail!("no transcript or board was found");
    }
    Ok(lines.join("\n").parse()?)
}
