//! Files that outlive the app. None is overwritten unless it was understood.

mod formats;

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::formats::{Preferences, SavedGame};

/// A stored game takes about a kilobyte.
const MAX_BYTES: u64 = 1 << 20;

pub trait Stored: Serialize + DeserializeOwned {
    const FILE: &str;
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// Something about storage that the player should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A file could not be read, and now has this path.
    SetAside(PathBuf),
    /// Another window owns the files.
    InUse,
    CannotSave(String),
}

#[derive(Debug)]
pub struct Store {
    folder: PathBuf,
    /// Without the lock nothing is written, so two windows cannot overwrite each other's game.
    lock: Option<File>,
    troubles: Vec<Trouble>,
}

impl Store {
    pub fn usual_folder() -> PathBuf {
        let system = || Some(etcetera::choose_base_strategy().ok()?.config_dir().join("outflank"));
        let named = std::env::var_os("OUTFLANK_HOME").map(PathBuf::from);
        named.or_else(system).unwrap_or_else(|| ".outflank".into())
    }

    pub fn open(folder: PathBuf) -> Self {
        let file = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
        let lock =
            file.map_err(TryLockError::Error).and_then(|file| file.try_lock().map(|()| file));
        let mut store = Self { folder, lock: None, troubles: Vec::new() };
        match lock {
            Ok(file) => store.lock = Some(file),
            Err(TryLockError::WouldBlock) => store.troubles.push(Trouble::InUse),
            Err(TryLockError::Error(error)) => store.cannot_save(&error),
        }
        store
    }

    pub fn troubles(&self) -> &[Trouble] {
        &self.troubles
    }

    pub fn dismiss_troubles(&mut self) {
        self.troubles.clear();
    }

    pub fn load<T: Stored>(&mut self) -> Option<T> {
        let path = self.folder.join(T::FILE);
        let content = read(&path);
        if content.is_none() && self.lock.is_some() && path.symlink_metadata().is_ok() {
            match set_aside(&path) {
                Ok(new_path) => self.troubles.push(Trouble::SetAside(new_path)),
                Err(error) => {
                    self.lock = None;
                    self.cannot_save(&error);
                }
            }
        }
        content
    }

    pub fn save<T: Stored>(&mut self, content: &T) {
        if self.lock.is_some() {
            let text = toml::to_string(&Versioned { version: T::VERSION, content });
            let path = self.folder.join(T::FILE);
            self.troubles.retain(|trouble| !matches!(trouble, Trouble::CannotSave(_)));
            if let Err(error) =
                text.map_err(io::Error::other).and_then(|text| outflank_records::save(&path, &text))
            {
                self.cannot_save(&error);
            }
        }
    }

    fn cannot_save(&mut self, error: &io::Error) {
        self.troubles.push(Trouble::CannotSave(format!("{}: {error}", self.folder.display())));
    }
}

fn read<T: Stored>(path: &Path) -> Option<T> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(MAX_BYTES + 1).read_to_end(&mut bytes).ok()?;
    let stored: Versioned<T> = toml::from_str(&encoding_rs::UTF_8.decode(&bytes).0).ok()?;
    (bytes.len() as u64 <= MAX_BYTES && stored.version == T::VERSION).then_some(stored.content)
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("unreadable-{number}.toml")));
    let unused = names.find(|name| !name.exists()).expect("the numbers do not end");
    fs::rename(path, &unused).map(|()| unused)
}
