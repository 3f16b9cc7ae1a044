//! Finding the name of a position.

use core::fmt;

use super::names::NAMES;
use crate::{Board, Game, Position, Square};

/// A position that players have a name for.
///
/// ```
/// # use outflank_core::{Game, Opening};
/// let game: Game = "c4 e3 f6 e6 f5 g4".parse()?;
/// let opening = Opening::latest(&game).unwrap();
/// assert_eq!((opening.name(), opening.game().to_string().as_str()), ("Tiger", "f5d6c3d3c4"));
/// # Ok::<(), outflank_core::TranscriptError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Opening(u8);

const _: () = assert!(NAMES.len() <= u8::MAX as usize);

impl Opening {
    /// Every opening, each followed by its variations.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..NAMES.len() as u8).map(Self)
    }

    /// The opening that `board` is, in any orientation and by any order of moves.
    pub fn of(board: Board) -> Option<Self> {
        let placed = 60_usize.checked_sub(board.empties().len().into())?;
        let mut as_long =
            Self::all().filter(|opening| opening.squares().len() == placed).peekable();
        let (canonical, _) = as_long.peek().map(|_| board.canonical())?;
        as_long.find(|opening| opening.board().is_some_and(|own| own.canonical().0 == canonical))
    }

    /// The last named position among the moves that `game` has played.
    pub fn latest(game: &Game) -> Option<Self> {
        let positions = game.plies().map(|ply| ply.position).chain([game.position()]);
        positions.filter_map(|position| Self::of(position.board())).last()
    }

    /// Its name in English, which no other opening has.
    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0)].english
    }

    /// A translation of its name into Chinese, unless that is a person's.
    pub fn chinese(self) -> Option<&'static str> {
        NAMES[usize::from(self.0)].chinese
    }

    /// Its usual moves, beginning with f5.
    pub fn game(self) -> Game {
        NAMES[usize::from(self.0)].moves.parse().expect("a named line is legal")
    }

    fn squares(self) -> impl ExactSizeIterator<Item = Option<Square>> {
        let (pairs, _) = NAMES[usize::from(self.0)].moves.as_bytes().as_chunks();
        pairs.iter().map(|&[letter, digit]| Square::from_ascii(letter, digit))
    }

    fn board(self) -> Option<Board> {
        self.squares().try_fold(Position::START.board(), |board, square| board.place(square?))
    }
}

impl fmt::Debug for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Opening").field(&self.name()).finish()
    }
}
