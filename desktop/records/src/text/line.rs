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

/// A word, and where it lies in its line.
#[derive(Clone, Copy)]
struct Token {
    start: usize,
    end: usize,
    word: Word,
}

fn tokens(line: &str) -> impl Iterator<Item = Token> + Clone {
    let words = line.split(|c: char| !c.is_ascii_alphanumeric()).filter(|text| !text.is_empty());
    words.map(|text| {
        let start = text.as_ptr().addr() - line.as_ptr().addr();
        Token { start, end: start + text.len(), word: Word::of(text) }
    })
}

impl<'a> Moves<'a> {
    pub fn find(line: &'a str) -> Option<Self> {
        let words = tokens(line).map(|token| token.word);
        let has_prose = words.clone().any(|word| word == Word::Prose)
            || line.contains(|c: char| !c.is_ascii() && c.is_alphabetic());
        let squares: usize = words.clone().map(Word::squares).sum();
        let is_run = words.clone().any(|word| word.squares() > 1);

        // Beside a run of squares, a lone one in prose is more likely a name or a label, unless it
        // carries straight on from the run, outside brackets.
        let mut follows_run = false;
        let mut wanted = tokens(line).filter(|token| {
            let count = token.word.squares();
            let opens_remark = line[..token.start].ends_with(['(', '（']);
            follows_run = count > 1 || (follows_run && count == 1 && !opens_remark);
            let is_like_a_move = count > 0 || token.word == Word::NearMove;
            if is_run && has_prose { follows_run } else { is_like_a_move }
        });
        let first = wanted.next()?;
        let mut last = wanted.last().unwrap_or(first);

        let numbering = line[..first.start].split_once(['.', ')']);
        let number = numbering.and_then(|(number, _)| number.trim().parse().ok());
        let opens_with_move =
            numbering.is_some_and(|(_, gap)| !gap.contains(char::is_alphanumeric));
        if number.is_some() && opens_with_move && first.word == Word::Squares(1) {
            // In a numbered list of moves, two letters where a square could stand are a slip.
            let next = tokens(line).find(|token| token.start > last.start);
            let is_slip = |token: &Token| token.word == Word::Prose && token.end - token.start == 2;
            last = next.filter(is_slip).unwrap_or(last);
        } else if has_prose && squares < 2 {
            return None;
        }
        // Dashes straight after the last move are passes.
        let end = line.len() - line[last.end..].trim_start_matches("--").len();
        Some(Self { text: &line[first.start..end], squares, number, is_run, has_prose })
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
