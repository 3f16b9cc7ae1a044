//! PGN, as Othello sites and converters have adapted it. Black is always given first.

use std::collections::BTreeSet;

use outflank_core::{Color, Game, Move, Position};

use crate::file::lines;
use crate::record::{name, on_one_line};
use crate::{Collection, Fault, MAX_NESTING, Omission, ReadError, Record, Recorded, date};

pub fn find_start(text: &str) -> Option<usize> {
    lines(text).find(|(_, line)| split_tag(line).is_some()).map(|(at, _)| at)
}

/// The name of the tag that opens `line`, and what follows its opening quotation mark.
fn split_tag(line: &str) -> Option<(&str, &str)> {
    let tag = line.trim_start().strip_prefix('[')?.trim_start();
    let (key, rest) = tag.split_at(tag.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    Some((key, rest.trim_start().strip_prefix('"').filter(|_| !key.is_empty())?))
}

/// The value of a tag, and the rest of the line. A quotation mark that should have been escaped
/// is kept, unless it is followed by the closing bracket.
fn split_value(text: &str) -> Option<(String, &str)> {
    let (mut value, mut chars) = (String::new(), text.chars());
    loop {
        match chars.next()? {
            '\\' if chars.as_str().starts_with(['\\', '"']) => value.extend(chars.next()),
            '"' if let Some(rest) = chars.as_str().trim_start().strip_prefix(']') => {
                return Some((value, rest));
            }
            other => value.push(other),
        }
    }
}

pub fn read(text: &str, collection: &mut Collection) -> Result<(), ReadError> {
    let mut draft = Draft::default();
    for (_, mut line) in lines(text) {
        while let Some((key, rest)) = split_tag(line) {
            let key = key.to_ascii_lowercase();
            if draft.has_moves || key == "event" && draft.has_event {
                collection.push(std::mem::take(&mut draft).finish())?;
            }
            let tag = split_value(rest).ok_or_else(|| Fault::damaged(line));
            line = tag.as_ref().map_or("", |tag| tag.1);
            let applied =
                tag.and_then(|(value, _)| draft.tag(&key, &value, &mut collection.omissions));
            draft.fault = draft.fault.or(applied.err());
        }
        draft.movetext(line, collection)?;
    }
    collection.push(draft.finish())
}

#[derive(Default)]
struct Draft {
    record: Record,
    fault: Option<Fault>,
    termination: String,
    has_event: bool,
    has_moves: bool,
    /// Whether the result has come, after which anything is another game.
    is_closed: bool,
    in_comment: bool,
    variation_depth: usize,
}

impl Draft {
    fn tag(
        &mut self,
        key: &str,
        value: &str,
        omissions: &mut BTreeSet<Omission>,
    ) -> Result<(), Fault> {
        let record = &mut self.record;
        match key {
            "black" => record.players.black = name(value),
            "white" => record.players.white = name(value),
            "event" => {
                record.event = name(value);
                self.has_event = true;
            }
            "date" => record.date = date::normalise(value),
            "result" => record.result = result(value),
            "fen" => record.game = Game::new(from_fen(value)?),
            "termination" => self.termination = value.to_lowercase(),
            "variant" if value.to_lowercase().contains("anti") => {
                return Err(Fault::other_game("Variant", value));
            }
            "setup" | "variant" => {}
            _ => {
                omissions.insert(Omission::Details);
            }
        }
        Ok(())
    }

    fn movetext(&mut self, line: &str, collection: &mut Collection) -> Result<(), ReadError> {
        let is_boundary = |c: char| c.is_whitespace() || "{}();".contains(c);
        for piece in line.split_inclusive(is_boundary).filter(|_| !line.starts_with('%')) {
            if !self.in_comment && self.variation_depth == 0 {
                let word = piece.trim_end_matches(is_boundary);
                if self.is_closed && !word.is_empty() {
                    collection.push(std::mem::take(self).finish())?;
                }
                self.word(word);
            }
            let omissions = &mut collection.omissions;
            match (piece.chars().next_back(), self.in_comment) {
                (Some('}'), _) => self.in_comment = false,
                (Some(opening @ ('{' | ';')), false) => {
                    omissions.insert(Omission::Comments);
                    self.in_comment = opening == '{';
                    if !self.in_comment {
                        break;
                    }
                }
                (Some('('), false) if self.variation_depth == MAX_NESTING => {
                    return Err(ReadError::TooDeep);
                }
                (Some('('), false) => {
                    omissions.insert(Omission::Variations);
                    self.variation_depth += 1;
                }
                (Some(')'), false) => self.variation_depth = self.variation_depth.saturating_sub(1),
                _ => {}
            }
        }
        Ok(())
    }

    fn word(&mut self, word: &str) {
        self.has_moves |= !word.is_empty();
        let is_next_number = word.parse() == Ok(self.record.game.moves().len() / 2 + 1);
        if word == "*" || result(word).is_some() {
            self.record.result = self.record.result.or(result(word));
            self.is_closed = true;
        } else if self.fault.is_none() && !is_next_number && !word.starts_with('$') {
            self.fault = self
                .record
                .game
                .play_transcript(word.trim_end_matches(['!', '?']))
                .err()
                .map(Fault::from);
        }
    }

    fn finish(mut self) -> Result<Record, Fault> {
        if let Some(Recorded::Won(winner)) = self.record.result {
            if self.termination.contains("resign") {
                self.record.result = Some(Recorded::WonByResignation(winner));
            } else if self.termination.contains("time") {
                self.record.result = Some(Recorded::WonOnTime(winner));
            }
        }
        let is_open = self.in_comment || self.variation_depth > 0;
        self.fault.or(is_open.then_some(Fault::CutShort)).map_or(Ok(self.record), Err)
    }
}

fn result(text: &str) -> Option<Recorded> {
    match text.trim().split_once(['-', ':'])? {
        ("1/2", "1/2") => Some(Recorded::Margin(0)),
        ("1", "0") => Some(Recorded::Won(Color::Black)),
        ("0", "1") => Some(Recorded::Won(Color::White)),
        (black, white) => Recorded::margin(
            f64::from(black.parse::<u8>().ok()?) - f64::from(white.parse::<u8>().ok()?),
        ),
    }
}

/// Edax's FEN: row 8 first, `p` for Black and `P` for White, digits for empty runs, then the mover.
fn from_fen(text: &str) -> Result<Position, Fault> {
    let mut fields = text.split_whitespace();
    let (rows, mover) = fields.next().zip(fields.next()).ok_or_else(|| Fault::damaged(text))?;
    let symbols = |c: char| match c {
        'p' => "X".into(),
        'P' => "O".into(),
        '1'..='8' => "-".repeat(c as usize - '0' as usize),
        _ => c.to_string(),
    };
    let board: String = rows.rsplit('/').flat_map(str::chars).take(65).map(symbols).collect();
    Ok(format!("{board} {mover}").parse()?)
}

fn to_fen(position: Position) -> String {
    let board = position.to_string().replace('X', "p").replace('O', "P");
    let rows: Vec<&str> = (0..8).rev().map(|row| &board[8 * row..8 * row + 8]).collect();
    let rows = (1..=8)
        .rev()
        .fold(rows.join("/"), |text, run| text.replace(&"-".repeat(run), &run.to_string()));
    format!("{rows} {} - - 0 1", crate::sgf::letter(position.mover()).to_lowercase())
}

pub fn write(record: &Record) -> String {
    let mut text = String::new();
    let mut tag = |key: &str, value: &str| {
        text += &format!(
            "[{key} \"{}\"]\n",
            on_one_line(value).replace('\\', "\\\\").replace('"', "\\\"")
        );
    };
    for (key, value) in record.headers(["Event", "Date", "Black", "White"]) {
        let is_plain_date =
            key == "Date" && value.starts_with(['1', '2']) && [4, 7, 10].contains(&value.len());
        let dotted =
            || format!("{}.??.??", value.replace('-', ".")).chars().take(10).collect::<String>();
        match is_plain_date
            .then(dotted)
            .filter(|dotted| date::normalise(dotted).as_deref() == Some(value))
        {
            Some(dotted) => tag(key, &dotted),
            None => tag(key, value),
        }
    }
    let win = |winner| if winner == Color::Black { "1-0".to_owned() } else { "0-1".to_owned() };
    let (result, termination) = match record.outcome() {
        None => ("*".into(), None),
        Some(Recorded::Margin(discs)) => {
            let black = (64 + i16::from(discs)) / 2;
            (format!("{black}-{}", black - i16::from(discs)), None)
        }
        Some(Recorded::Won(winner)) => (win(winner), None),
        Some(Recorded::WonByResignation(winner)) => (win(winner), Some("resignation")),
        Some(Recorded::WonOnTime(winner)) => (win(winner), Some("time forfeit")),
    };
    tag("Result", &result);
    if let Some(cause) = termination {
        tag("Termination", cause);
    }
    if record.game.start() != Position::START {
        tag("SetUp", "1");
        tag("FEN", &to_fen(record.game.start()));
    }
    for (index, (_, mv)) in record.moves().enumerate() {
        text += if index % 12 == 0 { "\n" } else { " " };
        if index % 2 == 0 {
            text += &format!("{}. ", index / 2 + 1);
        }
        text += &if mv == Move::Pass { "--".into() } else { mv.to_string() };
    }
    format!("{text}\n{result}\n\n")
}
