//! A board drawn as eight numbered rows, as terminal programs print it.

use outflank_core::{Color, Position, PositionError};

use super::split_line;

/// How many lines below a diagram may say who is to move.
const CAPTION_LINES: usize = 4;

/// The side that a line such as `White to move` names.
pub fn caption(line: &str) -> Option<Color> {
    let line = line.to_lowercase().replace(char::is_whitespace, " ");
    Color::BOTH.into_iter().find(|color| {
        let says = |what| line.contains(&format!("{color} {what}").to_lowercase());
        says("to move") || says("must pass")
    })
}

/// The board that `text` opens with, if it does, and what follows it. `mover` is from above it.
pub fn read(text: &str, mover: Option<Color>) -> Option<(Result<Position, PositionError>, &str)> {
    let (mut squares, mut rest) = (String::new(), text);
    for number in '1'..='8' {
        let line;
        (line, rest) = split_line(rest);
        squares += &row(line, number)?;
        rest = rest.trim_start();
    }
    // Where Black is X, a star marks a legal move.
    if squares.contains(['X', 'x']) {
        squares = squares.replace('*', "-");
    }
    let mut after = rest;
    let below = (0..CAPTION_LINES).find_map(|_| {
        let line;
        (line, after) = split_line(after.trim_start());
        caption(line)
    });
    Some(match (mover, below) {
        (Some(mover), _) => (format!("{squares} {mover}").parse(), rest),
        (None, Some(mover)) => (format!("{squares} {mover}").parse(), after),
        (None, None) => (Err(PositionError::NoMover), rest),
    })
}

/// The eight symbols of `3 . . X O . . . .`, which may have its number at the end too.
fn row(line: &str, number: char) -> Option<String> {
    let cells = line.trim().strip_prefix(number)?;
    let cells = cells.strip_suffix(number).unwrap_or(cells);
    let symbols: String =
        cells.chars().filter(|&c| !c.is_whitespace() && c != '|').take(9).collect();
    (symbols.len() == 8 && symbols.chars().all(|c| "XOxo*-._0".contains(c))).then_some(symbols)
}
