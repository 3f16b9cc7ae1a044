//! Files, and telling which format one is in.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::{Collection, MAX_BYTES, Omission, ReadError, json, pgn, properties, text, wthor};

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

type Reader = fn(&str, &mut Collection) -> Result<(), ReadError>;

fn parse(bytes: &[u8], path: Option<&Path>) -> Result<Collection, ReadError> {
    let mut collection = Collection::default();
    if wthor::is_wthor(bytes) {
        wthor::read(bytes, path, &mut collection)?;
    } else {
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        collection.omissions.extend(is_damaged.then_some(Omission::Characters));
        // Whichever format's opening comes first decides; what stands before it is plain text.
        let openings: [(Option<usize>, Reader); 3] = [
            (pgn::find_start(&text), pgn::read),
            (properties::find_start(&text), properties::read),
            (json::find_start(&text), json::read),
        ];
        let found = openings.into_iter().filter_map(|(start, read)| Some((start?, read)));
        let (start, read) = found.min_by_key(|found| found.0).unwrap_or((0, text::read));
        text::read(&text[..start], &mut collection)?;
        read(&text[start..], &mut collection)?;
    }
    if collection.games.is_empty() { Err(ReadError::NoGame) } else { Ok(collection) }
}

/// Each line with its offset, whichever characters end it.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split(['\r', '\n'])
        .scan(0, |next, line| Some((std::mem::replace(next, *next + line.len() + 1), line)))
}
