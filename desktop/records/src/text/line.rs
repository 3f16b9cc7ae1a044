//! Finding what is meant as moves or as a board in a line, even if it is mistyped. Whatever is
//! found is then read strictly, so that a slip is reported and never skipped.

use outflank_core::{Game, Move, Square};

/// The part of a line that is meant as moves.
pub struct Moves<'a> {
    pub text: &'a str,
    /// How many well-formed squares it holds.
    pub squares: usize,
    /// The `12` of a line that begins `12. f5`.
    pub number: Option<u32>,
    /// Whether its squares are run together.
    pub is_run: bool,
    /// Whether the line has other words too.
    pub has_prose: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    /// Mostly squares, and this many.
    Squares(usize),
    /// A pass, or a letter and a digit that are no square.
    NearMove,
    /// A number or a colour, which may stand among moves.
    Filler,
    Prose,
}

impl Word {
    fn of(word: &str) -> Self {
        let is_square =
            |pair: &&[u8]| str::from_utf8(pair).is_ok_and(|pair| pair.parse::<Square>().is_ok());
        let squares = word.as_bytes().windows(2).filter(is_square).count();
        let digits = word.bytes().filter(u8::is_ascii_digit).count();
        let length = word.len();
        let is_color = ["black", "white"].iter().any(|color| word.eq_ignore_ascii_case(color));
        match squares {
            1.. if 4 * squares >= length => Self::Squares(squares),
            _ if word.parse::<Move>().is_ok() || (digits, length) == (1, 2) => Self::NearMove,
            _ if digits == length || is_color => Self::Filler,
            _ => Self::Prose,
        }
    }

    fn squares(self) -> usize {
        if let Self::Squares(count) = self { count } else { 0 }
    }
}

impl<'a> Moves<'a> {
    pub fn find(line: &'a str) -> Option<Self> {
        let pieces =
            line.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let span = |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
        let words = pieces.map(|word| (span(word), word, Word::of(word)));
        let has_prose = words.clone().any(|word| word.2 == Word::Prose)
            || line.contains(|c: char| !c.is_ascii() && c.is_alphabetic());
        let squares: usize = words.clone().map(|word| word.2.squares()).sum();
        // Beside a run of squares, a lone one in prose is more likely a name or a label.
        let is_run = words.clone().any(|word| word.2.squares() > 1);
        let mut wanted = words.filter(|word| match word.2 {
            Word::Squares(count) => count > 1 || !(is_run && has_prose),
            Word::NearMove => !(is_run && has_prose),
            Word::Filler | Word::Prose => false,
        });
        let first = wanted.next()?;
        let last = wanted.next_back().unwrap_or(first);
        if has_prose && squares < 2 {
            return None;
        }
        // Dashes straight after the last move are passes.
        let end = line.len() - line[last.0 + last.1.len()..].trim_start_matches("--").len();
        let number = line[..first.0]
            .split_once(['.', ')'])
            .and_then(|(number, _)| number.trim().parse().ok());
        Some(Self { text: &line[first.0..end], squares, number, is_run, has_prose })
    }
}

/// Where a board begins, at the start of the line or after a label.
pub fn find_board(line: &str) -> Option<usize> {
    let is_rule = line.chars().all(|c| line.starts_with(c)) && line.len() != 8;
    if Game::begins_with_board(line) && !is_rule {
        return Some(0);
    }
    // Word processors turn hyphens into dashes.
    let is_symbol = |c: char| "XOxo*-–—".contains(c);
    let run = line
        .split(|c| !is_symbol(c))
        .find(|run| run.len() >= 40 && run.contains(char::is_alphabetic))?;
    Some(run.as_ptr().addr() - line.as_ptr().addr())
}

/// Whether a run of squares breaks off after a letter, and `rest` goes on with its digit.
pub fn ends_inside_square(line: &str, rest: &str) -> bool {
    let is_cut = matches!(line.as_bytes(), [.., b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H']);
    is_cut
        && matches!(
            rest.trim_start().as_bytes(),
            [b'1'..=b'8'] | [b'1'..=b'8', b'\r' | b'\n' | b'A'..=b'z', ..]
        )
}
