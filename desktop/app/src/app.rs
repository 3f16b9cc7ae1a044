//! The whole window: routes messages, and stores what must survive.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use iced::widget::{column, container, row, space, stack, text};
use iced::{Center, Element, Fill, Subscription, Task, Theme, keyboard, system, theme, window};
use outflank_core::{Color, Game};

use crate::dialog;
use crate::dialog::new_game::{self, NewGame};
use crate::keys::Key;
use crate::look::{self, Emphasis, Shade};
use crate::play::{self, Play};
use crate::setup::Setup;
use crate::storage::{Preferences, SavedGame, Store};
use crate::widgets::{GAP, disc, heading, link};
use crate::words::{Language, Words};

#[derive(Clone, Debug)]
pub enum Message {
    Key(Key),
    Play(play::Message),
    NewGame(new_game::Message),
    SystemShade(theme::Mode),
    DismissTroubles,
}

enum Dialog {
    NewGame(NewGame),
    Help,
}

pub struct App {
    pub play: Play,
    preferences: Preferences,
    store: Store,
    dialog: Option<Dialog>,
    system_language: Language,
    system_shade: Shade,
    fixed_seed: Option<u32>,
    started: Instant,
}

impl App {
    pub fn new(
        folder: PathBuf,
        fixed_seed: Option<u32>,
        started: Instant,
    ) -> (Self, Task<Message>) {
        let mut store = Store::open(folder);
        let preferences: Preferences = store.load().unwrap_or_default();
        let play = match store.load::<SavedGame>() {
            Some(saved) => Play::resume(&saved, Duration::ZERO),
            None => Play::new(preferences.new_game, seed(fixed_seed), Duration::ZERO),
        };
        let app = Self {
            play,
            preferences,
            store,
            dialog: None,
            system_language: Language::of_system(),
            system_shade: Shade::Light,
            fixed_seed,
            started,
        };
        (app, system::theme().map(Message::SystemShade))
    }

    pub fn update(&mut self, message: Message, at: Instant) -> Task<Message> {
        let (now, preferences) = (at.saturating_duration_since(self.started), self.preferences);
        let task = self.route(message, now);
        if self.preferences != preferences {
            self.store.save(&self.preferences);
        }
        if self.play.take_unsaved() {
            self.store.save(&self.play.saved(now));
        }
        task
    }

    fn route(&mut self, message: Message, now: Duration) -> Task<Message> {
        match message {
            Message::Key(key) | Message::Play(play::Message::Key(key)) => {
                return self.press(key, now);
            }
            Message::Play(message) => return self.play.update(message, now).map(Message::Play),
            Message::NewGame(message) => self.answer_dialog(message, now),
            Message::SystemShade(theme::Mode::Dark) => self.system_shade = Shade::Dark,
            Message::SystemShade(_) => self.system_shade = Shade::Light,
            Message::DismissTroubles => self.store.dismiss_troubles(),
        }
        Task::none()
    }

    fn press(&mut self, key: Key, now: Duration) -> Task<Message> {
        match (key, &self.dialog) {
            (Key::Quit, _) => {
                self.store.save(&self.play.saved(now));
                return iced::exit();
            }
            (Key::Language, _) => self.preferences.language = Some(self.language().other()),
            (Key::Shade, _) => self.preferences.theme = Some(self.shade().other()),
            (_, Some(Dialog::NewGame(_))) => self.answer_dialog(new_game::Message::Key(key), now),
            (Key::Cancel | Key::Confirm | Key::Help, Some(Dialog::Help)) => self.dialog = None,
            (_, Some(Dialog::Help)) => {}
            (Key::Help, None) => self.dialog = Some(Dialog::Help),
            (Key::NewGame, None) => {
                self.dialog = Some(Dialog::NewGame(NewGame::new(self.preferences.new_game)));
            }
            (Key::Restart, None) => self.restart(now),
            (Key::Confirm, None) if self.play.shows_result() => self.restart(now),
            (_, None) => return self.play.update(play::Message::Key(key), now).map(Message::Play),
        }
        Task::none()
    }

    fn answer_dialog(&mut self, message: new_game::Message, now: Duration) {
        let words = self.words();
        let Some(Dialog::NewGame(dialog)) = &mut self.dialog else { return };
        let Some(event) = dialog.update(message, words) else { return };
        self.dialog = None;
        if let new_game::Event::Start(setup) = event {
            self.preferences.new_game = setup;
            self.begin(Game::default(), setup, now);
        }
    }

    fn restart(&mut self, now: Duration) {
        self.begin(Game::new(self.play.game().start()), self.play.setup, now);
    }

    fn begin(&mut self, game: Game, setup: Setup, now: Duration) {
        self.play.begin(game, setup, seed(self.fixed_seed), now);
    }

    pub fn subscription(&self) -> Subscription<Message> {
        Subscription::batch([
            keyboard::listen().filter_map(Key::of).map(Message::Key),
            window::close_requests().map(|_| Message::Key(Key::Quit)),
            system::theme_changes().map(Message::SystemShade),
            self.play.subscription().map(Message::Play),
        ])
    }

    pub fn theme(&self) -> Theme {
        self.shade().theme()
    }

    fn shade(&self) -> Shade {
        self.preferences.theme.unwrap_or(self.system_shade)
    }

    fn language(&self) -> Language {
        self.preferences.language.unwrap_or(self.system_language)
    }

    fn words(&self) -> &'static Words {
        self.language().words()
    }

    pub fn view(&self) -> Element<'_, Message> {
        let words = self.words();
        let screen = self.play.view(words).map(Message::Play);
        let page = column![self.top_bar().map(Message::Key), self.troubles(), screen];
        let dialog = match &self.dialog {
            Some(Dialog::NewGame(dialog)) => Some(dialog.view(words).map(Message::NewGame)),
            Some(Dialog::Help) => Some(dialog::help(words).map(Message::Key)),
            None if self.play.shows_result() => {
                Some(dialog::result(&self.play, words).map(Message::Key))
            }
            None => None,
        };
        let dialog = dialog.map(|content| dialog::modal(content, Message::Key(Key::Cancel)));
        stack![page.spacing(GAP).padding(iced::padding::all(16).top(GAP)), dialog].into()
    }

    fn top_bar(&self) -> Element<'_, Key> {
        let words = self.words();
        let other_shade = if self.shade() == Shade::Light { words.dark } else { words.light };
        let logo = row![disc(Color::Black, 18.0), disc(Color::White, 18.0)].spacing(-6.0);
        let bar = row![
            row![logo, heading("Outflank", 19)].spacing(8).align_y(Center),
            space::horizontal(),
            link(self.language().other().words().name, Emphasis::Quiet).on_press(Key::Language),
            link(other_shade, Emphasis::Quiet).on_press(Key::Shade),
            link(words.help, Emphasis::Quiet).on_press(Key::Help),
        ];
        bar.spacing(2).align_y(Center).into()
    }

    fn troubles(&self) -> Option<Element<'_, Message>> {
        let (words, troubles) = (self.words(), self.store.troubles());
        let lines = column(troubles.iter().map(|trouble| text(words.trouble(trouble)).into()));
        let close = link(words.close, Emphasis::Normal).on_press(Message::DismissTroubles);
        let bar = row![lines.width(Fill), close].spacing(GAP).align_y(Center);
        (!troubles.is_empty()).then(|| container(bar).padding([6, 12]).style(look::banner).into())
    }
}

fn seed(fixed: Option<u32>) -> u32 {
    fixed.unwrap_or_else(|| outflank_engine::fresh_seed() as u32)
}
