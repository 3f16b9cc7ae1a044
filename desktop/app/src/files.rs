//! Games coming in and going out: dialogs, dropped files and the clipboard.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use iced::{Task, clipboard};
use outflank_records::{Collection, Format, Omission, ReadError, Record};

use crate::words::Words;
use crate::worker;

const READABLE: [&str; 9] = ["pgn", "ggf", "sgf", "wtb", "WTB", "obf", "json", "csv", "txt"];
const WRITABLE: [&str; 4] = ["pgn", "ggf", "sgf", "txt"];

#[derive(Clone, Debug)]
pub enum Message {
    /// With the file's name, or `None` for the clipboard.
    Read(Option<String>, Result<Arc<Collection>, Arc<ReadError>>),
    Saved(PathBuf, Result<Option<Omission>, String>),
    /// A dialog was cancelled, or the system has none.
    NothingChosen,
}

pub fn open(path: PathBuf) -> Task<Message> {
    worker::run(move || {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into();
        Message::Read(Some(name), outflank_records::open(&path).map(Arc::new).map_err(Arc::new))
    })
}

pub fn read_pasted(text: String) -> Task<Message> {
    worker::run(move || {
        Message::Read(None, outflank_records::read(text.as_bytes()).map(Arc::new).map_err(Arc::new))
    })
}

pub fn paste() -> Task<Message> {
    clipboard::read().then(|text| read_pasted(text.unwrap_or_default()))
}

pub fn copy<M>(record: &Record) -> Task<M> {
    clipboard::write(Format::Transcript.write(record).trim_end().into())
}

pub fn choose_and_open(words: &Words) -> Task<Message> {
    let dialog = rfd::AsyncFileDialog::new()
        .add_filter(words.files.game_files, &READABLE)
        .add_filter(words.files.all_files, &["*"]);
    Task::future(dialog.pick_file()).then(|file| {
        file.map_or(Task::done(Message::NothingChosen), |file| open(file.path().into()))
    })
}

pub fn choose_and_save(record: Record) -> Task<Message> {
    let dialog = rfd::AsyncFileDialog::new().set_file_name("game.pgn");
    let dialog = WRITABLE
        .into_iter()
        .fold(dialog, |dialog, kind| dialog.add_filter(kind.to_uppercase(), &[kind]));
    Task::future(dialog.save_file()).then(move |file| {
        Task::done(file.map_or(Message::NothingChosen, |file| save(&record, file.path())))
    })
}

/// In the format that the extension names, or else as PGN.
pub fn save(record: &Record, path: &Path) -> Message {
    let format = Format::of_path(path).unwrap_or(Format::Pgn);
    let saved = outflank_records::save(path, &format.write(record));
    Message::Saved(
        path.into(),
        saved.map(|()| format.omission(record)).map_err(|error| error.to_string()),
    )
}
