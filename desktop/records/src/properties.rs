//! The syntax that GGF and SGF share: `(;KEY[value]…)`. Only SGF has escapes and variations.

use std::borrow::Cow;

use crate::{Collection, Fault, MAX_NESTING, Omission, ReadError, ggf, sgf};

/// A key in upper case, and one of its values.
pub type Property<'a> = (String, Cow<'a, str>);

/// No real game has a hundredth as many.
const MAX_PROPERTIES: usize = 100_000;

pub fn find_start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| first_key(&text[at..]).is_some())
}

/// The key that opens a game or a variation, if `text` begins with one.
fn first_key(text: &str) -> Option<&str> {
    let node = text.strip_prefix('(')?.trim_start().strip_prefix(';')?;
    let node = node.trim_start_matches(|c: char| c == ';' || c.is_whitespace());
    let (key, rest) = split_key(node);
    (!key.is_empty() && rest.starts_with('[')).then_some(key)
}

fn split_key(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    (&text[..text.len() - rest.len()], rest.trim_start())
}

/// Before version 4, SGF let small letters pad a key out, as in `PlayerBlack` for `PB`.
fn short_key(key: &str) -> String {
    let is_padded = key.len() > 2 && key.starts_with(|c: char| c.is_ascii_uppercase());
    if is_padded {
        key.replace(|c: char| c.is_ascii_lowercase(), "")
    } else {
        key.to_ascii_uppercase()
    }
}

/// A GGF game names itself in words and gives its board; an SGF game does neither.
fn is_ggf(game: &str) -> bool {
    let head = game
        .bytes()
        .take(400)
        .map(|byte| char::from(byte.to_ascii_uppercase()))
        .collect::<String>();
    match head.split_once("GM[") {
        Some((_, name)) => name.starts_with(|c: char| c.is_alphabetic()),
        None => head.contains("BO["),
    }
}

pub fn read(mut text: &str, collection: &mut Collection) -> Result<(), ReadError> {
    let is_ggf = is_ggf(text);
    while let Some(start) = find_start(text) {
        read_gap(&text[..start], collection)?;
        let mut scanner = Scanner {
            rest: &text[start + 1..],
            is_ggf,
            properties: Vec::new(),
            has_variations: false,
        };
        let build = if is_ggf { ggf::build } else { sgf::build };
        let game =
            scanner.game()?.and_then(|()| build(&scanner.properties, &mut collection.omissions));
        collection.omissions.extend(scanner.has_variations.then_some(Omission::Variations));
        collection.push(game)?;
        text = scanner.rest;
    }
    read_gap(text, collection)
}

/// What lies between games: plain text, or a game that has lost its opening bracket.
fn read_gap(gap: &str, collection: &mut Collection) -> Result<(), ReadError> {
    if gap.contains("B[") || gap.contains("b[") {
        return collection.push(Err(Fault::damaged(gap.trim())));
    }
    crate::text::read(gap, collection)
}

struct Scanner<'a> {
    rest: &'a str,
    is_ggf: bool,
    /// Those of the main line, which is everything before the first closing bracket.
    properties: Vec<Property<'a>>,
    has_variations: bool,
}

impl<'a> Scanner<'a> {
    /// Reads to the end of the game, even past a fault, so that the next game can be found.
    fn game(&mut self) -> Result<Result<(), Fault>, ReadError> {
        let mut depth = 1;
        let mut is_main_line = true;
        let mut key = "";
        let mut fault = None;
        while depth > 0 {
            self.rest = self.rest.trim_start();
            let Some(next) = self.rest.chars().next().filter(|_| !self.is_at_next_game()) else {
                return Ok(Err(fault.unwrap_or(Fault::CutShort)));
            };
            if next.is_ascii_alphabetic() {
                (key, self.rest) = split_key(self.rest);
                if !self.rest.starts_with('[') || key.len() > 20 {
                    fault = fault.or_else(|| Some(Fault::damaged(std::mem::take(&mut key))));
                }
                continue;
            }
            let here = self.rest;
            self.rest = &here[next.len_utf8()..];
            match next {
                '(' if depth == MAX_NESTING => return Err(ReadError::TooDeep),
                '(' => {
                    depth += 1;
                    self.has_variations = !is_main_line;
                }
                ')' => {
                    depth -= 1;
                    is_main_line = false;
                }
                ';' => key = "",
                '[' => match self.value() {
                    Some(_) if !is_main_line || fault.is_some() => {}
                    Some(value) if !key.is_empty() && self.properties.len() < MAX_PROPERTIES => {
                        self.properties.push((short_key(key), value));
                    }
                    _ => fault = fault.or_else(|| Some(Fault::damaged(here))),
                },
                _ => fault = fault.or_else(|| Some(Fault::damaged(here))),
            }
        }
        Ok(fault.map_or(Ok(()), Err))
    }

    fn is_at_next_game(&self) -> bool {
        let opens_game = |key: &str| ["GM", "FF"].iter().any(|root| key.eq_ignore_ascii_case(root));
        first_key(self.rest).is_some_and(|key| self.is_ggf || opens_game(key))
    }

    /// The text up to the closing bracket. Without one, scanning goes on from the next game.
    fn value(&mut self) -> Option<Cow<'a, str>> {
        let mut is_escaped = false;
        for (at, c) in self.rest.char_indices() {
            if c == ']' && !is_escaped {
                let value = &self.rest[..at];
                self.rest = &self.rest[at + 1..];
                return Some(if self.is_ggf { value.into() } else { sgf::unescape(value).into() });
            }
            let before = &self.rest[..at];
            if c == '('
                && (self.is_ggf || before.ends_with(['\r', '\n']))
                && self.rest[at..].starts_with("(;GM[")
            {
                self.rest = &self.rest[at..];
                return None;
            }
            is_escaped = !self.is_ggf && !is_escaped && c == '\\';
        }
        self.rest = "";
        None
    }
}
