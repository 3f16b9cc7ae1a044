//! Othello Quest's JSON, and our own.

use outflank_core::{ByColor, Game};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, json};

use crate::file::lines;
use crate::record::name;
use crate::{Collection, Fault, Omission, ReadError, Record, date};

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
    let mut rest = text;
    while !rest.trim_start().is_empty() {
        let mut values = Deserializer::from_str(rest).into_iter::<&RawValue>();
        match values.next().expect("there is more than space") {
            Ok(value) => {
                unwrap(value, 0, collection)?;
                rest = &rest[values.byte_offset()..];
            }
            Err(error) => {
                collection.push(Err(if error.is_eof() {
                    Fault::CutShort
                } else {
                    Fault::damaged(&error.to_string())
                }))?;
                // With one game a line, each later line is a fresh start. Taking them one at a
                // time keeps a second open bracket from having the whole file read again.
                let mut later =
                    lines(rest.trim_start()).skip(1).filter(|(_, line)| line.starts_with('{'));
                return later.try_for_each(|(_, line)| read(line, collection));
            }
        }
    }
    Ok(())
}

fn unwrap(value: &RawValue, depth: usize, collection: &mut Collection) -> Result<(), ReadError> {
    if depth > MAX_WRAPPERS {
        return collection.push(Err(Fault::damaged("lists nested more than 8 deep")));
    }
    if let Ok(list) = serde_json::from_str::<Vec<&RawValue>>(value.get()) {
        return list.into_iter().try_for_each(|item| unwrap(item, depth + 1, collection));
    }
    match serde_json::from_str::<Object<'_>>(value.get()) {
        Ok(Object { args: Some(inner), .. }) => unwrap(inner, depth + 1, collection),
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
        ..game.into()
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
    });
    format!("{object}\n")
}
