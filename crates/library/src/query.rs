//! Finding games and openings by a few words.

use outflank_core::{Game, Level, Opening};
use outflank_records::{Record, plain_characters, plain_words};

use crate::game::StoredGame;
use crate::library::Library;

/// What somebody has typed to find a kept game. A blank one finds all.
#[derive(Clone, Debug)]
pub struct Query {
    /// All of it, if it is moves.
    moves: Option<Game>,
    words: Vec<Word>,
}

#[derive(Clone, Debug)]
struct Word {
    /// In plain characters.
    text: String,
    moves: Option<Game>,
    openings: Vec<Opening>,
}

impl Query {
    /// Letter case, accents and width do not matter.
    pub fn new(text: &str) -> Self {
        let moves = |text: &str| text.parse().ok().filter(|game: &Game| !game.moves().is_empty());
        let word = |text: &str| Word {
            text: plain_characters(text),
            moves: moves(text),
            openings: openings_named(text),
        };
        Self { moves: moves(text), words: text.split_whitespace().map(word).collect() }
    }

    /// Whether `game` begins with these moves, or each word is part of a name, the event, the date,
    /// the day that `library` shows for it, the id or the name of its opening, or is its first moves.
    pub fn matches(&self, game: &StoredGame, library: &Library) -> bool {
        let Record { players, event, date, game: played, .. } = game.record();
        let opens_with = |moves: &Option<Game>| {
            moves.as_ref().is_some_and(|moves| played.moves().starts_with(moves.moves()))
        };
        let is_found = |Word { text, moves, openings }: &Word| {
            let mut headers = [&players.black, &players.white, event, date].into_iter().flatten();
            headers.any(|header| has_word(&plain_characters(header), text))
                || text.starts_with(|c: char| c.is_ascii_digit())
                    && has_word(&library.local_time(game)[0], text)
                || opens_with(moves)
                || text.len() >= 8 && game.id().to_string().contains(text)
                || !openings.is_empty()
                    && Opening::latest(played).is_some_and(|own| openings.contains(&own))
        };
        opens_with(&self.moves) || self.words.iter().all(is_found)
    }
}

/// A short number must stand alone, or the 2 of `level 2` would be found in every date.
fn has_word(header: &str, word: &str) -> bool {
    match word.parse::<Level>() {
        Ok(_) => header.split_whitespace().any(|own| own == word),
        Err(_) => header.contains(word),
    }
}

/// The openings that have each word of `text` somewhere in their English or Chinese name, whatever
/// its case and accents. One whose whole name it is comes first.
pub fn openings_named(text: &str) -> Vec<Opening> {
    let text = plain_words(text);
    let names = |opening: Opening| [Some(opening.name()), opening.chinese()].into_iter().flatten();
    let has_all = |name: String| text.split(' ').all(|word| name.contains(word));
    let fits =
        |&opening: &Opening| !text.is_empty() && names(opening).map(plain_words).any(has_all);
    let mut found: Vec<Opening> = Opening::all().filter(fits).collect();
    found.sort_by_key(|&opening| names(opening).all(|name| plain_words(name) != text));
    found
}
