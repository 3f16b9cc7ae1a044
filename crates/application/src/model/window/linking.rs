//! Links to what is on show, and opening them.

use outflank_core::Game;
use outflank_records::{Fault, Link, MAX_LINK_BYTES, Purpose, ReadError, Record};

use super::Application;
use crate::action::Tab;
use crate::coach::Puzzle;
use crate::effect::Effect;
use crate::model::practice::source::Source;
use crate::model::search::link::SearchLink;
use crate::model::study::mode::Mode;
use crate::words::Language;

/// Why a link cannot be opened.
enum Refusal {
    Link(ReadError),
    Game(Fault),
    NothingToSolve,
    Parameters,
}

impl Application {
    pub(super) fn share(&mut self) {
        let session = match (self.tab, &self.study.mode) {
            (Tab::Practice, _) => self.practice.session.as_ref(),
            (Tab::Study, Mode::Moments(session)) => Some(&**session),
            _ => None,
        };
        let link = match session.and_then(|session| session.puzzle()) {
            Some(puzzle) => Link::new(Purpose::Puzzle, &Game::new(puzzle.position).into(), ""),
            None if self.tab == Tab::Search => {
                let keys = SearchLink::of(&self.search).keys();
                Link::new(Purpose::Search, &self.search.game.clone().into(), &keys)
            }
            None => {
                let Some(record) = self.record_to_share() else { return };
                Link::new(Purpose::Game, &record, "")
            }
        };
        // The address goes before it.
        if link.as_str().len() > MAX_LINK_BYTES - 2_000 {
            return self.cx.warn(Language::too_long_for_link);
        }
        self.cx.effects.push(Effect::Share(link.as_str().into()));
    }

    /// A file calls the player "You", which in a link would be somebody else.
    fn record_to_share(&self) -> Option<Record> {
        let mut record = self.record_on_show()?;
        let you = self.language().you();
        record
            .details_mut()
            .into_iter()
            .take(2)
            .for_each(|name| drop(name.take_if(|own| *own == you)));
        Some(record)
    }

    pub(super) fn open_link(&mut self, address: &str) {
        self.cx.notices.clear();
        let Err(refusal) = self.follow_link(address) else { return };
        self.cx.warn(|say| {
            say.cannot_open_link(match &refusal {
                Refusal::Link(error) => say.read_error(error),
                Refusal::Game(fault) => say.fault(fault),
                Refusal::NothingToSolve => say.nothing_to_solve(),
                Refusal::Parameters => say.unfit_parameters(),
            })
        });
    }

    fn follow_link(&mut self, address: &str) -> Result<(), Refusal> {
        let link = Link::parse(address).map_err(Refusal::Link)?;
        let record = link.record().map_err(Refusal::Game)?;
        match link.purpose() {
            Some(Purpose::Puzzle) => {
                let puzzles = [Puzzle::at(record.game.position()).ok_or(Refusal::NothingToSolve)?];
                self.show(Tab::Practice);
                self.practice.begin(Source::Linked(puzzles.into()), 0, &mut self.cx);
            }
            Some(Purpose::Search) => {
                let wanted = SearchLink::read(link.as_str()).ok_or(Refusal::Parameters)?;
                self.tab = Tab::Search;
                wanted.open(&record.game, &mut self.search);
            }
            _ => {
                self.take_record(record);
                return Ok(());
            }
        }
        self.dialog = None;
        Ok(())
    }
}
