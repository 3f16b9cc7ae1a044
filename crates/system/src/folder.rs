//! The library's documents as files.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use outflank_library::{Cause, Error, Store};

/// The largest document is a schedule, whose cards take about a hundred bytes each.
const MAX_BYTES: u64 = 64 << 20;
const LOCK: &str = ".library-lock";

/// A [`Store`] of files. Each is replaced whole or not at all, whatever becomes of the program.
#[derive(Debug)]
pub struct Folder {
    data: PathBuf,
    /// Where the window's documents are, which are the ones in TOML.
    settings: PathBuf,
    claim: Option<File>,
}

impl Folder {
    /// `OUTFLANK_HOME` if that names a folder, and otherwise the user's for data and for settings.
    pub fn usual() -> Self {
        let named = std::env::var_os("OUTFLANK_HOME").filter(|home| !home.is_empty());
        match (named, etcetera::choose_base_strategy()) {
            (None, Ok(user)) => Self {
                settings: user.config_dir().join("outflank"),
                ..Self::at(user.data_dir().join("outflank"))
            },
            (named, _) => Self::at(named.unwrap_or(".outflank".into())),
        }
    }

    /// The documents under `home`. What a killed program has left half written there is removed.
    pub fn at(home: impl Into<PathBuf>) -> Self {
        let data = home.into();
        let folder = Self { settings: data.clone(), data, claim: None };
        let all = || {
            [leftovers(&folder.data, "json"), leftovers(&folder.data.join("games"), "json")]
                .concat()
        };
        // With the lock, none of them is one that is being written.
        if !all().is_empty()
            && let Ok(_lock) = folder.lock()
        {
            all().iter().for_each(|path| drop(fs::remove_file(path)));
        }
        folder
    }

    /// Makes the window's documents this program's until it ends, and says whether they were free.
    pub fn claim_settings(&mut self) -> Result<bool, Error> {
        let file = lock_file(&self.settings, "lock");
        match file.map_err(TryLockError::Error).and_then(|file| file.try_lock().map(|()| file)) {
            Ok(file) => self.claim = Some(file),
            Err(TryLockError::WouldBlock) => return Ok(false),
            Err(TryLockError::Error(error)) => {
                return Err(Error {
                    location: self.settings.display().to_string(),
                    cause: error.into(),
                });
            }
        }
        leftovers(&self.settings, "toml").iter().for_each(|path| drop(fs::remove_file(path)));
        Ok(true)
    }

    /// The games of the library at `home`, if one is there.
    pub fn games_of(home: &Path) -> Option<PathBuf> {
        Some(home.join("games")).filter(|games| games.is_dir() && home.join(LOCK).exists())
    }

    /// Where the document or folder of this name is.
    pub fn path(&self, name: &str) -> PathBuf {
        let folder =
            if name.contains(".toml") && !name.contains('/') { &self.settings } else { &self.data };
        name.split('/').fold(folder.clone(), |path, part| path.join(part))
    }
}

impl Store for Folder {
    fn read(&self, name: &str) -> Result<Option<String>, Cause> {
        let path = self.path(name);
        match File::open(&path).and_then(|file| outflank_records::read_capped(file, MAX_BYTES)) {
            Ok(bytes) => Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => Ok(None),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                Err(Cause::damaged("it is larger than 64 MiB"))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Cause> {
        let path = self.path(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        save(&path, text)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), Cause> {
        Ok(fs::rename(self.path(from), self.path(to))?)
    }

    fn remove(&self, name: &str) -> Result<(), Cause> {
        Ok(fs::remove_file(self.path(name))?)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Cause> {
        let entries: Vec<_> = match fs::read_dir(self.path(folder)).and_then(Iterator::collect) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            entries => entries?,
        };
        // Opening a pipe would wait for its other end.
        let is_file = |entry: &fs::DirEntry| {
            entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file()
        };
        Ok(entries
            .into_iter()
            .filter(is_file)
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect())
    }

    fn lock(&self) -> Result<Box<dyn Any>, Cause> {
        let file = lock_file(&self.data, LOCK)?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn location(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }
}

/// Writes a file so that a crash or a full disk leaves the old one whole.
pub fn save(path: &Path, text: &str) -> Result<(), Cause> {
    outflank_records::save(path, text).map_err(|error| why_unwritten(path, &error))
}

/// Why the system refused to write the file at `path`.
pub fn why_unwritten(path: &Path, error: &io::Error) -> Cause {
    match error.into() {
        Cause::NoPermission if path.metadata().is_ok_and(|file| file.permissions().readonly()) => {
            Cause::ReadOnly
        }
        cause => cause,
    }
}

/// It is not emptied, since on Windows another program's lock also bars writing.
fn lock_file(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    File::options().write(true).create(true).truncate(false).open(folder.join(name))
}

/// The files such as `.match-me.json.x7Kq2a`, which were about to replace a document.
fn leftovers(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let is_leftover = |name: &str| {
        let Some((document, random)) = name.strip_prefix('.').and_then(|own| own.rsplit_once('.'))
        else {
            return false;
        };
        let is_random =
            random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_random && document.rsplit_once('.').is_some_and(|(_, own)| own == extension)
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_leftover))
        .map(|entry| entry.path())
        .collect()
}
