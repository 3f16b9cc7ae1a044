//! Reading commands a line at a time, in bounded memory.

use std::io::{self, BufRead, Read};

/// Far above the longest command, which is a whole game on one line.
pub const MAX_LINE_BYTES: usize = 64 << 10;

pub enum Line {
    Text(String),
    /// The start of a line over [`MAX_LINE_BYTES`]. The rest has been skipped.
    TooLong(String),
}

/// The next line without its line break, or `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0.trim().to_owned();
    if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong(text)));
    }
    Ok(Some(Line::Text(text)))
}
