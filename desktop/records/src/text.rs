//! Transcripts and boards in plain text: one a line, or one over several lines, perhaps in a
//! table or among prose.

use outflank_core::{Game, Position, Square, TranscriptError};

use crate::record::name;
use crate::{Collection, Fault, Omission, ReadError, Record, date};

pub fn read(mut text: &str, collection: &mut Collection) -> Result<(), ReadError> {
    let mut reader = Reader { collection, is_wrapped: false, headers: Record::default() };
    while !text.is_empty() {
        // A board may run over several lines, so it is looked for before the line is cut off.
        let line_starts_board = Game::begins_with_board(split_line(text).0.trim_start_matches('"'));
        text = match line_starts_board.then(|| Position::parse_prefix(text.trim_start_matches('"')))
        {
            Some(Ok((start, rest))) => {
                reader.board(start, split_line(rest).0).map(|()| split_line(rest).1)?
            }
            Some(Err(error)) if !is_rule(split_line(text).0) => {
                reader.begin(Err(error.into())).map(|()| split_line(text).1)?
            }
            _ => reader.line(split_line(text).0).map(|()| split_line(text).1)?,
        };
    }
    Ok(())
}

/// The first line without its comment, and the rest.
fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_once(['\r', '\n']).unwrap_or((text, ""));
    let is_comment = line.trim_start().starts_with('#');
    (if is_comment { "" } else { line.split('%').next().unwrap_or(line).trim() }, rest)
}

/// Whether the line only underlines a title.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| line.starts_with(c))
}

struct Reader<'a> {
    collection: &'a mut Collection,
    /// Whether the last game has already run over more than one line.
    is_wrapped: bool,
    /// Names that stood above the first game.
    headers: Record,
}

impl Reader<'_> {
    fn begin(&mut self, game: Result<Game, Fault>) -> Result<(), ReadError> {
        self.is_wrapped = false;
        self.collection.push(game.map(|game| Record { game, ..std::mem::take(&mut self.headers) }))
    }

    /// A board, followed by moves or by OBF's scores.
    fn board(&mut self, start: Position, rest: &str) -> Result<(), ReadError> {
        let mut game = Game::new(start);
        let has_scores = rest.contains(':');
        self.collection.omissions.extend(has_scores.then_some(Omission::Details));
        let played = game.play_transcript(if has_scores { "" } else { rest.trim_matches('"') });
        self.begin(played.map(|()| game).map_err(Fault::from))
    }

    fn line(&mut self, line: &str) -> Result<(), ReadError> {
        if self.header(line) {
            return Ok(());
        }
        let Some(moves) = moves_in(line) else {
            let is_lost = !self.collection.games.is_empty() && line.contains(char::is_alphabetic);
            self.collection.omissions.extend(is_lost.then_some(Omission::Comments));
            return Ok(());
        };
        let mut fresh = Game::default();
        let as_fresh = fresh.play_transcript(moves);
        if let Some(last @ Ok(_)) = self.collection.games.last_mut() {
            let before = &last.as_ref().expect("it matched Ok").game;
            let mut continued = before.clone();
            let as_continued = continued.play_transcript(moves);
            let (starts, goes_on) = (!fresh.moves().is_empty(), continued != *before);
            let continues = match (first_number(moves), as_fresh.is_ok(), as_continued.is_ok()) {
                _ if before.position().is_over() => false,
                (Some(number), ..)
                    if !starts || number == 1 || as_continued.is_ok() && self.is_wrapped =>
                {
                    number > 1
                }
                (_, true, true) => self.is_wrapped || first_number(moves).is_some(),
                (_, false, false) => !starts && (goes_on || self.is_wrapped),
                (_, is_fresh, _) => !is_fresh,
            };
            if continues {
                self.is_wrapped = true;
                *last = as_continued
                    .map_err(Fault::from)
                    .and_then(|()| Ok(Record { game: continued, ..last.clone()? }));
                return Ok(());
            }
        }
        self.begin(as_fresh.map(|()| fresh).map_err(Fault::from))
    }

    /// Takes a line such as `Black: Ada`, which describes the game before it.
    fn header(&mut self, line: &str) -> bool {
        let Some((key, value)) = line.split_once(':') else { return false };
        let record = match self.collection.games.last_mut() {
            Some(Ok(record)) => record,
            _ => &mut self.headers,
        };
        match key.to_lowercase().as_str() {
            "black" => record.players.black = name(value),
            "white" => record.players.white = name(value),
            "tournament" | "event" => record.event = name(value),
            "year" | "date" => record.date = date::normalise(value),
            "notes" | "round" => drop(self.collection.omissions.insert(Omission::Comments)),
            _ => return false,
        }
        true
    }
}

/// The `12` of `12. f5`.
fn first_number(moves: &str) -> Option<u32> {
    moves.split_once(['.', ')'])?.0.trim().parse().ok()
}

/// The part of a line that is meant as moves, even if it is mistyped.
fn moves_in(line: &str) -> Option<&str> {
    let words = || line.split(|c: char| !c.is_alphanumeric());
    let (squares, runs) = words()
        .map(leading_squares)
        .fold((0, 0), |(all, runs), count| (all + count, runs + usize::from(count > 0)));
    let mut cells = line
        .split([',', ';', '\t', '"', ':', '：', '=', '|'])
        .chain(line.split('"'))
        .map(str::trim);
    let first_word = words().find(|word| word.contains(char::is_alphabetic))?;
    let starts_with_move =
        leading_squares(first_word) > 0 || first_word.parse::<outflank_core::Move>().is_ok();
    let is_title = || {
        let error = line.parse::<Game>().err();
        first_number(line).is_none()
            && matches!(error, Some(TranscriptError::Illegal { number: 1, .. }))
            && line.contains(' ')
    };
    // One cell of a table, or what follows a label, may hold every square of the line.
    let count =
        |text: &str| text.split(|c: char| !c.is_alphanumeric()).map(leading_squares).sum::<usize>();
    match squares {
        0 => None,
        1 => (starts_with_move && !is_title()).then_some(line),
        _ if runs == 1
            && !starts_with_move
            && words().next_back().is_some_and(|word| leading_squares(word) > 0) =>
        {
            words().next_back()
        }
        _ => cells.find(|cell| count(cell) == squares).or(Some(line)),
    }
}

/// How many squares `word` begins with, run together.
fn leading_squares(word: &str) -> usize {
    let is_square =
        |pair: &&[u8]| str::from_utf8(pair).is_ok_and(|pair| pair.parse::<Square>().is_ok());
    word.as_bytes().chunks(2).take_while(is_square).count()
}

pub fn write(record: &Record) -> String {
    let game = &record.game;
    // A game without moves would otherwise be an empty line.
    if game.placed().next().is_none() { format!("{}\n", game.start()) } else { format!("{game}\n") }
}
