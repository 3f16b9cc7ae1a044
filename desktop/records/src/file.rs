//! Reading and writing whole files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::detect::parse;
use crate::{Collection, MAX_BYTES, ReadError};

/// Reads a file. WTHOR games get their names from the `.JOU` and `.TRN` files beside it.
pub fn open(path: &Path) -> Result<Collection, ReadError> {
    parse(&load(File::open(path)?)?, Some(path))
}

/// Reads bytes in any of the formats.
pub fn read(source: impl Read) -> Result<Collection, ReadError> {
    parse(&load(source)?, None)
}

/// Writes `text` so that a crash or a full disk leaves the old file whole.
pub fn save(path: &Path, text: &str) -> io::Result<()> {
    // A link keeps pointing at its file, and a device or a pipe is written to, not replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    if path.exists() && !path.is_file() {
        return fs::write(path, text);
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

pub(crate) fn load(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(bytes) }
}
