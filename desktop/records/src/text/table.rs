//! A table saved from a spreadsheet, whose header says which column holds the moves.

use std::io::{Cursor, SeekFrom};

use csv::{ReaderBuilder, StringRecord, Trim};
use outflank_core::Game;

use super::{set_header, split_line};
use crate::Record;

/// In order of preference.
const MOVES_COLUMNS: [&str; 7] =
    ["moves", "game_moves", "transcript", "棋谱", "move", "board", "position"];

const MAX_COLUMNS: usize = 1_000;
/// Rows are read one at a time, as any line may turn out to be something else.
const READ_AHEAD: usize = 256;

pub struct Table<'t> {
    reader: csv::Reader<Cursor<&'t str>>,
    separator: char,
    /// In lower case.
    columns: Vec<String>,
    moves_column: usize,
}

pub struct Row {
    /// The moves, after the start if there is one.
    pub game: String,
    /// Whether the table has a row for each move, and not for each game.
    pub is_one_move: bool,
    pub headers: Record,
    /// Whether it has cells that a record cannot hold.
    pub has_more: bool,
}

impl<'t> Table<'t> {
    /// The table that `line` heads, if it does. Its rows are in `rest`.
    pub fn headed_by(line: &str, rest: &'t str) -> Option<Self> {
        let mut separators = [',', ';', '\t', '|'].into_iter().filter(|&c| line.contains(c));
        separators.find_map(|separator| {
            let titles = line.split(separator).take(MAX_COLUMNS);
            let columns: Vec<_> = titles.map(column_name).collect();
            let moves_column = MOVES_COLUMNS
                .iter()
                .find_map(|name| columns.iter().position(|column| column == name))?;
            let reader = ReaderBuilder::new()
                .delimiter(separator as u8)
                .has_headers(false)
                .flexible(true)
                .trim(Trim::All)
                .buffer_capacity(READ_AHEAD)
                .from_reader(Cursor::new(rest));
            Some(Self { reader, separator, columns, moves_column })
        })
    }

    /// The cells of the row that `text` opens with, and what follows it. A quoted cell may run over
    /// several lines.
    pub fn cells(&mut self, text: &'t str) -> Option<(StringRecord, &'t str)> {
        split_line(text).0.find(self.separator)?;
        let offset = self.reader.get_ref().get_ref().len() - text.len();
        self.reader.seek_raw(SeekFrom::Start(offset as u64), csv::Position::new()).ok()?;
        let mut cells = StringRecord::new();
        self.reader.read_record(&mut cells).ok()?;
        Some((cells, text.get(self.reader.position().byte() as usize..)?))
    }

    /// `None` if the cells have no moves, are too few or too many, or repeat the header.
    pub fn row(&self, cells: &StringRecord) -> Option<Row> {
        let column = &self.columns[self.moves_column];
        let moves = cells.get(self.moves_column).filter(|_| cells.len() == self.columns.len())?;
        let cell = |name| Some(&cells[self.columns.iter().position(|column| column == name)?]);
        if moves.is_empty() || column_name(moves) == *column {
            return None;
        }
        let start = cell("start").filter(|start| Game::begins_with_board(start));
        let mut row = Row {
            game: format!("{} {moves}", start.unwrap_or_default()),
            is_one_move: column == "move",
            headers: Record::default(),
            has_more: false,
        };
        let has_names = cell("black_name").is_some();
        for (key, cell) in self.columns.iter().zip(cells) {
            // Beside `black_name`, `black` is a count of discs.
            let is_count = has_names && ["black", "white"].contains(&key.as_str());
            let is_kept = !is_count && set_header(&mut row.headers, key, cell);
            row.has_more |= !is_kept && key != column;
        }
        Some(row)
    }
}

fn column_name(title: &str) -> String {
    title.trim().trim_matches('"').to_lowercase().replace(' ', "_")
}
