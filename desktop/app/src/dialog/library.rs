//! The games of a file, searchable by player. Only the rows in view are built.

use std::sync::Arc;

use iced::widget::operation::{self, AbsoluteOffset};
use iced::widget::{button, column, row, space, text, text_input};
use iced::{Center, Element, Fill, Task};
use outflank_records::{Collection, Record};

use crate::keys::Key;
use crate::look::{self, Emphasis};
use crate::widgets::{self, GAP, action, caption};
use crate::words::Words;

pub const SEARCH_BOX: &str = "player-search";
const LIST: &str = "game-list";
const ROW_HEIGHT: f32 = 28.0;
const ROWS_IN_VIEW: usize = 13;

#[derive(Clone, Debug)]
pub enum Message {
    Searched(String),
    Scrolled(f32),
    Chosen(usize),
    Key(Key),
}

pub enum Event {
    Chosen(Box<Record>),
    Dismissed,
}

pub struct Library {
    name: String,
    collection: Arc<Collection>,
    query: String,
    /// Indices into the collection.
    matches: Vec<usize>,
    /// An index into `matches`.
    selected: usize,
    offset: f32,
}

impl Library {
    pub fn new(name: String, collection: Arc<Collection>) -> Self {
        let matches = (0..collection.games.len()).collect();
        Self { name, collection, query: String::new(), matches, selected: 0, offset: 0.0 }
    }

    /// Puts the focus and the list where they were.
    pub fn show<M: Send + 'static>(&self) -> Task<M> {
        Task::batch([operation::focus(SEARCH_BOX), self.scroll()])
    }

    fn scroll<M>(&self) -> Task<M> {
        operation::scroll_to(LIST, AbsoluteOffset { x: 0.0, y: self.offset })
    }

    pub fn update<M>(&mut self, message: Message) -> (Option<Event>, Task<M>) {
        match message {
            Message::Searched(query) => self.search(query),
            Message::Scrolled(offset) => {
                self.offset = offset;
                return (None, Task::none());
            }
            Message::Chosen(index) => {
                self.selected = index;
                return self.update(Message::Key(Key::Confirm));
            }
            Message::Key(Key::Confirm) => {
                let game = self
                    .matches
                    .get(self.selected)
                    .and_then(|&at| self.collection.games[at].clone().ok());
                return (game.map(Box::new).map(Event::Chosen), Task::none());
            }
            Message::Key(Key::Cancel) => return (Some(Event::Dismissed), Task::none()),
            Message::Key(Key::Up) => self.selected = self.selected.saturating_sub(1),
            Message::Key(Key::Down) => {
                self.selected = (self.selected + 1).min(self.matches.len().saturating_sub(1))
            }
            Message::Key(_) => {}
        }
        let top = self.selected as f32 * ROW_HEIGHT;
        self.offset =
            self.offset.clamp((top - (ROWS_IN_VIEW - 1) as f32 * ROW_HEIGHT).max(0.0), top);
        (None, self.scroll())
    }

    /// Keeps the games in which each word of the query is part of a player's name.
    fn search(&mut self, query: String) {
        let wanted = query.to_lowercase();
        let is_match = |record: &Record| {
            let names = [&record.players.black, &record.players.white]
                .map(|name| name.as_deref().unwrap_or_default());
            let names = names.join(" ").to_lowercase();
            wanted.split_whitespace().all(|word| names.contains(word))
        };
        let games = &self.collection.games;
        self.matches = (0..games.len())
            .filter(|&at| games[at].as_ref().map_or(wanted.trim().is_empty(), is_match))
            .collect();
        self.query = query;
        self.selected = 0;
    }

    pub fn view<'a>(&'a self, words: &'a Words) -> Element<'a, Message> {
        let first = ((self.offset / ROW_HEIGHT) as usize).saturating_sub(2).min(self.matches.len());
        let end = (first + ROWS_IN_VIEW + 5).min(self.matches.len());
        let gap = |rows: usize| Element::from(space().height(rows as f32 * ROW_HEIGHT));
        let rows = (first..end).map(|index| self.row(index, words));
        let rows = [gap(first)].into_iter().chain(rows).chain([gap(self.matches.len() - end)]);
        let list = widgets::scrolling(rows).id(LIST).height(ROWS_IN_VIEW as f32 * ROW_HEIGHT);
        let count =
            caption((words.files.games_shown)(self.matches.len(), self.collection.games.len()));
        let search = text_input(words.files.search_players, &self.query).id(SEARCH_BOX).padding(8);
        let lines = column![
            row![text(&self.name).size(18).width(Fill), count].align_y(Center),
            search
                .on_input(Message::Searched)
                .on_submit(Message::Key(Key::Confirm))
                .style(look::input),
            list.on_scroll(|viewport| Message::Scrolled(viewport.absolute_offset().y)),
            action(words.close, Emphasis::Normal).on_press(Message::Key(Key::Cancel)),
        ];
        lines.spacing(GAP).width(700).into()
    }

    fn row(&self, index: usize, words: &Words) -> Element<'_, Message> {
        let at = self.matches[index];
        let emphasis = Emphasis::Quiet.strong_if(index == self.selected);
        let cell =
            |content: String, width| widgets::clipped(content, 13).width(iced::FillPortion(width));
        let game = &self.collection.games[at];
        let details = match game {
            Ok(record) if record.players == Default::default() => {
                row![cell(record.game.to_string(), 30), cell(words.result_of(record), 6)]
            }
            Ok(record) => row![
                cell(record.players.black.clone().unwrap_or_default(), 9),
                cell(record.players.white.clone().unwrap_or_default(), 9),
                cell(words.result_of(record), 6),
                cell(widgets::occasion(record), 12),
            ],
            Err(fault) => row![cell((words.files.fault)(fault), 36)],
        };
        let content = row![text(at + 1).size(12).width(44), details.spacing(8)].align_y(Center);
        let line = button(content).height(ROW_HEIGHT).padding([5, 8]).width(Fill);
        line.style(move |theme, at| emphasis.style(theme, at))
            .on_press(Message::Chosen(index))
            .into()
    }
}
