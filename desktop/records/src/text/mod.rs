//! Transcripts and boards in plain text: one a line, or one over several lines, perhaps in a
//! table or among prose.

mod diagram;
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

/// The first line, and the rest.
fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_once(['\r', '\n']).unwrap_or((text, ""));
    (line.trim_matches(' '), rest)
}

fn is_comment(text: &str) -> bool {
    text.trim_start_matches([' ', '\t']).starts_with(['#', '%'])
}

struct Reader<'a, 't> {
    collection: &'a mut Collection,
    /// The games before this one came from another format.
    first: usize,
    state: State<'t>,
}

#[derive(Default)]
struct State<'t> {
    table: Option<Table<'t>>,
    /// How many bytes at the end of the text have not been tried as a table's rows.
    untried: Option<usize>,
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

impl<'t> Reader<'_, 't> {
    /// Reads a line, or the lines of a board, and returns what follows.
    fn advance(&mut self, text: &'t str) -> Result<&'t str, ReadError> {
        let (line, rest) = split_line(text);
        if is_comment(text) {
            self.collection.omissions.insert(Omission::Comments);
        } else if let Some((row, rest)) = self.table_row(text) {
            return self.row(row).map(|()| rest);
        } else if let Some((start, rest)) = diagram::read(text, self.state.caption) {
            self.state.caption = None;
            return self.begin(start.map(Game::new).map_err(Fault::from)).map(|()| rest);
        } else if let Some(start) = line::find_board(line) {
            let offset = text.len() - text.trim_start_matches(' ').len() + start;
            return self.board(&text[offset..]);
        } else if !self.header(line) {
            let cut_letter = self.state.cut_letter.take_if(|_| !line.is_empty());
            let mut line: String = cut_letter.into_iter().chain(line.chars()).collect();
            if line::ends_inside_square(&line, rest) {
                self.state.cut_letter = line.pop();
            }
            if !self.moves(&line)? {
                self.prose(&line, rest);
            }
        }
        Ok(rest)
    }

    fn table_row(&mut self, text: &'t str) -> Option<(table::Row, &'t str)> {
        let table = self.state.table.as_mut()?;
        // What an open quotation mark has swallowed once is not tried again from each of its lines.
        if self.state.untried.is_some_and(|untried| text.len() > untried) {
            return None;
        }
        let (cells, rest) = table.cells(text)?;
        self.state.untried = Some(rest.len());
        Some((table.row(&cells)?, rest))
    }

    fn last(&mut self) -> Option<&mut Result<Record, Fault>> {
        self.collection.games[self.first..].last_mut()
    }

    fn begin(&mut self, game: Result<Game, Fault>) -> Result<(), ReadError> {
        self.state.is_wrapped = false;
        let headers = std::mem::take(&mut self.state.headers);
        self.collection.push(game.map(|game| Record { game, ..headers }))
    }

    fn row(&mut self, row: table::Row) -> Result<(), ReadError> {
        self.collection.omissions.extend(row.has_more.then_some(Omission::Details));
        if row.is_one_move {
            return self.moves(&row.game).map(drop);
        }
        self.state.headers = row.headers;
        self.begin(row.game.parse().map_err(Fault::from))
    }

    /// A board, followed by moves or by OBF's scores.
    fn board(&mut self, text: &'t str) -> Result<&'t str, ReadError> {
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
        let moves = Moves::find(after.0)
            .filter(|_| !has_scores && !is_comment(after.0))
            .map_or("", |moves| moves.text);
        let game = start.map_err(Fault::from).and_then(|start| {
            let mut game = Game::new(start);
            game.play_transcript(moves).map(|()| game).map_err(Fault::from)
        });
        self.begin(game).map(|()| after.1)
    }

    /// Reads the moves in a line, and says whether there were any.
    fn moves(&mut self, line: &str) -> Result<bool, ReadError> {
        let has_game = self.last().is_some();
        let Some(moves) = Moves::find(line).filter(|moves| moves.squares > 0 || has_game) else {
            return Ok(false);
        };
        self.collection.omissions.extend(moves.has_prose.then_some(Omission::Comments));
        let is_wrapped = self.state.is_wrapped;
        match self.last() {
            // The rest of a game that is already known to be bad.
            Some(Err(_)) if is_wrapped && moves.number > Some(1) => {}
            Some(last)
                if last.as_ref().is_ok_and(|last| continues(&last.game, is_wrapped, &moves)) =>
            {
                if let Ok(record) = last
                    && let Err(error) = record.game.play_transcript(moves.text)
                {
                    *last = Err(error.into());
                }
                self.state.is_wrapped = true;
            }
            _ => {
                let mut game = Game::default();
                let played = game.play_transcript(moves.text);
                self.begin(played.map(|()| game).map_err(Fault::from))?;
            }
        }
        Ok(true)
    }

    fn prose(&mut self, line: &str, rest: &'t str) {
        if let Some(mover) = diagram::caption(line) {
            self.state.caption = Some(mover);
        } else if let Some(table) = Table::headed_by(line, rest) {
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

/// Whether a line carries on with `game`, and does not begin another.
fn continues(game: &Game, is_wrapped: bool, line: &Moves<'_>) -> bool {
    if game.position().is_over() {
        return false;
    }
    let (mut alone, mut continued) = (Game::default(), game.clone());
    let is_a_game = alone.play_transcript(line.text).is_ok();
    let goes_on = continued.play_transcript(line.text).is_ok();
    match line.number {
        Some(1) => false,
        // `2. c3 d3` numbers moves, and `2. f5f6e6` numbers games.
        Some(_) => is_wrapped || (!line.is_run && (goes_on || !is_a_game)),
        None if is_a_game => goes_on && is_wrapped,
        None if goes_on => true,
        // It has a slip either way, which belongs to the game that it fits.
        None => {
            let placed = game.placed().count();
            let fits = (is_wrapped || placed >= LONG_GAME) && placed + line.squares <= 60;
            alone.moves().is_empty() && (fits || continued != *game)
        }
    }
}

/// Says whether `key`, in lower case, names something that a record holds.
fn set_header(record: &mut Record, key: &str, value: &str) -> bool {
    match key {
        "black" | "black_name" => record.players.black = name(value),
        "white" | "white_name" => record.players.white = name(value),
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
