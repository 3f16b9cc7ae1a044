//! My games: everything that has been played or added, and what it adds up to.

use std::collections::HashSet;

use outflank_library::{GameId, Listing, Progress, Query, StoredGame};

use super::context::Context;
use crate::action;
use crate::coach::{Advice, LostOpening};
use crate::jobs::{Job, Lane};

/// What the window has to do about a game.
pub enum Event {
    Open(StoredGame),
    OpenReview(StoredGame),
    Drill(LostOpening),
    Continue(StoredGame),
    ChooseSide(StoredGame),
    Deleted(GameId),
    Review(Vec<GameId>),
    StopReviews,
    ExportAll,
}

#[derive(Debug, Default)]
pub struct Games {
    /// Not read until it is first wanted, so that the app opens at once however many there are.
    pub listing: Option<Listing>,
    /// Of the games in the listing. It takes longer, and so comes after.
    pub progress: Option<Progress>,
    /// It takes seconds, so it is worked out only for the page that shows it.
    pub advice: Option<Advice>,
    pub shows_progress: bool,
    pub query: String,
    /// Indices into the listing, one for each row.
    pub matches: Vec<usize>,
    pub selected: usize,
    /// What undo brings back, the last first.
    pub deleted: Vec<GameId>,
    /// The games that have no whole review, and could have one without ceasing to count.
    unreviewed: HashSet<GameId>,
    /// To be selected when the list has been read.
    wanted: Option<GameId>,
}

impl Games {
    /// Reads the games afresh, and selects this one or else the one that was selected.
    pub fn refresh(&mut self, wanted: Option<GameId>, cx: &mut Context) {
        self.wanted = wanted;
        self.advice = None;
        cx.jobs.cancel(Lane::Advice);
        cx.jobs.start(Lane::Games, Job::ListGames);
    }

    pub fn seek_advice(&self, cx: &mut Context) {
        if self.shows_progress && self.advice.is_none() && !cx.jobs.is_running(Lane::Advice) {
            cx.jobs.start(Lane::Advice, Job::Advise);
        }
    }

    pub fn hear(&mut self, listing: Listing, cx: &Context) {
        // The top row stands for the newest game, whichever that is by now.
        let selected = self.selected().filter(|_| self.selected > 0).map(|game| game.id().clone());
        let wanted = self.wanted.take().or(selected);
        let unreviewed =
            listing.games.iter().filter(|game| !game.is_reviewed() && !game.is_at_stake());
        self.unreviewed = unreviewed.map(|game| game.id().clone()).collect();
        (self.listing, self.progress) = (Some(listing), None);
        self.search(cx);
        let is_wanted = |&row: &usize| self.game_at(row).map(StoredGame::id) == wanted.as_ref();
        self.selected = (0..self.matches.len()).find(is_wanted).unwrap_or(0);
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row.min(self.matches.len().saturating_sub(1));
    }

    pub fn selected(&self) -> Option<&StoredGame> {
        self.game_at(self.selected).filter(|_| !self.shows_progress)
    }

    pub fn game_at(&self, row: usize) -> Option<&StoredGame> {
        self.listing.as_ref()?.games.get(*self.matches.get(row)?)
    }

    /// Those of the games in the list that Review all is for.
    pub fn unreviewed(&self) -> impl Iterator<Item = &GameId> {
        let ids = (0..self.matches.len()).filter_map(|row| self.game_at(row)).map(StoredGame::id);
        ids.filter(|id| self.unreviewed.contains(id))
    }

    pub fn update(&mut self, action: action::Games, cx: &mut Context) -> Option<Event> {
        // The list may be a moment behind the library.
        let latest = || {
            let listed = self.selected()?;
            Some(cx.library.load(listed.id()).ok().flatten().unwrap_or_else(|| listed.clone()))
        };
        match action {
            action::Games::Open => return latest().map(Event::Open),
            action::Games::Review => return latest().map(Event::OpenReview),
            action::Games::Drill(number) => {
                return self.advice.as_ref()?.openings.get(number).cloned().map(Event::Drill);
            }
            action::Games::Continue => {
                return latest().filter(|game| !game.is_over()).map(Event::Continue);
            }
            action::Games::ChangeSide => {
                return latest().filter(StoredGame::can_change_side).map(Event::ChooseSide);
            }
            action::Games::Delete => return self.delete(cx).map(Event::Deleted),
            action::Games::UndoDelete => {
                let restored = cx.library.restore(self.deleted.last()?, cx.now.time);
                self.deleted.pop_if(|_| restored.is_ok());
                let id = cx.stored(restored);
                self.refresh(id, cx);
            }
            action::Games::ReviewAll => {
                return Some(Event::Review(self.unreviewed().cloned().collect()));
            }
            action::Games::StopReviews => return Some(Event::StopReviews),
            action::Games::ExportAll => return Some(Event::ExportAll),
            action::Games::ShowList => self.shows_progress = false,
            action::Games::ShowProgress => self.shows_progress = true,
            action::Games::Find(query) => {
                (self.query, self.selected) = (query, 0);
                self.search(cx);
            }
        }
        None
    }

    fn delete(&mut self, cx: &mut Context) -> Option<GameId> {
        let id = self.selected()?.id().clone();
        self.refresh(None, cx);
        cx.stored(cx.library.delete(&id, cx.now.time))?;
        self.listing.as_mut()?.games.retain(|game| *game.id() != id);
        self.progress = None;
        self.search(cx);
        self.select(self.selected);
        self.deleted.push(id.clone());
        Some(id)
    }

    fn search(&mut self, cx: &Context) {
        let games = self.listing.iter().flat_map(|listing| &listing.games).enumerate();
        let query = Query::new(&self.query);
        self.matches =
            games.filter(|(_, game)| query.matches(game, &cx.library)).map(|(at, _)| at).collect();
    }
}
