//! What reading a file gives, and what can go wrong.

use std::collections::BTreeSet;
use std::io;

use outflank_core::{PositionError, TranscriptError};

use crate::Record;

/// The largest input: 64 MiB.
pub const MAX_BYTES: u64 = 64 << 20;
/// The most games in one input.
pub const MAX_GAMES: usize = 500_000;
/// How deep variations may lie inside each other.
pub const MAX_NESTING: usize = 1_000;

/// The games of one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Collection {
    /// Each game in order, or why it could not be read. There is at least one.
    pub games: Vec<Result<Record, Fault>>,
    /// What the file held and the records do not.
    pub omissions: BTreeSet<Omission>,
}

impl Collection {
    pub(crate) fn push(&mut self, game: Result<Record, Fault>) -> Result<(), ReadError> {
        self.games.push(game);
        if self.games.len() > MAX_GAMES { Err(ReadError::TooManyGames) } else { Ok(()) }
    }
}

/// Why nothing could be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// More than [`MAX_BYTES`].
    #[error("it is larger than the limit of 64 MiB")]
    TooLarge,
    /// More than [`MAX_GAMES`].
    #[error("it holds more than the limit of 500,000 games")]
    TooManyGames,
    /// Deeper than [`MAX_NESTING`].
    #[error("its brackets are nested deeper than the limit of 1,000")]
    TooDeep,
    /// A WTHOR list of players or tournaments.
    #[error("it is a WTHOR list of names; open a .wtb file beside it")]
    NamesOnly,
    /// Nothing in it looks like a game.
    #[error("no game or board was found")]
    NoGame,
}

/// Why one game could not be read. Moves are numbered by the discs placed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// Its start or one of its moves is wrong.
    #[error(transparent)]
    Transcript(#[from] TranscriptError),
    /// This move is given to the side whose turn it is not.
    #[error("move {0} is given to the wrong colour")]
    WrongColor(usize),
    /// It is another game, or Reversi on another board or with other rules, as this says.
    #[error("it is not standard Reversi on an 8×8 board ({0})")]
    OtherGame(String),
    /// The text here breaks the format's rules.
    #[error("it is damaged at {0:?}")]
    Damaged(String),
    /// The file ends, or the next game begins, in the middle of it.
    #[error("it breaks off before its end")]
    CutShort,
}

impl Fault {
    pub(crate) fn damaged(text: &str) -> Self {
        Self::Damaged(text.chars().take(60).collect())
    }

    pub(crate) fn other_game(key: &str, value: &str) -> Self {
        Self::OtherGame(format!("{key} {}", value.escape_debug().take(20).collect::<String>()))
    }
}

impl From<PositionError> for Fault {
    fn from(error: PositionError) -> Self {
        Self::Transcript(error.into())
    }
}

/// Something that is lost in reading or writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
pub enum Omission {
    /// Only main lines are kept.
    #[error("variations were left out")]
    Variations,
    /// Comments, or lines of prose among the games.
    #[error("comments and other text were left out")]
    Comments,
    /// A result that includes komi is not the board's.
    #[error("komi, and results that include it, were left out")]
    Komi,
    /// Ratings, clocks, evaluations and the like.
    #[error("ratings, times, scores of moves and similar details were left out")]
    Details,
    /// WTHOR games name their players by number.
    #[error("names are missing, because the .JOU or .TRN file beside it is absent or older")]
    WthorNames,
    /// Bytes that are not UTF-8, or characters that the format has no way to write.
    #[error("some characters in names were replaced")]
    Characters,
    /// The format has no place for them.
    #[error("names, dates or results that the format cannot hold were left out")]
    Headers,
}
