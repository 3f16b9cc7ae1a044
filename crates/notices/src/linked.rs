//! Asking Cargo which crates a build links.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use serde::Deserialize;

/// A package, as `cargo metadata` describes it.
#[derive(Default, Deserialize)]
pub struct Crate {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    pub authors: Vec<String>,
    pub manifest_path: PathBuf,
    /// Ours have none.
    pub source: Option<String>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

/// Other people's crates in the result of `cargo build` with these arguments, in order of name.
pub fn crates(build: &[String]) -> Result<Vec<Crate>> {
    // Only the tree knows the features of one build, and only the metadata where the sources are.
    let tree = cargo("tree --locked --prefix none --edges normal,no-proc-macro", build)?;
    let linked: HashSet<(&str, &str)> =
        (tree.lines()).filter_map(|line| line.trim_end_matches(" (*)").split_once(" v")).collect();
    let metadata = cargo("metadata --locked --all-features --format-version 1", &[])?;
    let Metadata { mut packages } = serde_json::from_str(&metadata)?;
    packages.retain(|own| own.source.is_some() && linked.contains(&(&own.name, &own.version)));
    packages.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(packages)
}

fn cargo(command: &str, arguments: &[String]) -> Result<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(command.split(' ')).args(["--color", "never"]).args(arguments);
    let output = cargo.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "cargo {command} failed");
    Ok(String::from_utf8(output.stdout)?)
}
