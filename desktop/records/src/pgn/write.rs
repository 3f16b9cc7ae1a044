//! Writing PGN.

use outflank_core::{Color, Move, Position};

use super::fen;
use crate::record::on_one_line;
use crate::{GameResult, Record, date};

pub fn write(record: &Record) -> String {
    let mut text = String::new();
    let mut tag = |key: &str, value: &str| {
        text += &format!(
            "[{key} \"{}\"]\n",
            on_one_line(value).replace('\\', "\\\\").replace('"', "\\\"")
        );
    };
    for (key, value) in record.headers(["Event", "Date", "Black", "White"]) {
        tag(key, &if key == "Date" { dotted(value) } else { value.into() });
    }
    let win = |winner| if winner == Color::Black { "1-0".to_owned() } else { "0-1".to_owned() };
    let (result, termination) = match record.final_result() {
        None => ("*".into(), None),
        Some(GameResult::Margin(margin)) => {
            let lead = i16::from(margin.get());
            let black = (64 + lead) / 2;
            (format!("{black}-{}", black - lead), None)
        }
        Some(GameResult::Won(winner)) => (win(winner), None),
        Some(GameResult::WonByResignation(winner)) => (win(winner), Some("resignation")),
        Some(GameResult::WonOnTime(winner)) => (win(winner), Some("time forfeit")),
    };
    tag("Result", &result);
    if let Some(cause) = termination {
        tag("Termination", cause);
    }
    if record.game.start() != Position::START {
        tag("SetUp", "1");
        tag("FEN", &fen::write(record.game.start()));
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

/// `2001-07` as PGN's `2001.07.??`. A date that would not be read back the same is left alone.
fn dotted(date: &str) -> String {
    let dotted: String = format!("{}.??.??", date.replace('-', ".")).chars().take(10).collect();
    if date::normalise(&dotted).as_deref() == Some(date) { dotted } else { date.into() }
}
