//! The INPUT argument: a transcript, a board, a file or standard input.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use outflank_core::{Game, TranscriptError};
use outflank_records::{Collection, Fault, Omission, ReadError, Record};

#[derive(clap::Args)]
pub struct Input {
    /// A transcript (f5d6c3), a board with its side to move, a game file, or - for standard input
    #[arg(value_name = "INPUT")]
    words: Vec<OsString>,
    /// Takes only this game of a file, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// Whether to note all that reading leaves out, and not only what could change a result.
    #[arg(skip)]
    pub tells_all: bool,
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

    pub fn is_file(&self, path: &Path) -> bool {
        let own = Path::new(&self.words.join(" ".as_ref())).canonicalize();
        own.is_ok_and(|own| path.canonicalize().is_ok_and(|path| path == own))
    }

    /// The one game that a command works on: the start, if there is no input.
    pub fn game(&self) -> anyhow::Result<Game> {
        let (source, collection) = self.read()?;
        let count = collection.games.len();
        if count > 1 && self.game.is_none() {
            writeln!(
                io::stderr(),
                "note: {source} holds {count} games; this is the first, and --game picks another"
            )?;
        }
        let (number, game) = self.chosen(&source, collection)?.swap_remove(0);
        Ok(game.with_context(|| format!("{source}: game {number}"))?.game)
    }

    /// Does `work` for every good game and reports every bad one, which is an error at the end.
    pub fn for_each_game(
        &self,
        mut work: impl FnMut(usize, Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (source, collection) = self.read()?;
        let games = self.chosen(&source, collection)?;
        let (count, mut bad) = (games.len(), 0);
        for (number, game) in games {
            match game.with_context(|| format!("{source}: game {number}")) {
                Ok(record) => work(number, record)?,
                Err(error) if count == 1 => return Err(error),
                Err(error) => {
                    writeln!(io::stderr(), "error: {error:#}")?;
                    bad += 1;
                }
            }
        }
        if bad > 0 {
            Err(anyhow!("{source}: {bad} of {count} games could not be read"))
        } else {
            Ok(())
        }
    }

    fn chosen(
        &self,
        source: &str,
        collection: Collection,
    ) -> anyhow::Result<Vec<(usize, Result<Record, Fault>)>> {
        for omission in collection
            .omissions
            .iter()
            .filter(|&&omission| self.tells_all || omission == Omission::Variations)
        {
            writeln!(io::stderr(), "note: {source}: {omission}")?;
        }
        let count = collection.games.len();
        let is_chosen = |number: usize| self.game.is_none_or(|chosen| chosen as usize == number);
        let games: Vec<_> = (1..).zip(collection.games).filter(|game| is_chosen(game.0)).collect();
        if games.is_empty() {
            bail!(
                "{source}: there is no game {}; the last is game {count}",
                self.game.unwrap_or(0)
            );
        }
        Ok(games)
    }

    /// A name for the input, and its games.
    fn read(&self) -> anyhow::Result<(String, Collection)> {
        let typed = self.words.join(" ".as_ref());
        let (path, text) = (Path::new(&typed), typed.to_string_lossy());
        let game = text.parse::<Game>();
        let is_no_game = matches!(game, Err(TranscriptError::NotAMove { .. }));
        let is_one_word = !text.contains(|c: char| c.is_whitespace() || "[{".contains(c));
        let is_like_a_file =
            is_no_game && is_one_word && (text.contains('/') || path.extension().is_some());
        let (source, read) = if self.is_stdin() {
            ("standard input".into(), outflank_records::read(io::stdin()))
        } else if path.exists() || is_like_a_file {
            (path.display().to_string(), outflank_records::open(path))
        } else {
            let read = outflank_records::read(text.as_bytes());
            let mut typed = Collection::default();
            typed.games.push(game.map(Record::from).map_err(Fault::from));
            let is_plain =
                typed.games[0].is_ok() || is_one_word || matches!(read, Err(ReadError::NoGame));
            let source = if is_no_game && is_one_word {
                "the input, which names no file"
            } else {
                "the input"
            };
            (source.into(), if is_plain { Ok(typed) } else { read })
        };
        read.with_context(|| source.clone()).map(|collection| (source, collection))
    }
}
