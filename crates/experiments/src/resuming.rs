//! Which stopped run an experiment goes on from, and keeping its games for the next.
//!
//! Each run has a journal of its own, so beginning again destroys nothing. All the journals of an
//! experiment stay until one of its runs is whole.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, ensure};
use outflank_arena::Played;
use outflank_engine::fresh_seed;

use crate::experiment::{Experiment, Start};
use crate::fingerprint::Fingerprint;
use crate::journal::{GameLine, Header, Journal};

/// When to go on from a stopped run of the same experiment.
#[derive(Clone, Debug, PartialEq)]
pub enum Resume {
    Never,
    /// From the latest, if every player is known to be as it was.
    IfUnchanged,
    /// From the latest, on the user's word.
    Latest,
    /// From this journal, on the user's word.
    From(PathBuf),
}

/// A stopped run that is not being resumed.
#[derive(Debug)]
pub struct StoppedRun {
    pub journal: PathBuf,
    pub games: usize,
}

/// Keeps the games of a run as they end.
#[derive(Debug)]
pub struct Checkpoint {
    /// The latest first.
    pub left_aside: Vec<StoppedRun>,
    /// The journals of this experiment that could not be opened, and why.
    pub unreadable: Vec<(PathBuf, io::Error)>,
    /// A player that cannot be known to stay the same, so that no run is resumed unasked.
    pub unknown_player: Option<String>,
    folder: PathBuf,
    fingerprint: Fingerprint,
    seed: u64,
    /// It is made when there is a game for it.
    journal: Option<Journal>,
    kept: usize,
}

impl Checkpoint {
    /// Looks in `folder` for stopped runs. Fails only if a journal that is named cannot be used.
    pub fn open(
        folder: PathBuf,
        experiment: &Experiment,
        resume: &Resume,
    ) -> anyhow::Result<(Self, Start)> {
        let mut start = experiment.fresh_start();
        let unknown = experiment.design.contenders.iter().find(|own| !own.profile.is_complete());
        let mut own = Self {
            left_aside: Vec::new(),
            unreadable: Vec::new(),
            unknown_player: unknown.map(|player| player.name.clone()),
            folder,
            fingerprint: Fingerprint::of(experiment),
            seed: start.seed,
            journal: None,
            kept: 0,
        };
        let named = match resume {
            Resume::From(path) => Some(own.named(path).context(path.display().to_string())?),
            _ => None,
        };
        // One that is open cannot be opened again, so the named one is not among these.
        let mut stopped = own.stopped_runs().into_iter().peekable();
        let latest = stopped.next_if(|(journal, _)| match resume {
            Resume::IfUnchanged => {
                unknown.is_none() && journal.header.fingerprint == Some(own.fingerprint)
            }
            _ => *resume == Resume::Latest,
        });
        if let Some((journal, lines)) = named.or(latest) {
            start = replay(experiment, journal.header.seed, lines);
            (own.kept, own.journal) = (start.games.len(), Some(journal));
        }
        own.left_aside = stopped
            .map(|(journal, lines)| StoppedRun { journal: journal.path, games: lines.len() })
            .collect();
        Ok((own, start))
    }

    fn named(&self, path: &Path) -> anyhow::Result<(Journal, Vec<GameLine>)> {
        let (journal, lines) = Journal::open(path)?;
        let is_ours = |theirs: Fingerprint| theirs.experiment == self.fingerprint.experiment;
        ensure!(
            journal.header.fingerprint.is_none_or(is_ours),
            "its games were played with other players, flags, weights or books"
        );
        Ok((journal, lines))
    }

    fn prefix(&self) -> String {
        format!("{:016x}-", self.fingerprint.experiment)
    }

    /// The latest first. Those that are running, or cannot be read, are left alone.
    fn stopped_runs(&mut self) -> Vec<(Journal, Vec<GameLine>)> {
        let mut files: Vec<_> = match fs::read_dir(&self.folder).and_then(Iterator::collect) {
            Ok(files) => files,
            Err(error) => {
                let failure = self.folder.is_dir().then(|| (self.folder.clone(), error));
                self.unreadable.extend(failure);
                return Vec::new();
            }
        };
        let is_ours = |name: &str| name.starts_with(&self.prefix()) && name.ends_with(".jsonl");
        files.retain(|file: &fs::DirEntry| file.file_name().to_str().is_some_and(is_ours));
        files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|of| of.modified()).ok()));
        let mut runs = Vec::new();
        for path in files.iter().map(fs::DirEntry::path) {
            match Journal::open(&path) {
                Ok(run) => runs.extend(Some(run).filter(|(_, games)| !games.is_empty())),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                Err(error) => self.unreadable.push((path, error)),
            }
        }
        runs
    }

    pub fn add(&mut self, pairing: usize, played: &Played) -> anyhow::Result<()> {
        self.try_add(pairing, played).with_context(|| self.folder.display().to_string())
    }

    fn try_add(&mut self, pairing: usize, played: &Played) -> io::Result<()> {
        let journal = match self.journal.take() {
            Some(journal) => journal,
            None => {
                fs::create_dir_all(&self.folder)?;
                let path = self.folder.join(format!("{}{:08x}.jsonl", self.prefix(), fresh_seed()));
                Journal::create(path, Header::new(self.seed, self.fingerprint))?
            }
        };
        self.journal.insert(journal).add(pairing, played).map(|()| self.kept += 1)
    }

    /// For a run that may be resumed: how many of its games are safe on the disk.
    pub fn keep(self) -> usize {
        self.journal.filter(|journal| journal.sync().is_ok()).map_or(0, |_| self.kept)
    }

    /// For a run whose results are safe: deletes its journal, and those that it left aside.
    pub fn discard(mut self) -> anyhow::Result<()> {
        let aside = self.left_aside.iter().filter_map(|run| Journal::open(&run.journal).ok());
        let mut journals = self.journal.take().into_iter().chain(aside.map(|(journal, _)| journal));
        journals.try_for_each(Journal::delete).with_context(|| self.folder.display().to_string())
    }
}

fn replay(experiment: &Experiment, seed: u64, lines: Vec<GameLine>) -> Start {
    let needed = lines.iter().map(|line| line.index.saturating_add(1)).max().unwrap_or(0);
    let fixtures: Vec<_> = experiment.fixtures(seed).take(needed).collect();
    let lines = lines.into_iter().filter(|line| line.pairing < experiment.design.matches());
    let games = lines.filter_map(|line| {
        let (pairing, fixture) = (line.pairing, fixtures.get(line.index)?);
        Some((pairing, line.replay(fixture)?))
    });
    Start { seed, games: games.collect() }
}
