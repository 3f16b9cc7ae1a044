//! Public files that are not part of the project. Run with `OUTFLANK_CORPUS` set and `--ignored`.

use std::fs;

use outflank_core::{Color, Position, perft};
use outflank_tests::*;

/// The fields of each line after the header.
fn rows(file: &str, separator: char) -> Vec<Vec<String>> {
    let text = fs::read_to_string(corpus(file)).unwrap();
    text.lines().skip(1).map(|line| line.split(separator).map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn perft_1_to_11_matches_the_table_on_every_kernel() {
    for kernel in kernels() {
        for row in &rows("perft/perft.tsv", '\t')[..11] {
            let leaves = perft(Position::START, row[0].parse().unwrap(), kernel);
            assert_eq!(leaves.to_string(), row[1], "{kernel}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_eothello_game_replays_to_its_recorded_winner() {
    let games = rows("transcripts/eothello.csv", ',');
    assert_eq!(games.len(), 25_655);
    for row in games {
        let winner = match position(&row[2]).leader() {
            Some(Color::Black) => "1",
            Some(Color::White) => "-1",
            None => "0",
        };
        assert_eq!(winner, row[1], "game {}", row[0]);
    }
}
