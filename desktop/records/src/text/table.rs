//! A table saved from a spreadsheet, whose header says which column holds the moves.

use super::set_header;
use crate::Record;

/// In order of preference.
const MOVES_COLUMNS: [&str; 7] =
    ["moves", "game_moves", "transcript", "棋谱", "move", "board", "position"];

pub struct Table {
    separator: char,
    /// In lower case.
    columns: Vec<String>,
    moves_column: usize,
}

pub struct Row<'a> {
    pub moves: &'a str,
    /// Whether the table has a row for each move, and not for each game.
    pub is_one_move: bool,
    pub headers: Record,
    /// Whether it has cells that a record cannot hold.
    pub has_more: bool,
}

fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_cell = move |c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    };
    line.split(ends_cell)
        .map(str::trim)
        .map(|cell| cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell))
}

impl Table {
    pub fn headed_by(line: &str) -> Option<Self> {
        [',', ';', '\t', '|'].into_iter().filter(|&separator| line.contains(separator)).find_map(
            |separator| {
                let columns: Vec<_> = cells(line, separator)
                    .take(1_000)
                    .map(|cell| cell.to_lowercase().replace(' ', "_"))
                    .collect();
                let moves_column = MOVES_COLUMNS
                    .iter()
                    .find_map(|name| columns.iter().position(|column| column == name))?;
                Some(Self { separator, columns, moves_column })
            },
        )
    }

    /// `None` if the line has no moves or another number of cells, or repeats the header.
    pub fn row<'a>(&self, line: &'a str) -> Option<Row<'a>> {
        let column = &self.columns[self.moves_column];
        let moves = cells(line, self.separator).nth(self.moves_column)?;
        if cells(line, self.separator).count() != self.columns.len()
            || moves.is_empty()
            || moves.eq_ignore_ascii_case(column)
        {
            return None;
        }
        let mut row = Row {
            moves,
            is_one_move: column == "move",
            headers: Record::default(),
            has_more: false,
        };
        for (key, cell) in self.columns.iter().zip(cells(line, self.separator)) {
            row.has_more |=
                !set_header(&mut row.headers, key, &cell.replace("\"\"", "\"")) && key != column;
        }
        Some(row)
    }
}
