//! The players that come ready made.

mod botzone;
mod codingame;
mod command;
mod engine;
#[cfg_attr(unix, path = "family/unix.rs")]
#[cfg_attr(windows, path = "family/windows.rs")]
mod family;
mod process;
mod program;
mod random;

pub use self::command::{BotCommand, CommandError, split_words};
pub use self::engine::EnginePlayer;
pub use self::program::Program;
pub use self::random::{Random, random_square};
