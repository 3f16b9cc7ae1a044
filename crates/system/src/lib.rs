//! What the application needs of an operating system, for the desktop app and the command line:
//! files behind its library, threads for its jobs, and the user's language.

mod bots;
mod folder;
mod saving;
mod workers;

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use outflank_application::{Environment, Language};
use outflank_library::Library;

pub use self::folder::{Folder, save};
pub use self::saving::Saving;
pub use self::workers::Workers;

/// The user's library.
pub fn library() -> Library {
    Library::new(Folder::usual()).in_zone(local_offset)
}

fn local_offset(time: Timestamp) -> Offset {
    TimeZone::system().to_offset(time)
}

/// The system's language.
pub fn language() -> Language {
    Language::of_locale(&sys_locale::get_locale().unwrap_or_default())
}

/// What an application on this machine is handed.
pub fn environment(library: Library) -> Environment {
    let (cores, seed) = (outflank_engine::cores(), outflank_engine::fresh_seed());
    let library = library.in_zone(local_offset);
    Environment { library, language: language(), cores, seed, engine: Default::default() }
}

/// A path in full, so that it can be remembered and found from anywhere.
pub fn full_path(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}
