//! Putting a set of puzzles down and taking it up again. A phone closes a page without warning.

use super::Practice;
use super::attempt::Attempt;
use super::session::Session;
use super::source::Source;
use crate::coach::{Puzzle, RatedPuzzle};
use crate::model::context::Context;
use crate::settings::place::{SetInHand, SetKind};

impl Practice {
    pub fn set_in_hand(&self) -> Option<SetInHand> {
        let session = self.session.as_ref().filter(|session| !session.is_over)?;
        let kind = match session.source {
            Source::Mistakes(_) | Source::Moments(_) | Source::Problems(_) => return None,
            Source::Linked(_) => SetKind::Linked,
            Source::Chapter(idea) => SetKind::Chapter(idea),
            Source::Rated(theme) => SetKind::Rated(theme),
            Source::Endgames { empties, seed } => SetKind::Endgames { empties, seed },
        };
        Some(SetInHand {
            kind,
            index: session.index,
            position: session.puzzle().map(|puzzle| puzzle.position),
            results: session.results.clone(),
            first_rating: session.first_rating,
        })
    }

    /// The puzzle begins again, but one that has counted does not count twice.
    pub fn take_up(&mut self, set: &SetInHand, cx: &mut Context) -> Option<()> {
        let source = match set.kind {
            SetKind::Linked => Source::Linked([Puzzle::at(set.position?)?].into()),
            SetKind::Chapter(idea) => {
                self.chapter = Some(1 + idea as usize);
                Source::Chapter(idea)
            }
            SetKind::Rated(theme) => {
                self.theme = theme;
                Source::Rated(theme)
            }
            SetKind::Endgames { empties, seed } => {
                self.chosen_empties = Some(empties).filter(|own| Puzzle::EMPTIES.contains(own));
                Source::Endgames { empties: self.empties(), seed }
            }
        };
        let mut session = Session::at(source, set.index, cx)?;
        session.results.extend(set.results.range(..=set.index));
        session.first_rating = set.first_rating;
        if let SetKind::Rated(_) = set.kind {
            session.attempt = Attempt::at(RatedPuzzle::at(set.position?)?.into());
            session.met = Vec::from_iter(set.position);
        }
        self.session = Some(session);
        Some(())
    }
}
