//! A set of puzzles: the player tries moves, the coach answers them, and a summary ends it.

use std::collections::BTreeMap;

use outflank_core::{Game, Move, Position, Square};
use outflank_library::{Deck, PuzzleRecord};

use super::attempt::{Attempt, Remark};
use super::source::Source;
use crate::action::{self, Line};
use crate::coach::{Idea, Puzzle, RatedPuzzle, Reason, Trial};
use crate::jobs::{Answer, Job};
use crate::model::context::Context;
use crate::words::Phrase;

#[derive(Debug)]
pub struct Session {
    pub source: Source,
    pub index: usize,
    pub attempt: Attempt,
    /// Whether each puzzle that has been tried was solved without a slip.
    pub results: BTreeMap<usize, bool>,
    /// The ideas behind the mistakes that have been explained.
    pub missed: Vec<Idea>,
    pub record: PuzzleRecord,
    pub first_rating: u16,
    /// Whether the summary is on show.
    pub is_over: bool,
    pub(super) met: Vec<Position>,
}

impl Session {
    /// `None` if `source` has no such puzzle.
    pub fn at(source: Source, index: usize, cx: &mut Context) -> Option<Self> {
        // A record that cannot be read is reported when an answer is stored.
        let record = cx.library.puzzle_record().unwrap_or_default();
        let (attempt, results, missed, met) = Default::default();
        let (first_rating, is_over) = (record.rating(), false);
        let mut session =
            Self { source, index, attempt, results, missed, record, first_rating, is_over, met };
        session.begin(index, cx).map(|()| session)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.attempt.trial.as_ref().map(Trial::puzzle)
    }

    pub fn game(&self) -> Option<&Game> {
        self.attempt.trial.as_ref().map(Trial::game)
    }

    pub fn has_next(&self) -> bool {
        self.index + 1 < self.source.len()
    }

    pub fn update(&mut self, action: action::Practice, cx: &mut Context) {
        match action {
            _ if self.is_over => {}
            action::Practice::ShowAnswer => self.reveal(cx),
            action::Practice::TryAgain => self.attempt.try_again(),
            action::Practice::PlayOut(line) => {
                // A wrong try does not show the way.
                let is_open = match self.attempt.remark {
                    Remark::Wrong(ref own) => {
                        line == Line::Played && own.explanation.reason.is_some()
                    }
                    _ => self.puzzle().is_some_and(|puzzle| !puzzle.is_played_out()),
                };
                let comparison = self.attempt.comparison().filter(|_| is_open);
                comparison.into_iter().for_each(|own| own.toggle(line, cx.now.uptime));
            }
            action::Practice::NextPuzzle => {
                // A skip costs no rating, but is one of the set. A file's problem stays untried.
                if !matches!(self.source, Source::Problems(_)) {
                    self.results.entry(self.index).or_insert(false);
                }
                self.is_over = self.begin(self.index + 1, cx).is_none();
            }
            _ => {}
        }
    }

    pub fn place(&mut self, square: Square, cx: &mut Context) {
        let Some(trial) = self.attempt.trial.clone().filter(|_| self.attempt.awaits_move()) else {
            return self.attempt.try_again();
        };
        match trial.game().position().play(Move::Place(square)) {
            Ok(_) if !self.is_over => self.check(trial, square, cx),
            Ok(_) => {}
            Err(cause) => self.attempt.remark = Remark::Refused(cause, square),
        }
    }

    pub fn hear(&mut self, answer: Result<Answer, Phrase>, cx: &mut Context) {
        match (answer, self.attempt.trial.clone()) {
            (Ok(Answer::Puzzle(puzzle)), _) => self.attempt = Attempt::at(*puzzle),
            // Where one move is all, it is played and explained.
            (Ok(Answer::Revealed(square)), Some(trial)) if !trial.puzzle().is_played_out() => {
                self.attempt.was_revealed = true;
                self.check(trial, square, cx);
            }
            (Ok(Answer::Revealed(square)), _) => self.attempt.remark = Remark::Revealed(square),
            (Ok(Answer::Checked(trial, judgement)), _) => {
                let is_about_player = !judgement.is_right || trial.puzzle().mistake.is_some();
                let reason = judgement.explanation.as_ref().and_then(|own| own.reason);
                self.missed.extend(reason.and_then(Reason::idea).filter(|_| is_about_player));
                self.attempt.take(*trial, *judgement, cx);
                self.note_result(cx);
            }
            (Ok(_), _) => {}
            (Err(cause), _) => self.attempt.take_back(Remark::Failed(cause)),
        }
    }

    fn begin(&mut self, index: usize, cx: &mut Context) -> Option<()> {
        cx.jobs.cancel(self.source.lane());
        let puzzle = match self.source {
            _ if index >= self.source.len() => return None,
            Source::Mistakes(ref all)
            | Source::Moments(ref all)
            | Source::Problems(ref all)
            | Source::Linked(ref all) => Some(all[index].clone()),
            Source::Chapter(idea) => Some(RatedPuzzle::chapter(idea).nth(index)?.into()),
            Source::Rated(theme) => {
                Some(RatedPuzzle::next(&self.record, theme, &self.met, cx.seed())?.into())
            }
            Source::Endgames { empties, seed } => {
                let seed = seed.wrapping_add(index as u64);
                cx.jobs.start(self.source.lane(), Job::MakePuzzle { empties, seed });
                None
            }
        };
        self.met.extend(puzzle.as_ref().map(|puzzle| puzzle.position));
        (self.index, self.attempt) = (index, puzzle.map(Attempt::at).unwrap_or_default());
        Some(())
    }

    fn check(&mut self, trial: Trial, square: Square, cx: &mut Context) {
        self.attempt.remark = Remark::Checking(Some(square));
        // A mistake is explained on the board before it, so that board stays.
        if trial.puzzle().mistake.is_none() {
            self.attempt.board.play([Move::Place(square)], cx.now.uptime);
        }
        cx.jobs.start(self.source.lane(), Job::CheckMove(trial.into(), square));
    }

    /// The study gives the answer away, so a puzzle that is taken there unsolved counts as a slip.
    pub fn give_up(&mut self, cx: &mut Context) {
        self.attempt.trial.iter_mut().filter(|own| !own.is_finished()).for_each(Trial::give_up);
        self.note_result(cx);
    }

    fn reveal(&mut self, cx: &mut Context) {
        let Some(trial) = self.attempt.trial.as_mut().filter(|own| !own.is_finished()) else {
            return;
        };
        trial.give_up();
        cx.jobs.start(self.source.lane(), Job::Reveal(trial.clone().into()));
        self.attempt.take_back(Remark::Checking(None));
        self.note_result(cx);
    }

    /// A puzzle counts once: at the first slip, or at its end.
    fn note_result(&mut self, cx: &mut Context) {
        let Some(trial) = &self.attempt.trial else { return };
        if let Source::Chapter(idea) = self.source
            && trial.is_finished()
            && !self.attempt.was_revealed
        {
            cx.stored(cx.library.finish_step(idea.key(), self.index));
        }
        let (puzzle, is_right) = (trial.puzzle(), trial.is_flawless());
        if is_right && !trial.is_finished() || self.results.contains_key(&self.index) {
            return;
        }
        self.results.insert(self.index, is_right);
        match (&self.source, puzzle.rated) {
            (Source::Mistakes(_), _) => {
                cx.stored(cx.library.answer(Deck::Mistakes, &puzzle.key(), is_right, cx.now.time));
            }
            (Source::Rated(_), Some(RatedPuzzle { position, rating, .. })) => {
                let before = self.record.rating();
                self.record.count(position, rating, is_right);
                self.attempt.rating_change =
                    Some(i32::from(self.record.rating()) - i32::from(before));
                let stored = cx.stored(cx.library.count_puzzle(position, rating, is_right));
                stored.into_iter().for_each(|stored| self.record = stored);
            }
            _ => {}
        }
    }
}
