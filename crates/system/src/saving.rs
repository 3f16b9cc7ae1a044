//! Writing one game to a file that the user has named.

use std::path::{Path, PathBuf};

use outflank_application::action::{Action, Saved};
use outflank_application::settings::SaveFormat;
use outflank_library::Cause;
use outflank_records::{Collection, Format, ReadError, Record};

use crate::folder::why_unwritten;

/// A game that waits for the name of its file.
#[derive(Clone, Debug)]
pub struct Saving {
    /// The game.
    pub record: Record,
    /// The one that was chosen.
    pub format: SaveFormat,
    /// The files that have been opened, which people save over expecting to keep the rest.
    pub opened: Vec<PathBuf>,
}

impl Saving {
    /// Writes the game under the name that the user gave, and says what came of it.
    pub fn save(&self, path: PathBuf) -> Action {
        let path = self.complete(path);
        let saved = self.write(&path);
        Action::Saved(path, saved)
    }

    /// Adds the extension to a bare name, unless that leads to a file that the dialog did not ask
    /// about replacing.
    fn complete(&self, path: PathBuf) -> PathBuf {
        let longer = path.with_extension(self.format.extension());
        let is_free = |path: &Path| path.symlink_metadata().is_err();
        if path.extension().is_none() && is_free(&path) && is_free(&longer) { longer } else { path }
    }

    /// An extension that names a format overrules the chosen one, so that no name lies.
    fn write(&self, path: &Path) -> Result<Saved, Cause> {
        let format = Format::of_path(path).unwrap_or(self.format.into());
        let text = format.write(&self.record);
        let keeps_original = self.would_destroy(path, &text);
        let mut original = None;
        // The copy is made only once the file is known to be writable.
        let written = outflank_records::save_with(path, |file| {
            file.write_all(text.as_bytes())?;
            original = keeps_original.then(|| outflank_records::keep_original(path)).transpose()?;
            Ok(())
        });
        written.map_err(|error| why_unwritten(path, &error))?;
        Ok(Saved { omissions: format.omissions(&self.record), original })
    }

    /// Whether `text` would replace several games, or lacks something of a file that was opened.
    fn would_destroy(&self, path: &Path, text: &str) -> bool {
        if !path.is_file() {
            return false;
        }
        let old = match outflank_records::open(path) {
            Ok(old) => old,
            // One that is too large, or that another program holds, may have any number of games.
            Err(error) => return error != ReadError::NoGame,
        };
        let real_path = path.canonicalize().ok();
        let was_opened = self.opened.iter().any(|file| file.canonicalize().ok() == real_path);
        let keeps_all =
            || outflank_records::read(text.as_bytes()).is_ok_and(|new| covers(&new, &old));
        old.games.len() > 1 || (was_opened && !keeps_all())
    }
}

/// Whether `new` is the one game of `old`, perhaps with more moves, notes or names.
fn covers(new: &Collection, old: &Collection) -> bool {
    let ([Ok(after)], [Ok(before)]) = (new.games.as_slice(), old.games.as_slice()) else {
        return false;
    };
    old.omissions.is_empty()
        && old.unread.is_empty()
        && after.game.start() == before.game.start()
        && after.game.moves().starts_with(before.game.moves())
        && (before.result.is_none() || before.final_result() == after.final_result())
        && after.whole_tree().covers(&before.tree)
        && before
            .details()
            .into_iter()
            .zip(after.details())
            .all(|(old, new)| old.is_none() || old == new)
}
