//! Transcripts and boards in plain text: one a line, or one over several lines, perhaps in a
//! table or among prose.

mod line;
mod table;

use outflank_core::{Color, Game, Position, PositionError};

use self::line::Moves;
use self::table::Table;
use crate::record::name;
use crate::{Collection, Fault, Omission, ReadError, Record, date};

/// A game with this many discs is taken to be wrapped, not to be one of a list of openings.
const LONG_GAME: usize = 20;

pub fn read(text: &str, collection: &mut Collection) -> Result<(), ReadError> {
    // Chinese keyboards type full-width letters and digits.
    let narrow = |c: char| match c {
        '０'..='ｚ' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    };
    let text: String = text.chars().map(narrow).collect();
    let mut reader = Reader { first: collection.games.len(), collection, state: State::default() };
    let mut rest = text.as_str();
    while !rest.is_empty() {
        rest = reader.advance(rest)?;
    }
    Ok(())
}

/// The first line without its comment, and the rest.
fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_once(['\r', '\n']).unwrap_or((text, ""));
    (if line.trim_start().starts_with(['#', '%']) { "" } else { line.trim_matches(' ') }, rest)
}

struct Reader<'a> {
    collection: &'a mut Collection,
    /// The games before this one came from another format.
    first: usize,
    state: State,
}

#[derive(Default)]
struct State {
    table: Option<Table>,
    /// Whether the last game has already run over more than one line.
    is_wrapped: bool,
    /// The letter of a square that the end of the last line cut in two.
    cut_letter: Option<char>,
    /// Names for the next game, and whether this file puts names above its games.
    headers: Record,
    has_headers_above: bool,
    /// A side to move that was given above its board.
    caption: Option<Color>,
}

impl Reader<'_> {
    /// Reads a line, or the lines of a board, and returns what follows.
    fn advance<'t>(&mut self, text: &'t str) -> Result<&'t str, ReadError> {
        let (line, rest) = split_line(text);
        if let Some(row) = self.state.table.as_ref().and_then(|table| table.row(line)) {
            self.row(row)?;
        } else if let Some(start) = line::find_board(line) {
            let offset = text.len() - text.trim_start_matches(' ').len() + start;
            return self.board(&text[offset..]);
        } else if !self.header(line) {
            let cut_letter = self.state.cut_letter.take_if(|_| !line.is_empty());
            let mut line: String = cut_letter.into_iter().chain(line.chars()).collect();
            if line::ends_inside_square(&line, rest) {
                self.state.cut_letter = line.pop();
            }
            self.line(&line)?;
        }
        Ok(rest)
    }

    fn last(&mut self) -> Option<&mut Result<Record, Fault>> {
        self.collection.games[self.first..].last_mut()
    }

    fn begin(&mut self, game: Result<Game, Fault>) -> Result<(), ReadError> {
        self.state.is_wrapped = false;
        let headers = std::mem::take(&mut self.state.headers);
        self.collection.push(game.map(|game| Record { game, ..headers }))
    }

    fn row(&mut self, row: table::Row<'_>) -> Result<(), ReadError> {
        self.collection.omissions.extend(row.has_more.then_some(Omission::Details));
        if row.is_one_move {
            return self.line(row.moves);
        }
        self.state.headers = row.headers;
        self.begin(row.moves.parse().map_err(Fault::from))
    }

    /// A board, followed by moves or by OBF's scores.
    fn board<'t>(&mut self, text: &'t str) -> Result<&'t str, ReadError> {
        let (line, next_line) = split_line(text);
        let captioned =
            self.state.caption.take().and_then(|mover| format!("{line} {mover}").parse().ok());
        let (start, after) = match (captioned, Position::parse_prefix(text)) {
            (Some(start), _) => (Ok(start), ("", next_line)),
            // In `White: Bob` the colour is not the side to move.
            (None, Ok((_, rest))) if rest.starts_with(':') => {
                (Err(PositionError::NoMover), ("", next_line))
            }
            (None, Ok((start, rest))) => (Ok(start), split_line(rest)),
            (None, Err(error)) => (Err(error), ("", next_line)),
        };
        let has_scores = after.0.contains(':');
        self.collection.omissions.extend(has_scores.then_some(Omission::Details));
        let moves = Moves::find(after.0).filter(|_| !has_scores).map_or("", |moves| moves.text);
        let game = start.map_err(Fault::from).and_then(|start| {
            let mut game = Game::new(start);
            game.play_transcript(moves).map(|()| game).map_err(Fault::from)
        });
        self.begin(game).map(|()| after.1)
    }

    fn line(&mut self, line: &str) -> Result<(), ReadError> {
        let has_game = self.last().is_some();
        let Some(moves) = Moves::find(line).filter(|moves| moves.squares > 0 || has_game) else {
            self.prose(line);
            return Ok(());
        };
        self.collection.omissions.extend(moves.has_prose.then_some(Omission::Comments));
        let (is_wrapped, mut fresh) = (self.state.is_wrapped, Game::default());
        let as_fresh = fresh.play_transcript(moves.text);
        match self.last() {
            // The rest of a game that is already known to be bad.
            Some(Err(_)) if is_wrapped && moves.number > Some(1) => return Ok(()),
            Some(Ok(last)) if !last.game.position().is_over() => {
                let mut continued = last.game.clone();
                let as_continued = continued.play_transcript(moves.text);
                let placed = last.game.placed().count();
                let continues = match (moves.number, as_fresh.is_ok(), as_continued.is_ok()) {
                    (Some(1), ..) => false,
                    (Some(_), is_game, goes_on) => {
                        is_wrapped || !moves.is_run && (goes_on || !is_game)
                    }
                    (None, true, goes_on) => goes_on && is_wrapped,
                    (None, false, true) => true,
                    (None, false, false) => {
                        let fits =
                            (is_wrapped || placed >= LONG_GAME) && placed + moves.squares <= 60;
                        fresh.moves().is_empty() && (fits || continued != last.game)
                    }
                };
                if continues {
                    last.game = continued;
                    self.state.is_wrapped = true;
                    if let (Err(error), Some(last)) = (as_continued, self.last()) {
                        *last = Err(error.into());
                    }
                    return Ok(());
                }
            }
            _ => {}
        }
        self.begin(as_fresh.map(|()| fresh).map_err(Fault::from))
    }

    fn prose(&mut self, line: &str) {
        let is_caption = |color: &Color| {
            line.to_lowercase().contains(&format!("{color} to move").to_lowercase())
        };
        if let Some(mover) = Color::BOTH.into_iter().find(is_caption) {
            self.state.caption = Some(mover);
        } else if let Some(table) = Table::headed_by(line) {
            self.state.table = Some(table);
        } else if self.last().is_some() && line.contains(char::is_alphabetic) {
            self.collection.omissions.insert(Omission::Comments);
        }
    }

    /// Takes a line such as `Black: Ada`. It describes the game before it, unless the file began
    /// with such a line.
    fn header(&mut self, line: &str) -> bool {
        let Some((key, value)) = line.split_once(':') else { return false };
        let (key, mut scratch) = (key.trim().to_lowercase(), Record::default());
        if ["notes", "round"].contains(&key.as_str()) {
            self.collection.omissions.insert(Omission::Comments);
            return true;
        }
        if value.trim().parse::<outflank_core::Move>().is_ok()
            || !set_header(&mut scratch, &key, value)
        {
            return false;
        }
        self.state.has_headers_above |= self.last().is_none();
        let record = match self.collection.games.last_mut() {
            _ if self.state.has_headers_above => &mut self.state.headers,
            Some(Ok(record)) => record,
            _ => &mut scratch,
        };
        set_header(record, &key, value)
    }
}

/// Says whether `key`, in lower case, names something that a record holds.
fn set_header(record: &mut Record, key: &str, value: &str) -> bool {
    match key {
        "black" => record.players.black = name(value),
        "white" => record.players.white = name(value),
        "tournament" | "event" => record.event = name(value),
        "year" | "date" => record.date = date::normalise(value),
        _ => return false,
    }
    true
}

pub fn write(record: &Record) -> String {
    let game = &record.game;
    // A game without moves would otherwise be an empty line.
    if game.placed().next().is_none() { format!("{}\n", game.start()) } else { format!("{game}\n") }
}
