//! Othello Quest's JSON, and our own.

use outflank_core::{ByColor, Game};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value, json};

use crate::lines::lines;
use crate::record::name;
use crate::{Collection, Fault, GameResult, Omission, ReadError, Record, date};

/// Of our own objects. A key may be added without raising it.
const VERSION: u64 = 1;
/// Lists and wrappers around a game. Real files have two.
const MAX_WRAPPERS: usize = 8;

#[derive(Deserialize)]
struct Object<'a> {
    #[serde(borrow, alias = "games")]
    args: Option<&'a RawValue>,
    position: Option<QuestPosition>,
    #[serde(default)]
    players: Vec<QuestPlayer>,
    #[serde(alias = "date")]
    created: Option<String>,
    start: Option<String>,
    moves: Option<String>,
    black_name: Option<String>,
    white_name: Option<String>,
    event: Option<String>,
    /// These two may be anything in another program's file.
    version: Option<Value>,
    result: Option<Value>,
}

#[derive(Deserialize)]
struct QuestPosition {
    #[serde(rename = "startPos")]
    opening: Option<String>,
    moves: Vec<QuestMove>,
}

#[derive(Deserialize)]
struct QuestMove {
    /// Absent from a resignation, and `-` for a pass.
    m: Option<String>,
}

#[derive(Deserialize)]
struct QuestPlayer {
    name: Option<String>,
}

pub fn find_start(text: &str) -> Option<usize> {
    let (start, _) = lines(text).find(|(_, line)| line.trim_start().starts_with(['{', '[']))?;
    let inside = text[start..].trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    inside.strip_prefix('{')?.trim_start().starts_with('"').then_some(start)
}

pub fn read(text: &str, collection: &mut Collection) -> Result<(), ReadError> {
    // A paste from Markdown ends with its fence.
    let mut rest = text.trim_end().trim_end_matches('`');
    while let Some((value, after)) = split_value(rest) {
        match value {
            Ok(value) => read_value(value, 0, collection)?,
            Err(fault) => return salvage(rest.trim_start(), fault, collection),
        }
        rest = after;
    }
    Ok(())
}

/// The first value, and what follows it. `None` if there is only space.
fn split_value(text: &str) -> Option<(Result<&RawValue, Fault>, &str)> {
    let mut values = Deserializer::from_str(text).into_iter();
    let value = values.next()?.map_err(|error| {
        if error.is_eof() { Fault::CutShort } else { Fault::damaged(&error.to_string()) }
    });
    Some((value, &text[values.byte_offset()..]))
}

/// Reads on from a broken value, by taking each later line that opens an object as a fresh start.
/// Each piece is read once, however many brackets are left open.
fn salvage(text: &str, fault: Fault, collection: &mut Collection) -> Result<(), ReadError> {
    let openings = lines(text).skip(1).filter(|(_, line)| line.trim_start().starts_with('{'));
    let indent = |line: &str| line.len() - line.trim_start().len();
    // The games of a list are indented alike, and the objects inside them further.
    let first = openings.clone().next().filter(|_| text.starts_with('['));
    let game_indent = first.map_or(0, |(_, line)| indent(line));
    let starts = openings.filter(|(_, line)| indent(line) <= game_indent).map(|(at, _)| at);
    let mut starts = starts.peekable();

    let before = collection.games.len();
    if starts.peek().is_none_or(|&start| text[..start].trim_end() != "[") {
        collection.push(Err(fault.clone()))?;
    }
    while let Some(start) = starts.next() {
        let piece = &text[start..starts.peek().copied().unwrap_or(text.len())];
        match split_value(piece) {
            Some((Ok(value), after)) => {
                read_value(value, 0, collection)?;
                if after.contains('{') {
                    collection.push(Err(Fault::damaged(after.trim())))?;
                }
            }
            Some((Err(fault), _)) => collection.push(Err(fault))?,
            None => {}
        }
    }
    // If every game is whole, the list itself is broken, and may have held more.
    let is_reported = collection.games[before..].iter().any(Result::is_err);
    if is_reported { Ok(()) } else { collection.push(Err(fault)) }
}

fn read_value(
    value: &RawValue,
    depth: usize,
    collection: &mut Collection,
) -> Result<(), ReadError> {
    if depth > MAX_WRAPPERS {
        return collection.push(Err(Fault::damaged("lists nested more than 8 deep")));
    }
    if let Ok(list) = serde_json::from_str::<Vec<&RawValue>>(value.get()) {
        return list.into_iter().try_for_each(|item| read_value(item, depth + 1, collection));
    }
    match serde_json::from_str::<Object<'_>>(value.get()) {
        Ok(Object { args: Some(inner), .. }) => read_value(inner, depth + 1, collection),
        Ok(Object { position: None, moves: None, .. }) => {
            collection.push(Err(Fault::damaged("an object without moves")))
        }
        Ok(object) => {
            collection.omissions.extend(object.position.is_some().then_some(Omission::Details));
            collection.push(build(object))
        }
        Err(error) => collection.push(Err(Fault::damaged(&error.to_string()))),
    }
}

fn build(object: Object<'_>) -> Result<Record, Fault> {
    let version =
        object.version.as_ref().and_then(Value::as_u64).filter(|_| object.moves.is_some());
    if let Some(version) = version.filter(|&version| version > VERSION) {
        return Err(Fault::Version(version));
    }
    let mut game = Game::new(object.start.map_or(Ok(Default::default()), |board| board.parse())?);
    game.play_transcript(&object.moves.unwrap_or_default())?;
    if let Some(QuestPosition { opening, moves }) = object.position {
        game.play_transcript(&opening.unwrap_or_default())?;
        for mv in moves.into_iter().filter_map(|entry| entry.m) {
            game.play_transcript(if mv == "-" { "pass" } else { &mv })?;
        }
    }
    let mut players = object.players.into_iter().map(|player| player.name);
    let mut next_player = |own: Option<String>| name(&players.next().flatten().or(own)?);
    Ok(Record {
        players: ByColor {
            black: next_player(object.black_name),
            white: next_player(object.white_name),
        },
        event: object.event.as_deref().and_then(name),
        date: object.created.as_deref().and_then(date::normalise),
        result: object.result.as_ref().and_then(Value::as_str).and_then(GameResult::from_notation),
        game,
    })
}

pub fn write(record: &Record) -> String {
    let (game, end) = (&record.game, record.game.position());
    let object = json!({
        "start": game.start().to_string(),
        "moves": game.placed().map(|square| square.to_string()).collect::<String>(),
        "black": end.counts().black,
        "white": end.counts().white,
        "finished": end.is_over(),
        "black_name": record.players.black,
        "white_name": record.players.white,
        "event": record.event,
        "date": record.date,
        "result": record.final_result().map(GameResult::to_notation),
        "version": VERSION,
    });
    format!("{object}\n")
}
