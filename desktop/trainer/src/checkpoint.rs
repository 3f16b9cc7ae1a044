//! The state of a course, so that it can be stopped and taken up again.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::ensure;
use atomic_write_file::AtomicWriteFile;

use crate::model::Model;

const VERSION: u64 = 1;

/// What must be the same for a course to go on from a checkpoint.
#[derive(Clone, Copy)]
pub struct Course {
    pub seed: u64,
    pub games: u64,
}

/// The rounds done and the model after them: none and an empty one, if there is no file.
pub fn load(path: &Path, course: Course) -> anyhow::Result<(usize, Model)> {
    let mut model = Model::new();
    let mut file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok((0, model)),
        file => file?,
    };
    let mut header = [0_u64; 4];
    file.read_exact(bytemuck::cast_slice_mut(&mut header))?;
    let is_same = header[..3] == [VERSION, course.seed, course.games];
    ensure!(is_same, "it is not a checkpoint of this --seed and --games; choose another --output");
    file.read_exact(model.bytes_mut())?;
    Ok((header[3] as usize, model))
}

pub fn save(path: &Path, course: Course, rounds_done: usize, model: &mut Model) -> io::Result<()> {
    let header = [VERSION, course.seed, course.games, rounds_done as u64];
    replace(path, &[bytemuck::cast_slice(&header), model.bytes_mut()])
}

pub fn replace(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    parts.iter().try_for_each(|part| file.write_all(part))?;
    file.commit()
}
