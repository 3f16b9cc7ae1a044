//! Knowing a game again, from whatever file and format it came.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::successors;

use outflank_core::{ByColor, Color, Symmetry};

use crate::{Record, plain_words};

/// A game is compared with so many that have its moves, so that a flood of them takes linear time.
const MAX_COMPARED: usize = 1_000;
/// Two spellings of a word agree in so many first letters, as Dmitry and Dmitriy do.
const SHARED_LETTERS: usize = 3;

impl Record {
    /// Equal for games that have the same start and moves, however the board is turned. It is not
    /// for storing.
    pub fn moves_key(&self) -> u64 {
        let game = &self.game;
        let start = |turn: Symmetry| {
            let board = turn.board(game.start().board());
            [board.mover().bits(), board.opponent().bits()]
        };
        let moves =
            |turn: Symmetry| game.placed().map(move |square| turn.square(square).index() as u8);
        // Turned the way that makes them least.
        let least = Symmetry::ALL.into_iter().min_by(|&one, &other| {
            start(one).cmp(&start(other)).then_with(|| moves(one).cmp(moves(other)))
        });
        let turn = least.expect("there are eight");
        let mut hasher = DefaultHasher::new();
        (start(turn), game.start().mover(), moves(turn).collect::<Vec<_>>()).hash(&mut hasher);
        hasher.finish()
    }

    /// Whether both tell of one game: they have the same moves, however the board is turned, and
    /// neither the players nor the date differ. What one of them lacks does not differ, and nor
    /// does a name in another case or order, without its accents, or with one word respelt.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.moves_key() == other.moves_key()
            && Occasion::of(self).agrees_with(&Occasion::of(other))
    }
}

/// Finds the games that are [the same](Record::is_same_game) as an earlier one, among many.
///
/// Games that name nobody are never copies within one file: strangers do play the same moves.
#[derive(Debug, Default)]
pub struct Copies {
    /// The last of the originals that have some moves.
    latest: HashMap<u64, usize>,
    originals: Vec<Original>,
    file: u32,
}

#[derive(Debug)]
struct Original {
    occasion: Occasion,
    /// The last file that had it.
    file: u32,
    /// The one before it with the same moves.
    previous: Option<usize>,
}

impl Copies {
    /// The games that follow are from another file.
    pub fn begin_file(&mut self) {
        self.file += 1;
    }

    /// The original that `record` is a copy of, counted from 0. If there is none, it becomes the
    /// next original.
    pub fn original_of(&mut self, record: &Record) -> Option<usize> {
        let (moves, occasion) = (record.moves_key(), Occasion::of(record));
        let previous = self.latest.get(&moves).copied();
        let alike = successors(previous, |&index| self.originals[index].previous);
        let found = alike.take(MAX_COMPARED).find(|&index| {
            let original = &self.originals[index];
            let are_named = occasion.is_named() && original.occasion.is_named();
            (are_named || original.file != self.file) && occasion.agrees_with(&original.occasion)
        });
        match found {
            Some(index) => {
                self.originals[index].file = self.file;
                self.originals[index].occasion.fill_from(occasion);
            }
            None => {
                self.latest.insert(moves, self.originals.len());
                self.originals.push(Original { occasion, file: self.file, previous });
            }
        }
        found
    }
}

/// Who played, as [`plain_words`], and when. What is not known is empty.
#[derive(Debug)]
struct Occasion {
    players: ByColor<Box<str>>,
    date: Box<str>,
}

impl Occasion {
    fn of(record: &Record) -> Self {
        let player = |side| plain_words(record.players[side].as_deref().unwrap_or("")).into();
        Self {
            players: ByColor::from_fn(player),
            date: record.date.as_deref().unwrap_or("").into(),
        }
    }

    fn is_named(&self) -> bool {
        Color::BOTH.iter().any(|&side| !self.players[side].is_empty())
    }

    fn agrees_with(&self, other: &Self) -> bool {
        // A day lies in its month and its year.
        Color::BOTH.iter().all(|&side| may_be_one(&self.players[side], &other.players[side]))
            && (self.date.contains(&*other.date) || other.date.contains(&*self.date))
    }

    fn fill_from(&mut self, other: Self) {
        let own = [&mut self.players.black, &mut self.players.white, &mut self.date];
        for (own, other) in
            own.into_iter().zip([other.players.black, other.players.white, other.date])
        {
            if own.is_empty() {
                *own = other;
            }
        }
    }
}

/// Whether two names may be one player's.
fn may_be_one(one: &str, other: &str) -> bool {
    fn lacking<'a>(name: &'a str, other: &'a str) -> impl Iterator<Item = &'a str> {
        // Nobody has more names than this, and comparing them all would take quadratic time.
        name.splitn(8, ' ').filter(|word| !other.splitn(8, ' ').any(|own| own == *word))
    }
    if one == other || one.is_empty() || other.is_empty() {
        return true;
    }
    let (mut ones, mut others) = (lacking(one, other), lacking(other, one));
    match (ones.next(), others.next()) {
        (None, None) => true,
        (Some(word), Some(respelt)) if word != one && ones.chain(others).next().is_none() => {
            let are_letters = word.chars().chain(respelt.chars()).all(char::is_alphabetic);
            are_letters
                && word.chars().zip(respelt.chars()).take(SHARED_LETTERS).all(|(a, b)| a == b)
        }
        _ => false,
    }
}
