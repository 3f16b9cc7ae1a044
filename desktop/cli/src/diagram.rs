//! The board as text.

use std::fmt;

use anstyle::{Ansi256Color, Style};
use outflank_core::{Color, Position, Square};

/// A position with coordinates and legal moves. It is readable without colour, which `anstream`
/// strips where the output is no terminal.
pub struct Diagram {
    pub position: Position,
    pub last_move: Option<Square>,
}

const FELT: Ansi256Color = Ansi256Color(29);
const LAST_MOVE: Ansi256Color = Ansi256Color(136);

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let legal = self.position.board().moves();
        write!(f, "   a  b  c  d  e  f  g  h")?;
        for square in Square::all() {
            if square.column() == 0 {
                write!(f, "\n{} ", square.row() + 1)?;
            }
            let (symbol, ink) = match self.position.disc_at(square) {
                Some(Color::Black) => ('X', 16),
                Some(Color::White) => ('O', 231),
                None if legal.contains(square) => ('*', 222),
                None => ('.', 22),
            };
            let ground = if self.last_move == Some(square) { LAST_MOVE } else { FELT };
            let style: Style = Ansi256Color(ink).on(ground).bold();
            write!(f, "{style} {symbol} {style:#}")?;
        }
        Ok(())
    }
}
