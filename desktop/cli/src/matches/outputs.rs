//! The files that an experiment writes. Each is replaced once, by the games that were finished.

use std::io::{self, Write};
use std::iter::successors;
use std::path::{Path, PathBuf};

use anyhow::Context;
use outflank_arena::Played;
use outflank_experiments::{Contender, Results, game_columns, game_row};
use outflank_records::{save, save_with};
use tempfile::NamedTempFile;

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// CSV, with a row for each game.
    Games,
    Transcripts,
    /// CSV that sums the games up.
    Table,
    Plot,
}

pub struct Output<'a> {
    path: &'a Path,
    content: Content,
    /// The games so far, beside the file, for a match that is killed or cannot save.
    partial: Option<NamedTempFile>,
}

impl<'a> Output<'a> {
    /// Fails if the file could not be saved now. It is left as it is.
    pub fn new(path: &'a Path, content: Content) -> anyhow::Result<Self> {
        rehearse_saving(path).with_context(|| path.display().to_string())?;
        let has_games = matches!(content, Content::Games | Content::Transcripts);
        let mut output =
            Self { path, content, partial: has_games.then(|| partial_beside(path)).flatten() };
        if content == Content::Games {
            output.append(&game_columns());
        }
        Ok(output)
    }

    pub fn add(&mut self, players: [&Contender; 2], played: &Played) {
        match self.content {
            Content::Games => self.append(&game_row(players, played)),
            _ => self.append(&transcript(played)),
        }
    }

    fn append(&mut self, line: &str) {
        // It is only a spare copy, so the match goes on without it.
        self.partial.take_if(|file| file.write_all(line.as_bytes()).is_err());
    }

    pub fn save(self, results: &Results) -> anyhow::Result<()> {
        let text = match self.content {
            Content::Games | Content::Table => results.to_csv(),
            Content::Transcripts => results.games.iter().flatten().map(transcript).collect(),
            Content::Plot => results.to_svg(),
        };
        save(self.path, &text).with_context(|| {
            match self.partial.and_then(|file| file.keep().ok()) {
                Some((_, kept)) => {
                    format!("{} (its games are kept in {})", self.path.display(), kept.display())
                }
                None => self.path.display().to_string(),
            }
        })
    }
}

fn transcript(played: &Played) -> String {
    format!("{}\n", played.game)
}

/// Goes through saving as far as the first byte.
fn rehearse_saving(path: &Path) -> io::Result<()> {
    // Whoever reads a named pipe would take the rehearsal for the end.
    if path.metadata().is_ok_and(|old| !old.is_file() && !old.is_dir()) {
        return Ok(());
    }
    let mut has_opened = false;
    let rehearsal = save_with(path, |_| {
        has_opened = true;
        Err(io::ErrorKind::Other.into())
    });
    if has_opened { Ok(()) } else { rehearsal }
}

/// A new file such as `games.csv.Xy12ab.partial`, unless `path` is a link, a device or a pipe.
fn partial_beside(path: &Path) -> Option<NamedTempFile> {
    if path.symlink_metadata().is_ok_and(|old| !old.is_file()) {
        return None;
    }
    let mut prefix = path.file_name()?.to_owned();
    prefix.push(".");
    tempfile::Builder::new().prefix(&prefix).suffix(".partial").tempfile_in(path.parent()?).ok()
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_one_file(a: &Path, b: &Path) -> bool {
    if a.is_file() && b.is_file() {
        return same_file::is_same_file(a, b).unwrap_or(false);
    }
    a == b || destination(a).is_some_and(|a| Some(a) == destination(b))
}

/// Where a file would be made, after any links. Two systems take no notice of letter case.
fn destination(path: &Path) -> Option<PathBuf> {
    let target = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    // The limit is for links that go round in a circle.
    let end = successors(std::path::absolute(path).ok(), target).take(40).last()?;
    let mut name = end.file_name()?.to_owned();
    if cfg!(any(windows, target_os = "macos")) {
        name = name.to_string_lossy().to_lowercase().into();
    }
    Some(end.parent()?.canonicalize().ok()?.join(name))
}
