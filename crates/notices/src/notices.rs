//! The text: each licence file once, under the crates that bear it.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use spdx::{Expression, ParseMode};

use crate::linked::Crate;

const PREFACE: &str = "\
This download has other people's code built into it: Rust's standard library, by The Rust Project
Contributors (MIT OR Apache-2.0), and the crates below. A crate that comes without a licence file
is given its licence's standard text, and its authors hold the copyright.
";

/// How the name of a licence's file or folder begins.
const NAMES: [&str; 5] = ["licen", "copying", "copyright", "notice", "unlicense"];

/// What a crate builds in, and its own files do not mention.
const UNMENTIONED: [(&str, &str); 1] = [(
    "sctk-adwaita",
    "The font Cantarell is Copyright 2009-2011 Understanding Limited and 2010-2011 Jakub Steiner,\n\
     under the SIL Open Font License in OFL.txt.",
)];

/// Fails for a crate whose licence would be missing.
pub fn of(crates: &[Crate]) -> Result<String> {
    let mut text = format!("{PREFACE}\n");
    let mut bearers = BTreeMap::<String, Vec<&str>>::new();
    for Crate { name, version, license, authors, manifest_path, .. } in crates {
        let license = license.as_deref().unwrap_or("see its text");
        let by = authors.iter().map(|author| format!(", {author}")).collect::<String>();
        writeln!(text, "{name} {version} ({license}){by}")?;
        let folder = manifest_path.parent().context("a manifest is in a folder")?;
        let mut licences = own_texts(folder)?;
        if licences.is_empty() {
            licences = standard_texts(license).with_context(|| format!("the licence of {name}"))?;
        }
        licences.extend(UNMENTIONED.iter().filter(|own| own.0 == name).map(|own| own.1.into()));
        licences.into_iter().for_each(|licence| bearers.entry(licence).or_default().push(name));
    }
    for (licence, names) in bearers {
        write!(text, "\n{:=<79}\n{}\n\n{licence}\n", "", names.join(", "))?;
    }
    Ok(text)
}

fn standard_texts(license: &str) -> Result<Vec<String>> {
    let expression = Expression::parse_mode(license, ParseMode::LAX)?;
    let ids = expression.requirements().map(|own| own.req.license.id());
    ids.map(|id| Ok(id.context("it has no standard text")?.text().trim_end().into())).collect()
}

fn own_texts(folder: &Path) -> Result<Vec<String>> {
    let is_licence = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        NAMES.iter().any(|start| name.starts_with(start))
    };
    let mut files = Vec::new();
    for path in entries(folder)?.into_iter().filter(is_licence) {
        files.extend(if path.is_dir() { entries(&path)? } else { vec![path] });
    }
    let read = |file| Ok(String::from_utf8_lossy(&fs::read(file)?).trim_end().replace('\r', ""));
    files.into_iter().map(read).collect()
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn published(root: &Path, name: &str, license: &str, file: &str) -> Crate {
        let manifest_path = root.join(name).join("Cargo.toml");
        let file = manifest_path.with_file_name(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "Copyright them\r\n").unwrap();
        Crate {
            name: name.into(),
            license: Some(license.into()),
            manifest_path,
            ..Crate::default()
        }
    }

    #[test]
    fn a_text_stands_once_under_all_that_bear_it() {
        let root = tempfile::tempdir().unwrap();
        let a = published(root.path(), "a", "Zlib", "LICENSE.md");
        let b = published(root.path(), "b", "ISC", "Licenses/ISC.txt");
        assert!(of(&[a, b]).unwrap().ends_with("=\na, b\n\nCopyright them\n"));
    }

    #[test]
    fn a_crate_without_a_file_gets_the_standard_texts_or_is_refused() {
        let root = tempfile::tempdir().unwrap();
        let notices = |license| of(&[published(root.path(), "a", license, "README")]);
        let text = notices("MIT AND BSL-1.0").unwrap();
        assert!(text.contains("MIT License") && text.contains("Boost Software License"));
        assert!(notices("LicenseRef-their-own").is_err());
    }
}
