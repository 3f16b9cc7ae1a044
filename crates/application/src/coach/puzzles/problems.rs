//! Problem files, such as those of the FFO, as puzzles.

use outflank_core::{Game, Move, Position};
use outflank_records::Record;

use super::bank::RatedPuzzle;
use super::puzzle::{Aim, Puzzle};

impl Puzzle {
    /// The rated puzzle that has this position, or else the problem of its best move.
    pub fn at(position: Position) -> Option<Self> {
        let problem = || Self::problems([&Game::new(position).into()].into_iter()).pop();
        RatedPuzzle::at(position).map(Self::from).or_else(problem)
    }

    /// The boards of a problem file, in order, with the scores that it gives. There are none if it
    /// holds any game with moves. Boards that cannot be played are left out, and a forced pass is made.
    pub fn problems<'a>(records: impl Iterator<Item = &'a Record> + Clone) -> Vec<Self> {
        if records.clone().any(|record| record.game.placed().next().is_some()) {
            return Vec::new();
        }
        let problem = |Record { game, scores, .. }: &Record| match game.position().play(Move::Pass)
        {
            Ok(after_pass) => Self::new(after_pass, Aim::Best),
            Err(_) => Self { scores: scores.clone(), ..Self::new(game.position(), Aim::Best) },
        };
        let is_playable = |own: &Self| !own.position.is_over() && own.position != Position::START;
        records.map(problem).filter(is_playable).collect()
    }
}
