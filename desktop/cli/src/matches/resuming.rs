//! The flags for going on from a stopped run, and the notes that say what becomes of its games.

use std::path::PathBuf;

use outflank_experiments::{Checkpoint, Experiment, Resume, Start, StoppedRun};
use outflank_system::Folder;

use crate::output::note;

#[derive(clap::Args)]
pub struct ResumeFlags {
    /// Goes on from the run that was stopped last, or from this journal, on your word that no bot has changed
    #[arg(long, value_name = "JOURNAL", require_equals = true, overrides_with = "fresh")]
    resume: Option<Option<PathBuf>>,
    /// Begins again, and does not resume a run that was stopped
    #[arg(long)]
    fresh: bool,
}

impl ResumeFlags {
    pub fn is_asked_for(&self) -> bool {
        self.resume.is_some()
    }

    pub fn open(&self, experiment: &Experiment) -> anyhow::Result<(Checkpoint, Start)> {
        let resume = match &self.resume {
            Some(journal) => journal.clone().map_or(Resume::Latest, Resume::From),
            None if self.fresh => Resume::Never,
            None => Resume::IfUnchanged,
        };
        let folder = Folder::usual().path("experiments");
        let (checkpoint, start) = Checkpoint::open(folder, experiment, &resume)?;
        for (journal, error) in &checkpoint.unreadable {
            note(format_args!("cannot go on from {}: {error}", journal.display()));
        }
        match (start.games.len(), resume) {
            (games @ 1.., _) => {
                note(format_args!("going on after {games} games; --fresh begins again"))
            }
            (_, Resume::Latest | Resume::From(_)) => note(
                "beginning, since no games were kept with these players, flags, weights and books",
            ),
            (_, Resume::IfUnchanged) if !checkpoint.left_aside.is_empty() => {
                let who = checkpoint.unknown_player.as_deref().unwrap_or("Outflank");
                note(format_args!("beginning again, since {who} may have changed"));
            }
            _ => {}
        }
        for StoppedRun { journal, games } in &checkpoint.left_aside {
            note(format_args!(
                "a stopped run's {games} games are kept until this one is whole: --resume={} uses them",
                journal.display()
            ));
        }
        Ok((checkpoint, start))
    }

    /// Closes the checkpoint of a run that has played so many games, and says how to go on.
    pub fn way_on(&self, checkpoint: Checkpoint, played: usize) -> String {
        let is_unasked = !self.fresh && checkpoint.unknown_player.is_none();
        let flag = if is_unasked || self.is_asked_for() { "" } else { " with --resume" };
        match checkpoint.keep() {
            0 => "no games are kept to go on from".into(),
            kept if kept < played => {
                format!("the same command{flag} goes on from the {kept} that could be kept")
            }
            _ => format!("the same command{flag} goes on from there"),
        }
    }
}
