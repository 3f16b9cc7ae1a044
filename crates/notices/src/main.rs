//! Prints the licence notices of all that is built into a download.
//!
//! Its arguments are those of the download's `cargo build`, such as `--package`, `--features` and
//! `--target`.

mod linked;
mod notices;

use std::io::{self, Write};

fn main() -> anyhow::Result<()> {
    let build: Vec<String> = std::env::args().skip(1).collect();
    let text = notices::of(&linked::crates(&build)?)?;
    Ok(io::stdout().write_all(text.as_bytes())?)
}
