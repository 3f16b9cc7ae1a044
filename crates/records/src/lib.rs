//! Reversi games in and out of files. Reading needs no hint of the format.
//!
//! ```
//! use outflank_records::Format;
//!
//! let file = outflank_records::read(b"[Black \"Ada\"]\n1. F5 D6 2. C3")?;
//! let record = file.games[0].as_ref().unwrap();
//! assert_eq!(record.game.to_string(), "f5d6c3");
//! assert!(Format::Sgf.write(record).contains("PB[Ada]"));
//! # Ok::<(), outflank_records::ReadError>(())
//! ```

mod bracketed;
mod collection;
mod colors;
mod copies;
mod date;
mod decode;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod fault;
mod format;
mod headers;
mod json;
mod lines;
mod link;
mod moves;
mod omission;
mod pgn;
mod plain;
mod printable;
mod reader;
mod record;
mod result;
mod sink;
mod starts;
mod text;
mod variations;
mod words;
mod wthor;

pub use collection::{Collection, MAX_BYTES, MAX_GAMES, MAX_NESTING, ReadError, Unread};
pub use copies::Copies;
pub use date::normalise as normalise_date;
#[cfg(not(target_family = "wasm"))]
pub use disk::{files_in, keep_original, open, open_reader, read_capped, save, save_with};
pub use fault::Fault;
pub use format::{EXTENSIONS, Format, is_game_file_name};
pub use json::JsonTree;
pub use link::{Link, MAX_LINK_BYTES, Purpose};
pub use omission::Omission;
pub use plain::{plain_characters, plain_words};
pub use printable::{printable, printable_json, xml_text};
pub use reader::{Reader, read};
pub use record::Record;
pub use result::GameResult;
pub use starts::StartsError;
pub use variations::{Drawing, MAX_NOTE_BYTES, MAX_TREE_MOVES, Note, Shape, Step, Tree};
pub use wthor::WthorNames;
